"""`croupier analyse`"""

import argparse
import json
import sys
from concurrent.futures import ThreadPoolExecutor

from google.protobuf.json_format import MessageToDict

from croupier import _core
from croupier._cli.failure import Failure
from croupier._cli.records import add_record_arguments, read_record
from croupier._cli.text import aligned, printable
from croupier._library.analysis import reviewed
from croupier.v1.analysis_pb2 import AnalyseRecordResponse, MoveReview

# A smaller loss is within what two searches of one position disagree by.
_LEAST_MISTAKE = 0.03
_WORST_MOVES = 3
_CHART_ROWS = 20


def configure(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)
    parser.add_argument(
        "--bot",
        default="mcts:iterations=10000",
        help="the search for each move (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=0, help="seeds the searches (default: 0)")
    parser.add_argument("--json", action="store_true", help="print every move's review as JSON")


def run(arguments: argparse.Namespace) -> None:
    game = read_record(arguments)

    def review(number: int) -> list[MoveReview]:
        return reviewed(game._table, number, arguments.bot, arguments.seed)

    with ThreadPoolExecutor(_core.cores()) as threads:
        numbers = range(1, len(game.moves) + 1)
        reviews = [one for some in threads.map(review, numbers) for one in some]
    if not reviews:
        raise Failure("the record has no moves to analyse")
    if arguments.json:
        response = AnalyseRecordResponse(moves=reviews)
        fields = MessageToDict(response, always_print_fields_with_no_presence=True)
        json.dump(fields, sys.stdout)
        print()
        return
    given = json.loads(game.dumps()).get("names", [])
    names = [f"seat {seat}" for seat in range(game.players)]
    names[: len(given)] = [
        printable(name) or seat for name, seat in zip(given, names, strict=False)
    ]
    print("Chances to win, as the seat that moved could judge them\n")
    print(_chart(reviews, names, game.ranks))
    for seat, name in enumerate(names):
        print(f"\n{_verdict(name, [review for review in reviews if review.seat == seat])}")


def _chart(reviews: list[MoveReview], names: list[str], ranks: list[int] | None) -> str:
    # With a stride that the seats do not divide, the rows do not all show one seat's view.
    stride = -(-len(reviews) // _CHART_ROWS)
    stride += stride % len(names) == 0
    rows = [["after move", *names]]
    for review in reviews[::-stride][::-1]:
        rows.append([str(review.number), *(f"{chance:.0%}" for chance in review.played.chances)])
    if ranks:
        rows.append(["rank", *map(str, ranks)])
    return "\n".join(aligned(rows))


def _verdict(name: str, reviews: list[MoveReview]) -> str:
    mistakes = [review for review in reviews if review.loss >= _LEAST_MISTAKE]
    if not mistakes:
        return f"{name}: no move lost {_LEAST_MISTAKE:.0%} or more."
    lines = [f"{name}: {len(mistakes)} of {len(reviews)} moves lost {_LEAST_MISTAKE:.0%} or more."]
    for review in sorted(mistakes, key=lambda review: -review.loss)[:_WORST_MOVES]:
        played, best = review.played, review.best
        lines += [
            f"  Move {review.number}, {played.move.text}, left {played.value:.0%}.",
            f"    Better: {best.move.text}, for {best.value:.0%}. {best.reason.text}",
        ]
    return "\n".join(lines)
