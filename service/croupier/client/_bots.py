"""Getting the answers of a bot that is a Python object."""

import time
import traceback
from collections.abc import Iterator
from typing import Any, Protocol

from croupier._library.errors import InvalidNotation, InvalidSetup
from croupier.client._turn import Turn, turns_of
from croupier.client._values import AnyMove, plain_move
from croupier.v1.bot_service_pb2 import Answers, Decisions, Hello, PlayResponse

_DEFAULT_NEEDS = ("view", "legal_moves")
_NEEDS = (*_DEFAULT_NEEDS, "observation", "events", "results")
_ANSWER_EVERY_SECONDS = 0.05


class Bot(Protocol):
    """Any object with `choose`. It may also have `choose_batch`, `needs` and `max_batch`."""

    def choose(self, turn: Turn, /) -> AnyMove: ...


class BotFailure(Exception):
    """A failure whose message says all, so that its traceback is left out."""


def hello_of(bot: Bot, token: str = "", version: str = "") -> Hello:
    needs = getattr(bot, "needs", _DEFAULT_NEEDS)
    needs = [needs] if isinstance(needs, str) else needs
    if unknown := set(needs) - set(_NEEDS):
        raise InvalidSetup(f"`needs` takes {', '.join(_NEEDS)}, not {unknown.pop()!r}")
    if "results" in needs and not hasattr(bot, "game_over"):
        raise InvalidSetup('a bot that needs "results" has a method game_over(self, result)')
    return Hello(
        token=token,
        version=version,
        with_events="events" in needs,
        with_results="results" in needs,
        max_batch=getattr(bot, "max_batch", 1024),
        omit_views="view" not in needs,
        omit_legal_moves="legal_moves" not in needs,
        with_observations="observation" in needs,
    )


def choose_one(bot: Any, turn: Turn) -> AnyMove:
    move: AnyMove = bot.choose(turn) if hasattr(bot, "choose") else bot.choose_batch([turn])[0]
    return move


def answers_to(bot: Any, message: PlayResponse) -> Iterator[Answers]:
    """Tells the bot any results, and gives its answers: in parts if it is slow."""
    for result in message.results:
        try:
            bot.game_over(result)
        except Exception:
            traceback.print_exc()  # That game is over, so there is nothing to forfeit.
    if message.HasField("decisions"):
        yield from _decided(bot, message.decisions)


def _decided(bot: Any, decisions: Decisions) -> Iterator[Answers]:
    turns, answers = turns_of(decisions), _Sheet(decisions.batch)
    if hasattr(bot, "choose_batch"):
        try:
            moves = list(bot.choose_batch(turns))
        except Exception:
            moves = []  # Asked one by one below, so that only the games at fault are lost.
        if len(moves) == len(turns):
            for move in moves:
                answers.add(move)
            yield answers.take()
            return
    # Answers that go together share their time, so with a time bank each goes alone.
    pause = 0 if decisions.seconds_left else _ANSWER_EVERY_SECONDS
    due = time.monotonic() + pause
    for index, turn in enumerate(turns):
        try:
            answers.add(choose_one(bot, turn))
        except BotFailure as failure:
            answers.fail(str(failure))
        except Exception:
            answers.fail(traceback.format_exc())
        if index + 1 == len(turns) or time.monotonic() >= due:
            yield answers.take()
            due = time.monotonic() + pause


class _Sheet:
    def __init__(self, batch: int) -> None:
        self._answers = Answers(batch=batch)
        self._ids: list[int] = []

    def add(self, move: Any) -> None:
        try:
            plain = plain_move(move)
        except InvalidNotation:
            plain = repr(move)[:100]  # The engine refuses it, which counts as an illegal move.
        if isinstance(plain, str):
            self._answers.texts[len(self._ids)] = plain[:250]
        elif not isinstance(plain, int):
            self._answers.moves[len(self._ids)].CopyFrom(plain)
        self._ids.append(plain if isinstance(plain, int) else 0)

    def fail(self, cause: str) -> None:
        # A whole batch of these must still fit in one message.
        room = 3000 if len(self._answers.failures) < 50 else 150
        self._answers.failures[len(self._ids)] = cause.encode(errors="replace")[-room:].decode(
            errors="ignore"
        )
        self._ids.append(0)

    def take(self) -> Answers:
        answers, self._answers = self._answers, Answers(batch=self._answers.batch)
        answers.action_ids.extend(self._ids)
        self._ids = []
        return answers
