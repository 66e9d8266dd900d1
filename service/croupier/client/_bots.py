"""Asks a Python bot for its moves, and packs them as answers for the bot stream."""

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
    """A bot is any object with `choose`. It may also have `choose_batch`, `needs`, `max_batch`."""

    def choose(self, turn: Turn, /) -> AnyMove: ...


class BotFailure(Exception):
    """A bot's failure that is reported by its message alone, with no traceback."""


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
    """Passes finished games' results to the bot, and yields its moves: a slow bot's in parts."""
    for result in message.results:
        try:
            bot.game_over(result)
        except Exception:
            traceback.print_exc()  # The game is over already, so the bot cannot forfeit it.
    if message.HasField("decisions"):
        yield from _decided(bot, message.decisions)


def _decided(bot: Any, decisions: Decisions) -> Iterator[Answers]:
    turns, answers = turns_of(decisions), _AnswersBuilder(decisions.batch)
    if hasattr(bot, "choose_batch"):
        try:
            moves = list(bot.choose_batch(turns))
        except Exception:
            moves = []  # The bot is asked again turn by turn, so it forfeits only failing games.
        if len(moves) == len(turns):
            for move in moves:
                answers.add(move)
            yield answers.take()
            return
    # The server splits a message's thinking time evenly among its answers. With a time bank, each
    # answer is therefore sent alone, so that its game is charged the true time.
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


class _AnswersBuilder:
    """Collects a bot's moves and failures into an `Answers` message."""

    def __init__(self, batch: int) -> None:
        self._answers = Answers(batch=batch)
        self._ids: list[int] = []

    def add(self, move: Any) -> None:
        try:
            plain = plain_move(move)
        except InvalidNotation:
            plain = repr(move)[:100]  # The engine refuses this text as an illegal move.
        if isinstance(plain, str):
            self._answers.texts[len(self._ids)] = plain[:250]
        elif not isinstance(plain, int):
            self._answers.moves[len(self._ids)].CopyFrom(plain)
        self._ids.append(plain if isinstance(plain, int) else 0)

    def fail(self, cause: str) -> None:
        # Tracebacks are cut, so that a batch in which every turn fails still fits in one message.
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
