"""Runs a bot as a child process that never outlives its parent."""

import os
import signal
import subprocess
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from croupier._core import BotClock

_TAIL_BYTES = 3000
# A watchdog process, which leads the bot's process group. Its standard input closes when this
# process ends, even by SIGKILL, and it then kills the whole group.
_WATCHDOG = ["/bin/sh", "-c", "trap '' HUP INT TERM; read -r _; kill -s KILL -- -$$"]


class BotFault(NamedTuple):
    """Why a bot did not answer: one of the causes of a forfeit, and a description."""

    cause: str
    detail: str


class LoggedProcess(ABC):
    """A bot's process with all that it has started, whose output is logged."""

    def __init__(self, log: Callable[[str], object]) -> None:
        """Calls `_start`, so a subclass sets its own attributes first."""
        self.status: int | None = None
        """The exit status, which `end` sets only if the process exited by itself."""
        self._tail = b""
        self._is_killed = False
        self._ending = threading.Lock()
        reading, writing = os.pipe()
        try:
            self._start(writing)
        except BaseException:
            os.close(reading)
            raise
        finally:
            os.close(writing)
        self._reader = threading.Thread(target=self._read, args=[reading, log], daemon=True)
        self._reader.start()

    @property
    def last_output(self) -> str:
        return self._tail.decode(errors="replace").strip()

    @abstractmethod
    def clock(self) -> BotClock: ...

    @abstractmethod
    def has_ended(self, within_seconds: float = 0) -> bool: ...

    def end(self, grace_seconds: float = 0) -> str:
        """Kills the process after a grace period, and describes its exit and last output."""
        with self._ending:
            if not self._is_killed:
                self._is_killed = True
                self.has_ended(grace_seconds)
                self.status = self._kill()
                self._reader.join(1)
        output = f"; its last output:\n{self.last_output}" if self.last_output else ""
        return f"the bot's process {self.how_it_ended()}{output}"

    def end_after(self, fault: BotFault) -> BotFault:
        """Ends the process after a fault, and returns the fault with the process's last output."""
        description = self.end(0.05 if fault.cause == "timeout" else 2)
        if self.status is not None:
            return BotFault("crash", description)
        return fault._replace(detail=f"{fault.detail}; {description}")

    @abstractmethod
    def _start(self, log_pipe: int) -> None: ...

    @abstractmethod
    def _kill(self) -> int | None:
        """Kills all the processes. Returns the exit status, if the bot had ended by itself."""

    def how_it_ended(self) -> str:
        return "was stopped" if self.status is None else f"ended with status {self.status}"

    def _read(self, pipe: int, log: Callable[[str], object]) -> None:
        with open(pipe, "rb", buffering=0) as output:
            while chunk := output.read(1 << 14):
                self._tail = (self._tail + chunk)[-_TAIL_BYTES:]
                log(chunk.decode(errors="replace"))


class ChildProcess(LoggedProcess):
    """A trusted bot's process, which has our rights and is killed when we end."""

    def __init__(
        self,
        command: Sequence[str],
        env: Mapping[str, str],
        log: Callable[[str], object],
        pass_fds: Sequence[int] = (),
        stdio: tuple[int, int] | None = None,
    ) -> None:
        """Starts the command. `log` gets all its output; or only its standard error, if `stdio`
        gives it a standard input and a standard output."""
        self._command, self._env, self._pass_fds, self._stdio = command, env, pass_fds, stdio
        super().__init__(log)

    def clock(self) -> BotClock:
        return BotClock(self._process.pid)

    def has_ended(self, within_seconds: float = 0) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(within_seconds)
        return self._process.returncode is not None

    def signal(self, number: int) -> None:
        self._process.send_signal(number)

    def _start(self, log_pipe: int) -> None:
        null = subprocess.DEVNULL
        stdin, stdout = self._stdio or (null, log_pipe)
        # In a process group of its own, the bot does not get the terminal's Ctrl-C, and its own
        # children can be killed with it.
        self._watchdog = subprocess.Popen(
            _WATCHDOG, stdin=subprocess.PIPE, stdout=null, stderr=null, process_group=0
        )
        try:
            self._process = subprocess.Popen(
                self._command,
                env={**os.environ, "PYTHONUNBUFFERED": "1", **self._env},
                stdin=stdin,
                stdout=stdout,
                stderr=log_pipe,
                pass_fds=self._pass_fds,
                process_group=self._watchdog.pid,
            )
        except BaseException:
            self._watchdog.communicate()
            raise

    def _kill(self) -> int | None:
        status = self._process.returncode
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._watchdog.pid, signal.SIGKILL)
        self._process.kill()  # The bot may have left its process group.
        self._process.wait()
        self._watchdog.communicate()
        return status
