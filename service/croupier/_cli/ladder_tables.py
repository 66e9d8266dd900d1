"""Prints a ladder's standings, its final, and a bot's history."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from croupier._cli.tables import interval_heading, show, table
from croupier._competitions.conditions import TIME_LIMITS, default_move_timeout
from croupier._library.text import visible
from croupier.v1 import ladder_service_pb2 as pb


def places(standings: Sequence[pb.LadderStanding]) -> list[int | None]:
    """Each bot's place, from 1. A provisional rating has none, and neither has a bot with
    no rating."""
    return [
        place if each.HasField("rating") and not each.provisional else None
        for place, each in enumerate(standings, 1)
    ]


def print_ladder(ladder: pb.Ladder, is_live: bool = True) -> None:
    if ladder.HasField("final"):
        print_final(ladder, is_live)
        print("\nThe ladder:")
    _print_standings(ladder.standings, is_live)
    if any(each.provisional for each in ladder.standings):
        print("? marks a provisional rating, which has too few games for a place.")
    for pair in ladder.flagged_pairs:
        print(
            f"Flagged: {visible(pair.name)} scored {pair.score:.0%} in {pair.games:,} games against"
            f" {visible(pair.rival)}, where their other results predict {pair.expected_score:.0%}."
        )
    for group in ladder.kept_apart:
        print(f"Kept apart: {visible(', '.join(group.names))}.")
    if ladder.HasField("deadline"):
        print(deadline_text(ladder))
    if ladder.frozen:
        print("The ladder is frozen.")
    for line in holdups(ladder) if is_live else ():
        print(line)


def holdups(ladder: pb.Ladder) -> Iterator[str]:
    """Why the ladder, or some of its bots, cannot play."""
    if ladder.plan.submissions and not ladder.runner_tables:
        yield "No runner is connected, so no submitted bot plays."
    if failing := [
        each.name for each in ladder.standings if each.fails_to_build and not each.struck
    ]:
        yield (
            f"A runner could not build {visible(', '.join(failing))} again. Its author's"
            " `croupier submit` has the output. Mend the runner, or strike the bot."
        )
    if ladder.problem:
        yield f"The ladder is held up: {ladder.problem}"


def print_final(ladder: pb.Ladder, is_live: bool = True) -> None:
    print(final_progress(ladder.final))
    _print_standings(ladder.final.standings, is_live)


def final_progress(final: pb.LadderFinal) -> str:
    if not final.games_left:
        return f"The final is over, after {final.games:,} games."
    absent = f" It waits for {visible(', '.join(final.absent[:10]))}" if final.absent else ""
    absent += (
        f" and {len(final.absent) - 10} more." if len(final.absent) > 10 else "." * bool(absent)
    )
    return (
        f"The final has played {final.games:,} of {final.games + final.games_left:,} games.{absent}"
    )


def deadline_text(ladder: pb.Ladder) -> str:
    if not ladder.HasField("deadline"):
        return "The ladder has no deadline."
    local = datetime.fromtimestamp(ladder.deadline.seconds).astimezone()
    return f"The deadline is {local:%Y-%m-%d %H:%M:%S %Z}."


def print_history(history: pb.GetRatingHistoryResponse) -> None:
    rows = ([each.time.ToJsonString(), *_figures(each)] for each in history.ratings)
    show(table(["Time", *_figure_headings()], rows, left=["Time", "Version"]))


def print_ladders(ladders: Sequence[pb.Ladder]) -> None:
    rows = (
        [each.id, each.plan.game, str(each.plan.players), f"{each.games:,}", _time_rule(each.plan)]
        for each in ladders
        if each.HasField("plan")
    )
    show(
        table(["Ladder", "Game", "Players", "Games", "Time"], rows, left=["Ladder", "Game", "Time"])
    )
    for ladder in (each for each in ladders if each.problem):
        print(f"{ladder.id} is held up: {ladder.problem}")


def _time_rule(plan: pb.LadderPlan) -> str:
    """Describes a ladder's time limits in words, such as "90 s a game + 1 s a move"."""
    seconds: list[float] = [getattr(plan, name).ToNanoseconds() / 1e9 for name in TIME_LIMITS]
    limit, bank, increment = seconds
    if not bank:
        return f"{limit:g} s a move"
    rule = f"{bank:g} s a game" + f" + {increment:g} s a move" * bool(increment)
    return rule + f", at most {limit:g} s a move" * (limit != default_move_timeout(bank))


def _print_standings(standings: Sequence[pb.LadderStanding], is_live: bool) -> None:
    rows = []
    for place, each in zip(places(standings), standings, strict=True):
        row = ["", each.name, "(struck)" * each.struck, *[""] * 5]
        if each.HasField("rating"):
            totals = [f"{each.mean_seconds:.2f}", f"{sum(each.faults.values()):,}"]
            row = [str(place or "?"), each.name, *_figures(each.rating), *totals]
        rows.append([*row, *["yes" if each.connected else "no"] * is_live])
    headings = ["#", "Bot", *_figure_headings(), "Seconds", "Faults", *["Connected"] * is_live]
    show(table(headings, rows, left=["Bot", "Version"]))


def _figure_headings() -> list[str]:
    return ["Version", "Elo", interval_heading(), "Games"]


def _figures(rating: pb.LadderRating) -> list[str]:
    margin = (rating.rating_high - rating.rating_low) / 2
    return [rating.version, f"{rating.rating:z.0f}", f"{margin:.0f}", f"{rating.games:,}"]
