"""Remote entrants. The gRPC side runs on an event loop, and the games on other threads."""

import itertools
import queue
import shlex
import threading
import time
from collections.abc import Callable

from croupier import _core
from croupier._library.errors import InvalidSetup
from croupier._library.loopback import proxy_exemptions
from croupier._tournaments.entrants.child import Child
from croupier._tournaments.entrants.failures import BatchFailure, fails_again
from croupier._tournaments.entrants.questions import Questions, Stopped
from croupier._tournaments.plan import Plan
from croupier.v1.bot_service_pb2 import Answers, Hello

_TICK_SECONDS = 0.1

Inbox = queue.SimpleQueue[Answers | None]


class BotStream:
    """One open stream of a bot."""

    def __init__(self, hello: Hello, send: Callable[[bytes | None], object]) -> None:
        self.hello = hello
        self.send = send
        """Sends a message to the bot, from any thread. None ends the stream."""
        self.inboxes: dict[int, Inbox] = {}
        self.owed: dict[int, int] = {}
        """By batch, how many answers have yet to arrive."""
        self.is_charged = False
        """Whether the bot has already forfeited a game for this stream's current failure."""
        self.batches = itertools.count(1)
        self.last_heard = 0.0
        self.is_open = True
        self.is_silent = False
        """Whether the bot has timed out. It gets no more decisions until it sends a message."""
        self.child: Child | None = None

    def hear(self, answers: Answers) -> None:
        self.is_silent = False
        # Empty or late answers do not extend the time-out, and a flood of answers is dropped.
        inbox = self.inboxes.get(answers.batch)
        if inbox and answers.action_ids and inbox.qsize() < 4096:
            self.last_heard = time.monotonic()
            if (left := self.owed.pop(answers.batch, 0) - len(answers.action_ids)) > 0:
                self.owed[answers.batch] = left
            inbox.put(answers)

    def ask(self, questions: Questions) -> dict[int, Questions]:
        """Sends the decisions in batches, and returns those batches by number."""
        sent = {next(self.batches) % 2**32: part for part in questions.batches(self.hello)}
        for batch, part in sent.items():
            self.inboxes[batch], self.owed[batch] = Inbox(), part.stop - part.start
            self.send(part.encode(batch, self.hello))
        return sent

    def forget(self, sent: dict[int, Questions]) -> None:
        for batch in sent:
            del self.inboxes[batch]
            self.owed.pop(batch, None)

    def failure(self, suspects: Questions, cause: str, detail: str) -> BatchFailure:
        """Describes a failure. A launched bot's process is ended too, so that it is restarted."""
        if self.child:
            detail += f"; {self.child.end(0 if cause == 'timeout' else 2)}"
            if self.child.status is not None:
                cause = "crash"
        return BatchFailure(suspects, cause, detail)


