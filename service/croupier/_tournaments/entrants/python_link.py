"""Python entrants. Each runs in processes of its own, so a hang or a crash harms no other."""

import mmap
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import Connection

from croupier import _core
from croupier._library.errors import InvalidSetup
from croupier._tournaments.entrants import python_worker
from croupier._tournaments.entrants.child import Child
from croupier._tournaments.entrants.failures import BatchFailure, charge
from croupier._tournaments.entrants.python_worker import PROGRESS, TRACEBACK_SIGNAL
from croupier._tournaments.entrants.questions import Questions, Stopped
from croupier._tournaments.plan import Plan
from croupier.client._bots import find_file
from croupier.v1.bot_service_pb2 import Answers, Hello


class _Failed(Exception):
    def __init__(self, cause: str, detail: str) -> None:
        self.cause = cause
        self.detail = detail


class _Worker:
    def __init__(self, bot: str, stop: _core.Stop) -> None:
        self._stop = stop
        ours, theirs = socket.socketpair()
        with theirs, tempfile.TemporaryFile() as shared:
            shared.truncate(PROGRESS.size)
            self._progress = mmap.mmap(shared.fileno(), PROGRESS.size)
            fds = [theirs.fileno(), shared.fileno()]
            # -P: a file such as random.py in the current folder must not replace a library.
            command = [sys.executable, "-uPm", python_worker.__name__, bot, *map(str, fds)]
            self.child = Child(command, {}, fds)
        self._socket = Connection(ours.detach())
        self.hello = Hello()

    def greet(self, seconds: float) -> None:
        PROGRESS.pack_into(self._progress, 0, 0, 1, time.monotonic())
        self.hello.ParseFromString(self.receive(seconds))

    def send(self, request: bytes) -> None:
        PROGRESS.pack_into(self._progress, 0, 0, 1, time.monotonic())
        try:
            self._socket.send_bytes(request)
        except OSError:
            raise _Failed("crash", self.child.end(1)) from None

    def receive(self, seconds: float) -> bytes:
        try:
            while not self._socket.poll(min(seconds / 4, 0.1)):
                if self._stop.is_set():
                    raise Stopped
                if time.monotonic() - PROGRESS.unpack(self._progress)[2] > seconds:
                    self.child.signal(TRACEBACK_SIGNAL)
                    raise _Failed("timeout", f"no answer in {seconds:g} s; {self.child.end(0.05)}")
            return self._socket.recv_bytes()
        except (EOFError, OSError):
            raise _Failed("crash", self.child.end(1)) from None

    def working_on(self) -> tuple[int, int]:
        start, stop, _since = PROGRESS.unpack(self._progress)
        return start, stop


class PythonLink:
    """Runs a Python bot. It starts a process only when none is idle, so at most one a thread."""

    def __init__(self, bot: str, plan: Plan, stop: _core.Stop) -> None:
        self._bot = bot
        self._plan = plan
        self._stop = stop
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._all: set[_Worker] = set()

    def check(self) -> None:
        """Refuses a bot that cannot even be loaded, before any game is played."""
        find_file(self._bot)
        try:
            self._idle.append(self._take())
        except _Failed as error:
            raise InvalidSetup(f"cannot load {self._bot}: {error.detail}") from None

    def put(self, questions: Questions) -> Callable[[], None]:
        def finish() -> None:
            for failure in self._ask(questions):
                charge(failure, self._ask)

        return finish

    def close(self) -> None:
        with self._lock:
            workers, self._all = self._all, set()
        for worker in workers:
            worker.child.end()

    def _ask(self, questions: Questions) -> list[BatchFailure]:
        open_parts, failures = [questions], []
        while open_parts:
            if not (questions := open_parts.pop()):
                continue
            try:
                worker = self._take()
            except _Failed as error:
                questions.fault(error.cause, error.detail)
                continue
            batch, *later = questions.batches(worker.hello)
            open_parts += later
            unanswered = batch
            try:
                worker.send(batch.encode(0, worker.hello))
                while unanswered:
                    answers = Answers.FromString(worker.receive(self._plan.move_timeout))
                    unanswered = unanswered.answer(answers)
                self._idle.append(worker)
            except _Failed as error:
                self._all.discard(worker)
                start, stop = worker.working_on()
                failures.append(BatchFailure(batch.part(start, stop), error.cause, error.detail))
                open_parts += [batch.part(unanswered.start - batch.start, start), batch.part(stop)]
        return failures

    def _take(self) -> _Worker:
        with self._lock:
            if self._stop.is_set():
                raise Stopped
            if self._idle:
                return self._idle.pop()
            worker = _Worker(self._bot, self._stop)
            self._all.add(worker)
        try:
            worker.greet(self._plan.connect_timeout)
        except _Failed:
            self._all.discard(worker)
            raise
        return worker
