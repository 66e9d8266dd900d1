"""Runs a bot as a child process that never outlives its parent."""

import os
import signal
import subprocess
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import IO

_TAIL_BYTES = 3000
# A watchdog process, which leads the bot's process group. Its standard input closes when this
# process ends, even by SIGKILL, and it then kills the whole group.
_WATCHDOG = ["/bin/sh", "-c", "trap '' HUP INT TERM; read -r _; kill -s KILL -- -$$"]


class ChildProcess:
    """A bot's child process, whose output is logged and which is killed when its parent ends."""

    def __init__(
        self,
        command: Sequence[str],
        env: Mapping[str, str],
        log: Callable[[str], object],
        pass_fds: Sequence[int] = (),
        talks: bool = False,
    ) -> None:
        """Starts the command. `log` gets all its output; or with `talks`, only its standard error,
        while its standard input and output are left to the caller as `pipes`."""
        pipe, null = subprocess.PIPE, subprocess.DEVNULL
        # In a process group of its own, the bot does not get the terminal's Ctrl-C, and its own
        # children can be killed with it.
        self._watchdog = subprocess.Popen(
            _WATCHDOG, stdin=pipe, stdout=null, stderr=null, process_group=0
        )
        try:
            self._process = subprocess.Popen(
                command,
                env={**os.environ, "PYTHONUNBUFFERED": "1", **env},
                stdin=pipe if talks else null,
                stdout=pipe,
                stderr=pipe if talks else subprocess.STDOUT,
                pass_fds=pass_fds,
                process_group=self._watchdog.pid,
            )
        except BaseException:
            self._watchdog.communicate()
            raise
        self._tail = b""
        self.status: int | None = None
        """The exit status, which `end` sets only if the process exited by itself."""
        self._killed = False
        self._ending = threading.Lock()
        output = self._process.stderr or self._process.stdout
        self._reader = threading.Thread(target=self._read, args=[output, log], daemon=True)
        self._reader.start()

    @property
    def pipes(self) -> tuple[IO[bytes], IO[bytes]]:
        """The process's standard input and standard output."""
        assert self._process.stdin and self._process.stdout
        return self._process.stdin, self._process.stdout

    @property
    def last_output(self) -> str:
        return self._tail.decode(errors="replace").strip()

    def has_ended(self, within_seconds: float = 0) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(within_seconds)
        return self._process.returncode is not None

    def signal(self, number: int) -> None:
        self._process.send_signal(number)

    def end(self, grace_seconds: float = 0) -> str:
        """Kills the process after a grace period, and describes its exit and last output."""
        with self._ending:
            if not self._killed:
                self._killed = True
                if self.has_ended(grace_seconds):
                    self.status = self._process.returncode
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._watchdog.pid, signal.SIGKILL)
                self._process.kill()  # The bot may have left its process group.
                self._process.wait()
                self._watchdog.communicate()
                self._reader.join(1)
        how = "was stopped" if self.status is None else f"ended with status {self.status}"
        output = self.last_output
        return f"the bot's process {how}" + (f"; its last output:\n{output}" if output else "")

    def _read(self, output: IO[bytes], log: Callable[[str], object]) -> None:
        with output:
            while chunk := os.read(output.fileno(), 1 << 16):
                self._tail = (self._tail + chunk)[-_TAIL_BYTES:]
                log(chunk.decode(errors="replace"))
