"""Remote entrants. The gRPC side runs on an event loop, and the games on other threads."""

import itertools
import queue
import shlex
import threading
import time
from collections.abc import Callable

from croupier import _core
from croupier._errors import InvalidSetup
from croupier._loopback import proxy_exemptions
from croupier._tournaments.blame import Lapse, recurs
from croupier._tournaments.child import Child
from croupier._tournaments.plan import Plan
from croupier._tournaments.runs import Questions, Stopped
from croupier.v1.bot_service_pb2 import Answers, Hello

_TICK_SECONDS = 0.1

Inbox = queue.SimpleQueue[Answers | None]


class Line:
    """One open stream of a bot."""

    def __init__(self, hello: Hello, send: Callable[[bytes | None], object]) -> None:
        self.hello = hello
        self.send = send
        """Safe on any thread. None ends the stream."""
        self.inboxes: dict[int, Inbox] = {}
        self.owed: dict[int, int] = {}
        """By batch, how many answers have yet to arrive."""
        self.is_charged = False
        """Its lapse has cost a game."""
        self.batches = itertools.count(1)
        self.last_heard = 0.0
        self.is_open = True
        self.is_silent = False
        """It has timed out, and gets nothing more until it speaks."""
        self.child: Child | None = None

    def hear(self, answers: Answers) -> None:
        self.is_silent = False
        # Neither empty nor late answers buy time, and a flood of them is not kept.
        inbox = self.inboxes.get(answers.batch)
        if inbox and answers.action_ids and inbox.qsize() < 4096:
            self.last_heard = time.monotonic()
            if (left := self.owed.pop(answers.batch, 0) - len(answers.action_ids)) > 0:
                self.owed[answers.batch] = left
            inbox.put(answers)

    def ask(self, questions: Questions) -> dict[int, Questions]:
        """Gives the batches that it sent, by number."""
        sent = {next(self.batches) % 2**32: part for part in questions.batches(self.hello)}
        for batch, part in sent.items():
            self.inboxes[batch], self.owed[batch] = Inbox(), part.stop - part.start
            self.send(part.encode(batch, self.hello))
        return sent

    def forget(self, sent: dict[int, Questions]) -> None:
        for batch in sent:
            del self.inboxes[batch]
            self.owed.pop(batch, None)

    def lapse(self, suspects: Questions, cause: str, detail: str) -> Lapse:
        """Ends a launched bot's process, to be started afresh."""
        if self.child:
            detail += f"; {self.child.end(0 if cause == 'timeout' else 2)}"
            if self.child.status is not None:
                cause = "crash"
        return Lapse(suspects, cause, detail)


class RemoteLink:
    def __init__(self, plan: Plan, stop: _core.Stop) -> None:
        self._plan = plan
        self._stop = stop
        self._lines: list[Line] = []
        self._changed = threading.Condition()
        self._asking = threading.Lock()
        """Held throughout an inquiry, so that a lapse in it has no other suspects."""
        self._awaited_until: float | None = None
        self._closed = False

    def attach(self, line: Line) -> None:
        with self._changed:
            if self._closed:
                line.send(None)
            self._lines.append(line)
            self._changed.notify_all()

    def detach(self, line: Line) -> None:
        with self._changed:
            line.is_open = False
            if line in self._lines:
                self._lines.remove(line)
        for inbox in list(line.inboxes.values()):
            inbox.put(None)

    def put(self, questions: Questions) -> Callable[[], None]:
        with self._asking:
            line = self._line()
            if line is None:
                questions.fault(*self._absence())
                return lambda: None
            sent, asked = line.ask(questions), time.monotonic()

        def finish() -> None:
            if not (lapses := self._collect(line, sent, asked)):
                line.forget(sent)
                return
            with self._asking:
                line.forget(sent)
                for lapse in lapses:
                    line.is_charged |= self._inquire(lapse)
                # Other threads' decisions were on the line too. The last to be cleared pays.
                if not line.owed:
                    if not line.is_charged:
                        lapses[0].charge_first()
                    line.is_charged = False

        return finish

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for line in self._lines:
                line.send(None)

    def _inquire(self, lapse: Lapse) -> bool:
        """Asks its decisions again, and tells whether any was lost."""
        is_gone = False

        def ask(questions: Questions) -> list[Lapse]:
            nonlocal is_gone
            until = time.monotonic() + self._plan.move_timeout
            while (line := self._line()) and line.owed and time.monotonic() < until:
                if self._stop.is_set():
                    raise Stopped
                time.sleep(_TICK_SECONDS / 10)
            if line is None:
                is_gone = True
                questions.fault(lapse.cause, lapse.detail)
                return []
            sent = line.ask(questions)
            lapses = self._collect(line, sent, time.monotonic())
            line.forget(sent)
            return lapses

        return recurs(lapse.suspects, ask) or is_gone

    def _collect(self, line: Line, sent: dict[int, Questions], asked: float) -> list[Lapse]:
        lapses = (self._await(line, line.inboxes[batch], sent[batch], asked) for batch in sent)
        return [lapse for lapse in lapses if lapse]

    def _await(self, line: Line, inbox: Inbox, unanswered: Questions, asked: float) -> Lapse | None:
        seconds = self._plan.move_timeout
        while unanswered:
            if self._stop.is_set():
                raise Stopped
            if inbox.empty():
                if not line.is_open and not line.is_silent:
                    return line.lapse(unanswered, "disconnect", "the stream ended")
                if line.is_silent or time.monotonic() - max(asked, line.last_heard) > seconds:
                    line.is_silent = True
                    return line.lapse(unanswered, "timeout", f"no answer in {seconds:g} s")
            try:
                if answers := inbox.get(timeout=_TICK_SECONDS):
                    unanswered = unanswered.answer(answers)
            except queue.Empty:
                pass
        return None

    def _line(self) -> Line | None:
        """The least busy line. A bot that has none is waited for once, and not for every game."""
        with self._changed:
            while not (usable := [line for line in self._lines if not line.is_silent]):
                if self._stop.is_set():
                    raise Stopped
                if self._awaited_until is None:
                    self._awaited_until = time.monotonic() + self._plan.connect_timeout
                    self._summon()
                if time.monotonic() > self._awaited_until or self._is_hopeless():
                    return None
                self._changed.wait(_TICK_SECONDS)
            self._awaited_until = None
            return min(usable, key=lambda line: len(line.inboxes))

    def _summon(self) -> None:
        """Does what can be done to get a line."""

    def _is_hopeless(self) -> bool:
        return False

    def _absence(self) -> tuple[str, str]:
        if self._lines:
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
        if self._line() is None:
            raise InvalidSetup(f"{self._command!r} did not connect: {self._absence()[1]}")

    def attach(self, line: Line) -> None:
        line.child = self._child
        super().attach(line)

    def close(self) -> None:
        super().close()
        if self._child:
            self._child.end(grace_seconds=1)

    def _summon(self) -> None:
        if self._child:
            self._child.end(0.5)
        try:
            self._child = Child(shlex.split(self._command) or [""], self._env)
        except (OSError, ValueError) as error:
            self._child, self._launch_error = None, str(error)

    def _is_hopeless(self) -> bool:
        return self._child is None or self._child.has_ended

    def _absence(self) -> tuple[str, str]:
        return "crash", self._child.end() if self._child else self._launch_error


Switchboard = dict[str, RemoteLink]
"""The remote entrants that may connect now, by the hashes of their tokens."""
