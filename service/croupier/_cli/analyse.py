"""`croupier analyse`: shows a game's winning chances and its worst moves."""

import argparse
import json
import sys
from concurrent.futures import ThreadPoolExecutor

from google.protobuf.json_format import MessageToDict

from croupier import _core
from croupier._cli.errors import CommandError
from croupier._cli.records import add_record_arguments, only_game, read_records
from croupier._cli.tables import printable, show, table
from croupier._library.analysis import reviewed
from croupier._library.game import Game
from croupier.v1.analysis_pb2 import AnalyseRecordResponse, MoveReview

# A move that loses less winning chance than this is no mistake: two searches of the same position
# can disagree by as much.
_LEAST_MISTAKE = 0.03
_WORST_MOVES, _BEST_MOVES = 3, 5
_CHART_ROWS = 20


def configure(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)
    parser.add_argument(
        "--bot",
        default="mcts:iterations=10000",
        help="the search for each move (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=0, help="seeds the searches (default: 0)")
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("--json", action="store_true", help="print every move's review as JSON")
    shown.add_argument(
        "--move", type=int, metavar="N", help="show the table before that move, and the best moves"
    )


def run(arguments: argparse.Namespace) -> None:
    game = only_game(read_records(arguments))
    if arguments.move is not None:
        _print_decision(game, arguments.move, arguments.bot, arguments.seed)
        return

    def review(number: int) -> list[MoveReview]:
        return reviewed(game._table, number, arguments.bot, arguments.seed)

    with ThreadPoolExecutor(_core.search_threads()) as threads:
        numbers = range(1, len(game.moves) + 1)
        reviews = [one for some in threads.map(review, numbers) for one in some]
    if not reviews:
        raise CommandError("the record has no moves to analyse")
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
    names = [
        f"{name} (seat {seat})" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    ]
    print("Chances to win, as the seat that moved could judge them\n")
    _print_chart(reviews, names, game.ranks)
    for seat, name in enumerate(names):
        print(f"\n{_verdict(name, [review for review in reviews if review.seat == seat])}")
    if any(review.loss >= _LEAST_MISTAKE for review in reviews):
        print("\nAdd --move N to see the table before a move.")


def _print_decision(game: Game, number: int, bot: str, seed: int) -> None:
    if not 1 <= number <= len(game.moves):
        raise CommandError(f"the record has {len(game.moves)} moves, and no move {number}")
    (seat, played), before = game.moves[number - 1], Game(game._table.restarted(number - 1))
    best = before.analyse(seat, bot, seed=seed)[:_BEST_MOVES]
    moves = {str(one.move): (one.value, one.visits, one.reason) for one in best}
    # The review searches the played move more deeply, so its figures replace the analysis's.
    for made in (review.played for review in reviewed(game._table, number, bot, seed)):
        moves[made.move.text] = (made.value, made.visits, made.reason.text)
    print(_core.draw(before._table.view(seat), [], False))
    print(f'\nSeat {seat} played "{played}".\n')
    rows = ([move, f"{won:.0%}", f"{visits:,}", why] for move, (won, visits, why) in moves.items())
    show(table(["move", "chance", "visits", ""], rows, left=["move", ""]))


def _print_chart(reviews: list[MoveReview], names: list[str], ranks: list[int] | None) -> None:
    # The stride must not be a multiple of the number of seats, or every row would be one seat's.
    stride = -(-len(reviews) // _CHART_ROWS)
    stride += stride % len(names) == 0
    rows = []
    for review in reviews[::-stride][::-1]:
        rows.append([str(review.number), *(f"{chance:.0%}" for chance in review.played.chances)])
    if ranks:
        rows.append(["rank", *map(str, ranks)])
    show(table(["after move", *names], rows, left=["after move"]))


def _verdict(name: str, reviews: list[MoveReview]) -> str:
    mistakes = [review for review in reviews if review.loss >= _LEAST_MISTAKE]
    lines = [f"{name}: {_counted(mistakes, 'mistake')} in {_counted(reviews, 'move')}"]
    for review in sorted(mistakes, key=lambda review: -review.loss)[:_WORST_MOVES]:
        played, best = review.played, review.best
        lines += [
            f'  Move {review.number}: "{played.move.text}" gave a chance of {played.value:.0%};'
            f' "{best.move.text}" would have given {best.value:.0%}.',
            f"    {best.reason.text}",
        ]
    return "\n".join(lines)


def _counted(reviews: list[MoveReview], noun: str) -> str:
    return f"{len(reviews) or 'no'} {noun}{'' if len(reviews) == 1 else 's'}"