class RemoteLink:
    def __init__(self, plan: Plan, stop: _core.Stop) -> None:
        self._plan = plan
        self._stop = stop
        self._streams: list[BotStream] = []
        self._changed = threading.Condition()
        self._asking = threading.Lock()
        """Held while failed decisions are retried, so no other thread's can cause a failure."""
        self._awaited_until: float | None = None
        self._closed = False

    def attach(self, stream: BotStream) -> None:
        with self._changed:
            if self._closed:
                stream.send(None)
            self._streams.append(stream)
            self._changed.notify_all()

    def detach(self, stream: BotStream) -> None:
        with self._changed:
            stream.is_open = False
            if stream in self._streams:
                self._streams.remove(stream)
        for inbox in list(stream.inboxes.values()):
            inbox.put(None)

    def put(self, questions: Questions) -> Callable[[], None]:
        with self._asking:
            stream = self._stream()
            if stream is None:
                questions.fault(*self._absence_fault())
                return lambda: None
            sent, asked = stream.ask(questions), time.monotonic()

        def finish() -> None:
            if not (failures := self._collect(stream, sent, asked)):
                stream.forget(sent)
                return
            with self._asking:
                stream.forget(sent)
                for failure in failures:
                    stream.is_charged |= self._retry_failed_batch(failure)
                # A failed stream must forfeit at least one game, but several threads may have had
                # decisions on it. The last thread to retry forfeits one if no retry failed.
                if not stream.owed:
                    if not stream.is_charged:
                        failures[0].charge_first()
                    stream.is_charged = False

        return finish

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for stream in self._streams:
                stream.send(None)

    def _retry_failed_batch(self, failure: BatchFailure) -> bool:
        """Asks a failed batch's decisions again. True if that forfeited any game."""
        is_gone = False

        def ask(questions: Questions) -> list[BatchFailure]:
            nonlocal is_gone
            until = time.monotonic() + self._plan.move_timeout
            while (stream := self._stream()) and stream.owed and time.monotonic() < until:
                if self._stop.is_set():
                    raise Stopped
                time.sleep(_TICK_SECONDS / 10)
            if stream is None:
                is_gone = True
                questions.fault(failure.cause, failure.detail)
                return []
            sent = stream.ask(questions)
            failures = self._collect(stream, sent, time.monotonic())
            stream.forget(sent)
            return failures

        return fails_again(failure.suspects, ask) or is_gone

    def _collect(
        self, stream: BotStream, sent: dict[int, Questions], asked: float
    ) -> list[BatchFailure]:
        failures = (
            self._await(stream, stream.inboxes[batch], sent[batch], asked) for batch in sent
        )
        return [failure for failure in failures if failure]

    def _await(
        self, stream: BotStream, inbox: Inbox, unanswered: Questions, asked: float
    ) -> BatchFailure | None:
        seconds = self._plan.move_timeout
        while unanswered:
            if self._stop.is_set():
                raise Stopped
            if inbox.empty():
                if not stream.is_open and not stream.is_silent:
                    return stream.failure(unanswered, "disconnect", "the stream ended")
                if stream.is_silent or time.monotonic() - max(asked, stream.last_heard) > seconds:
                    stream.is_silent = True
                    return stream.failure(unanswered, "timeout", f"no answer in {seconds:g} s")
            try:
                if answers := inbox.get(timeout=_TICK_SECONDS):
                    unanswered = unanswered.answer(answers)
            except queue.Empty:
                pass
        return None

    def _stream(self) -> BotStream | None:
        """The least busy stream, or None. An absent bot is waited for once, not once a game."""
        with self._changed:
            while not (usable := [stream for stream in self._streams if not stream.is_silent]):
                if self._stop.is_set():
                    raise Stopped
                if self._awaited_until is None:
                    self._awaited_until = time.monotonic() + self._plan.connect_timeout
                    self._launch()
                if time.monotonic() > self._awaited_until or self._cannot_connect():
                    return None
                self._changed.wait(_TICK_SECONDS)
            self._awaited_until = None
            return min(usable, key=lambda stream: len(stream.inboxes))

    def _launch(self) -> None:
        """Starts the bot, if this link is able to."""

    def _cannot_connect(self) -> bool:
        return False

    def _absence_fault(self) -> tuple[str, str]:
        if self._streams:
            return "timeout", "the bot has not answered since it timed out"
        return "disconnect", "the bot is not connected"


class LaunchedLink(RemoteLink):
    """A remote bot that we start ourselves, and start again after a fault."""

    def __init__(
        self, command: str, address: str, token: str, plan: Plan, stop: _core.Stop
    ) -> None:
        super().__init__(plan, stop)
        self._command = command
        self._env = {"CROUPIER_ADDRESS": address, "CROUPIER_TOKEN": token, "PYTHONUNBUFFERED": "1"}
        self._env |= proxy_exemptions(address)
        self._child: Child | None = None
        self._launch_error = ""

    def check(self) -> None:
        """Refuses a command that never connects, before any game is played."""
        if self._stream() is None:
            raise InvalidSetup(f"{self._command!r} did not connect: {self._absence_fault()[1]}")

    def attach(self, stream: BotStream) -> None:
        stream.child = self._child
        super().attach(stream)

    def close(self) -> None:
        super().close()
        if self._child:
            self._child.end(grace_seconds=1)

    def _launch(self) -> None:
        if self._child:
            self._child.end(0.5)
        try:
            self._child = Child(shlex.split(self._command) or [""], self._env)
        except (OSError, ValueError) as error:
            self._child, self._launch_error = None, str(error)

    def _cannot_connect(self) -> bool:
        return self._child is None or self._child.has_ended

    def _absence_fault(self) -> tuple[str, str]:
        return "crash", self._child.end() if self._child else self._launch_error


RemoteEntrants = dict[str, RemoteLink]
"""The remote entrants that may connect now, by the hashes of their tokens."""
