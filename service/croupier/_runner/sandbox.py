"""Decides what a submitted bot may see, and runs its commands in `_core.Sandbox`."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from croupier import _core
from croupier._library.child import BotFault, LoggedProcess
from croupier._library.errors import InvalidSetup

_MOST_OUTPUT_BYTES = 10 << 20
_KEPT_OUTPUT = 16_000
_SECONDS_ASLEEP_PER_GAME = 5
"""Sleep is not charged, so without this limit a bot could occupy a runner for nothing."""
# /usr/src and /usr/local/{src,etc,var} are left out, as people keep projects and data there.
_SYSTEM_FILES = """
    bin sbin lib* usr/bin usr/sbin usr/lib* usr/include usr/share usr/*-linux-*
    usr/local/bin usr/local/lib* usr/local/include usr/local/share usr/local/go
    etc/ld.so.cache etc/localtime etc/os-release etc/passwd etc/group etc/nsswitch.conf
    etc/ssl/openssl.cnf etc/crypto-policies etc/java* etc/python3* etc/perl
    dev/zero dev/random dev/urandom proc/cpuinfo proc/meminfo sys/devices/system/cpu
"""
_SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin", "/usr/local/go/bin"]


class SandboxSettings(NamedTuple):
    """The fields are described in `core_rs/programs/src/sandbox/mod.rs`."""

    command: str
    folder: Path
    environment: list[tuple[str, str]]
    readable: list[Path]
    writable: list[Path]
    memory_bytes: int
    disk_bytes: int


class SandboxedProcess(LoggedProcess):
    """A submitted bot's command, with all the processes that it starts."""

    def __init__(
        self, settings: SandboxSettings, to_program: tuple[int, int], output: int | None
    ) -> None:
        """With no pipe for `output`, the standard output is logged like the standard error."""
        self.log = ""
        """The end of what the command has printed."""
        self._settings, self._to_program, self._output = settings, to_program, output
        self._printed = 0
        super().__init__(self._keep)

    @property
    def violation(self) -> str | None:
        return self._sandbox.violation

    def clock(self) -> _core.BotClock:
        return self._sandbox.clock(_SECONDS_ASLEEP_PER_GAME)

    def has_ended(self, within_seconds: float = 0) -> bool:
        return self._sandbox.has_ended(within_seconds)

    def end_after(self, fault: BotFault) -> BotFault:
        ended = super().end_after(fault)
        return BotFault("crash", self.end()) if self.violation else ended

    def stop(self, violation: str | None = None) -> None:
        self._sandbox.stop(violation)

    def wait_if_killed(self, stopping: threading.Event) -> None:
        """Whatever stops a runner may signal its bots a moment earlier. So before a bot that a
        signal has killed is blamed, the runner is given time to end its streams."""
        signals = (signal.SIGTERM, signal.SIGKILL)
        if any(self.status in (-number, 128 + number) for number in signals):
            stopping.wait(1)

    def _start(self, log_pipe: int) -> None:
        output = log_pipe if self._output is None else self._output
        self._sandbox = _core.Sandbox(self._settings, self._to_program, output, log_pipe)

    def _kill(self) -> int | None:
        self._sandbox.stop()
        while not self.has_ended(60):
            pass
        return self._sandbox.status

    def how_it_ended(self) -> str:
        # The shell reports a command that a signal has ended as 128 plus that signal.
        if self.status in (-signal.SIGXFSZ, 128 + signal.SIGXFSZ) and not self.violation:
            return f"was stopped, as it used over {self._settings.disk_bytes >> 20} MB of disk"
        return f"was stopped, as {self.violation}" if self.violation else super().how_it_ended()

    def _keep(self, text: str) -> None:
        self.log, self._printed = (self.log + text)[-_KEPT_OUTPUT:], self._printed + len(text)
        if self._printed > _MOST_OUTPUT_BYTES:
            self.stop(f"it printed over {_MOST_OUTPUT_BYTES >> 20} MB")


class Sandboxes:
    """Makes the sandboxes of one runner. `work` is the folder for builds and scratch folders."""

    def __init__(self, work: Path, runtimes: Sequence[Path]) -> None:
        self.work = work
        system = (path for pattern in _SYSTEM_FILES.split() for path in Path("/").glob(pattern))
        self._readable = [*system, *runtimes]
        self._path = os.pathsep.join([*(str(each / "bin") for each in runtimes), *_SYSTEM_PATH])

    @contextmanager
    def settings(
        self, command: str, folder: Path, memory_mb: int, disk_mb: int, is_build: bool = False
    ) -> Iterator[SandboxSettings]:
        """A sandbox with a scratch folder that lasts for the block. Only a build may change
        `folder`."""
        scratch = Path(tempfile.mkdtemp(prefix="scratch-", dir=self.work))
        environment = dict.fromkeys(["HOME", "TMPDIR"], str(scratch))
        environment |= {"PATH": self._path, "LANG": "C.UTF-8", "PYTHONUNBUFFERED": "1"}
        # Numeric libraries would start a thread for each core, whose idle spinning is charged.
        environment |= dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1")
        readable, writable = [*self._readable, folder], [scratch, *[folder] * is_build]
        try:
            yield SandboxSettings(
                command,
                folder,
                [*environment.items()],
                readable,
                writable,
                memory_mb << 20,
                disk_mb << 20,
            )
        finally:
            remove_folder(scratch)

    def check(self) -> None:
        """Raises `InvalidSetup` unless a sandbox works here, and hides other bots' folders."""
        if sys.platform != "linux":
            raise InvalidSetup("a runner needs Linux for its sandbox, and runs no bot without one")
        own, rivals = self.work / "check", self.work / "rival"
        own.mkdir()
        rivals.write_text("readable\n")
        command = 'read -r seen <../rival; echo "rival: ${seen:-hidden}"'
        try:
            with self.settings(command, own, 64, 1) as settings:
                output = run_to_end(settings, 60, lambda: False).log
        except OSError as error:
            raise InvalidSetup(f"no sandbox can be had here, so no bot is run: {error}") from None
        finally:
            own.rmdir()
            rivals.unlink()
        if "rival: readable" in output:
            raise InvalidSetup(
                f"bots could read {self.work}; choose a --work outside every runtime"
            )
        if "rival: hidden" not in output:
            raise InvalidSetup(
                f"the sandbox cannot run /bin/sh, so no bot is run: {output.strip()}"
            )


def run_to_end(
    settings: SandboxSettings, seconds: float, is_abandoned: Callable[[], bool]
) -> SandboxedProcess:
    """Runs a command with no input. It is stopped after `seconds`, not counting waits for a
    core."""
    to_program = os.pipe()
    try:
        process = SandboxedProcess(settings, to_program, None)
    finally:
        for end in to_program:
            os.close(end)
    clock = process.clock()
    while not (process.has_ended(0.05) or is_abandoned()):
        if clock.overrun(0.05, seconds, None) is not None:
            process.stop(f"it took over {seconds:g} s")
    process.end()
    return process


def remove_folder(folder: Path) -> None:
    try:
        folder.rmdir()
    except OSError:
        # A bot can make folders that are unreadable, or deeper than `shutil.rmtree` can follow.
        command = ["/bin/sh", "-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', str(folder)]
        subprocess.run(command, stderr=subprocess.DEVNULL, check=False)
