"""Supervises the bot that `croupier bot` runs, and tells its author what goes wrong."""

import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from croupier._library.text import indented
from croupier.client import ServiceError
from croupier.client._bots import Bot, answers_to, hello_of
from croupier.client._stdio import StdioBot
from croupier.v1.bot_service_pb2 import Answers, GameResult, PlayRequest, PlayResponse

_SECONDS_AFTER_THE_SERVER = 1
"""A hung bot is interrupted this long after its time limit, so that the server has already counted
the fault as a timeout and not as a crash."""


class BotSupervisor:
    """Passes decisions to a bot, reports its faults and hangs, and restarts a hung stdio bot."""

    def __init__(self, bot: Bot, token: str, version: str) -> None:
        self.hello = hello_of(bot, token, version)
        self._bot = bot
        self._bot_needs_results = self.hello.with_results
        self.hello.with_results = True
        self._is_playing: bool | None = None
        self._told_faults: set[str] = set()
        self._send: Callable[[PlayRequest], None] | None = None
        self._is_leaving = False

    def on_open(self, send: Callable[[PlayRequest], None]) -> None:
        self._send = send

    def on_interrupt(self, *_signal: object) -> None:
        """The first Ctrl-C lets the bot finish its games, which it would otherwise lose."""
        if self._is_leaving or not (self._is_playing and self._send):
            raise KeyboardInterrupt
        self._is_leaving = True
        self._send(PlayRequest(leave=True))
        _tell("Finishing the games in play. Press Ctrl-C again to stop at once, and lose them.")

    def answers_to(self, message: PlayResponse) -> Iterator[Answers]:
        if not self._is_playing:
            self._is_playing = True
            _tell(f"Playing as version {self.hello.version}.")
        for result in message.results:
            self._tell_fault(result)
        if not self._bot_needs_results:
            del message.results[:]
        parts = answers_to(self._bot, message)
        while True:
            with self._watchdog(message.decisions.timeout_seconds):
                part = next(parts, None)
            if part is None:
                return
            yield part

    def on_retry(self, failure: ServiceError) -> None:
        if self._is_leaving:
            raise failure
        if self._is_playing is not False:
            self._is_playing = False
            _tell(f"Trying again: {failure}")

    def _tell_fault(self, result: GameResult) -> None:
        if result.fault and result.fault not in self._told_faults:
            self._told_faults.add(result.fault)
            heading = f"Forfeited a game: {result.fault}. `croupier games --faults` lists any more."
            _tell(f"{heading}\n{indented(result.fault_detail)}")

    @contextmanager
    def _watchdog(self, seconds: float) -> Iterator[None]:
        timer = threading.Timer(seconds + _SECONDS_AFTER_THE_SERVER, _tell_hang, [seconds])
        if seconds and isinstance(self._bot, StdioBot):
            self._bot.move_timeout = timer.interval
        elif seconds:
            timer.start()
        try:
            yield
        finally:
            timer.cancel()


def _tell_hang(seconds: float) -> None:
    frame = sys._current_frames()[threading.main_thread().ident or 0]
    place = "".join(traceback.format_stack(frame, limit=3)).rstrip()
    _tell(
        f"No answer in {seconds:.3g} s. The bot gets no games until it answers. It is at:\n{place}"
    )


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
