"""Bots that are Python classes: loading one, and getting its answers to a batch."""

import importlib.util
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Protocol

from croupier._library.errors import InvalidNotation, InvalidSetup
from croupier.client._turn import Turn, turns_of
from croupier.client._values import AnyMove, plain_move
from croupier.v1.bot_service_pb2 import Answers, Decisions, Hello

_DEFAULT_NEEDS = ("view", "legal_moves")
_NEEDS = (*_DEFAULT_NEEDS, "observation")
_ANSWER_EVERY_SECONDS = 0.05


class Bot(Protocol):
    """Any object with `choose`. It may also have `choose_batch`, `needs` and `max_batch`."""

    def choose(self, turn: Turn, /) -> AnyMove: ...


def split_spec(spec: str) -> tuple[Path, str]:
    """The file and class of `FILE.py:Class`."""
    file, _, name = spec.rpartition(":")
    if not file.endswith(".py") or not name.isidentifier():
        raise InvalidSetup(f"write a Python bot as FILE.py:Class, not {spec!r}")
    return Path(file), name


def find_file(spec: str) -> Path:
    path = split_spec(spec)[0]
    if not path.is_file():
        raise InvalidSetup(f"there is no file {path}")
    return path


def load_bot(spec: str) -> Bot:
    path, name = find_file(spec), split_spec(spec)[1]
    found = importlib.util.spec_from_file_location(f"bot_{path.stem}", path)
    assert found and found.loader
    # As when the file is run: it can import its neighbours.
    sys.path.insert(0, str(path.resolve().parent))
    module = sys.modules[found.name] = importlib.util.module_from_spec(found)
    found.loader.exec_module(module)
    if not hasattr(module, name):
        raise InvalidSetup(f"{path} has no class {name}")
    bot: Bot = getattr(module, name)()
    if not hasattr(bot, "choose") and not hasattr(bot, "choose_batch"):
        raise InvalidSetup(f"{name} needs a method choose(self, turn)")
    return bot


def hello_of(bot: Bot, token: str = "") -> Hello:
    needs = getattr(bot, "needs", _DEFAULT_NEEDS)
    needs = [needs] if isinstance(needs, str) else needs
    if unknown := set(needs) - set(_NEEDS):
        raise InvalidSetup(f"`needs` takes {', '.join(_NEEDS)}, not {unknown.pop()!r}")
    return Hello(
        token=token,
        max_batch=getattr(bot, "max_batch", 1024),
        omit_views="view" not in needs,
        omit_legal_moves="legal_moves" not in needs,
        with_observations="observation" in needs,
    )


def choose_one(bot: Any, turn: Turn) -> AnyMove:
    move: AnyMove = bot.choose(turn) if hasattr(bot, "choose") else bot.choose_batch([turn])[0]
    return move


def answers_to(
    bot: Any, decisions: Decisions, begin: Callable[[int, int], None] | None = None
) -> Iterator[Answers]:
    """In parts if the bot is slow. `begin` hears which decisions the bot is about to work on."""
    turns, answers = turns_of(decisions), _Sheet(decisions.batch)
    if hasattr(bot, "choose_batch"):
        if begin:
            begin(0, len(turns))
        try:
            moves = list(bot.choose_batch(turns))
        except Exception:
            moves = []  # Asked one by one below, so that only the games at fault are lost.
        if len(moves) == len(turns):
            for move in moves:
                answers.add(move)
            yield answers.take()
            return
    due = time.monotonic() + _ANSWER_EVERY_SECONDS
    for index, turn in enumerate(turns):
        if begin:
            begin(index, index + 1)
        try:
            answers.add(choose_one(bot, turn))
        except Exception:
            answers.fail(traceback.format_exc())
        if index + 1 == len(turns) or time.monotonic() > due:
            yield answers.take()
            due = time.monotonic() + _ANSWER_EVERY_SECONDS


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
