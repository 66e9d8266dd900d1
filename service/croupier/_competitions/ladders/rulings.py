"""Carries out an organiser's changes to a running ladder."""

from croupier._competitions.conditions import require
from croupier._competitions.ladders.file import ANCHOR_NAME
from croupier._competitions.ladders.final import Final
from croupier._competitions.ladders.ladder import Ladder
from croupier._hosting.refusal import Reason, Refusal
from croupier.v1.ladder_service_pb2 import UpdateLadderRequest

_MOST_FINAL_GAMES = 1_000_000
_MOST_NAMES_APART = 2000


def update(ladder: Ladder, request: UpdateLadderRequest) -> None:
    with ladder.changing():
        match request.WhichOneof("change"):
            case "deadline":
                require(0 <= request.deadline.seconds < 10**11, "that deadline is no usable time")
                ladder.file.rule(deadline_ms=request.deadline.ToMilliseconds())
            case "frozen":
                _freeze(ladder, request.frozen)
            case "final_games":
                _start_final(ladder, request.final_games)
            case "keep_apart":
                _keep_apart(ladder, _names(ladder, *request.keep_apart.names))
            case "allow_together":
                _allow_together(ladder, set(request.allow_together.names))
            case "strike":
                (name,) = _names(ladder, request.strike)
                ladder.file.rule(struck=sorted({*ladder.file.rulings.struck, name}))
                ladder.final.take_out(name)
            case "reinstate":
                struck = ladder.file.rulings.struck
                require(request.reinstate in struck, f"{request.reinstate[:64]!r} is not struck")
                ladder.file.rule(struck=[name for name in struck if name != request.reinstate])
            case _:
                raise Refusal(Reason.BAD_REQUEST, "the request names no change")
    ladder.rate()


def remove(ladder: Ladder, name: str) -> None:
    with ladder.changing():
        ladder.roster.remove(name)
        ladder.final.take_out(name)
    ladder.rate()


def _freeze(ladder: Ladder, is_frozen: bool) -> None:
    if not is_frozen:
        ladder.final.drop_games()
    ladder.file.rule(is_frozen=is_frozen)
    ladder.play.withdraw_unstarted()


def _start_final(ladder: Ladder, games_each: int) -> None:
    if ladder.final.games_left:
        return
    file = ladder.file
    count = sum(
        name not in file.rulings.struck and bool(file.latest_version(name))
        for name in ladder.roster.bots
    )
    most = _MOST_FINAL_GAMES * file.plan.conditions.players // max(count, 10)
    require(1 <= games_each <= most, f"each bot of this final plays 1 to {most:,} games")
    require(count > 1, "a final needs a bot besides the anchor that has a version")
    _freeze(ladder, True)
    if waiting := len(ladder.submissions.waiting):
        cause = "the ladder is frozen; start the final once a runner has tried its last submissions"
        raise Refusal(Reason.WRONG_STATUS, f"{cause}, of which {waiting} wait")
    ladder.final = Final.start(file, games_each)


def _keep_apart(ladder: Ladder, names: list[str]) -> None:
    require(len(names) > 1, "name two or more bots to keep apart")
    groups = [
        *(group for group in ladder.file.rulings.kept_apart if not {*group} <= {*names}),
        names,
    ]
    is_small = sum(map(len, groups)) <= _MOST_NAMES_APART
    require(is_small, f"the groups that are kept apart have at most {_MOST_NAMES_APART:,} names")
    ladder.file.rule(kept_apart=groups)
    ladder.final.keep_apart({*names})


def _allow_together(ladder: Ladder, names: set[str]) -> None:
    groups = ladder.file.rulings.kept_apart
    rest = [group for group in groups if {*group} != names]
    require(len(rest) < len(groups), "name all the bots of one group that is kept apart")
    ladder.file.rule(kept_apart=rest)


def _names(ladder: Ladder, *names: str) -> list[str]:
    require(ANCHOR_NAME not in names, "the anchor holds the ratings in place, and plays everyone")
    return sorted({ladder.roster.find(name).name for name in names})
