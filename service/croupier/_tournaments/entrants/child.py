"""A bot's process."""

import os
import signal
import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress

_KEPT_BYTES = 3000


class Child:
    def __init__(
        self, command: Sequence[str], env: Mapping[str, str], pass_fds: Sequence[int] = ()
    ) -> None:
        # In its own process group the bot misses our Ctrl-C, and we can kill its children too.
        self._process = subprocess.Popen(
            command,
            env={**os.environ, **env},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            pass_fds=pass_fds,
            start_new_session=True,
        )
        self._tail = b""
        self.status: int | None = None
        """The exit status, which `end` sets only if the process exited by itself."""
        self._killed = False
        self._ending = threading.Lock()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def signal(self, number: int) -> None:
        self._process.send_signal(number)

    def end(self, grace_seconds: float = 0) -> str:
        """Kills the process after a grace period, and describes its exit and last output."""
        with self._ending:
            if not self._killed:
                self._killed = True
                with suppress(subprocess.TimeoutExpired):
                    self.status = self._process.wait(grace_seconds)
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
                self._process.wait()
                self._reader.join(1)
        how = "was stopped" if self.status is None else f"ended with status {self.status}"
        output = self._tail.decode(errors="replace").strip()
        return f"the bot's process {how}" + (f"; its last output:\n{output}" if output else "")

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while chunk := os.read(output.fileno(), 1 << 16):
                self._tail = (self._tail + chunk)[-_KEPT_BYTES:]
