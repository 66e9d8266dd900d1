"""Starts and ends a `stdio:` bot's program. `_core.Program` exchanges the lines with it."""

import os
import shlex
from collections.abc import Callable
from typing import Generic, TypeVar

from croupier import _core
from croupier._library.child import BotFault, ChildProcess, LoggedProcess
from croupier._library.errors import InvalidSetup

Process = TypeVar("Process", bound=LoggedProcess)


class RunningProgram(Generic[Process]):
    """A `stdio:` bot's process, and the exchange of lines with it."""

    def __init__(self, start: Callable[[tuple[int, int], int], Process]) -> None:
        """`start` gets both ends of the pipe to the program's input, and the pipe for its
        output."""
        to_program, from_program = os.pipe(), os.pipe()
        try:
            self.process = start(to_program, from_program[1])
            self.lines = _core.Program(to_program, from_program[0], self.process.clock())
        finally:
            for end in (*to_program, *from_program):
                os.close(end)

    def end_after(self, fault: tuple[str, str]) -> BotFault:
        return self.process.end_after(BotFault(*fault))

    def close(self, grace_seconds: float = 0.5) -> None:
        """Ends the program's input, and kills the program if it does not end by itself."""
        self.process.end(grace_seconds if self.lines.close() else 0)


TrustedProgram = RunningProgram[ChildProcess]


def words_of(command: str) -> list[str]:
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise InvalidSetup(f"cannot read the command {command!r}: {error}") from None
    if not words:
        raise InvalidSetup("the command is empty")
    return words


def launch(command: str, log: Callable[[str], object]) -> TrustedProgram:
    """Starts a trusted program, with no shell."""
    words = words_of(command)
    try:
        return RunningProgram(
            lambda to_program, output: ChildProcess(words, {}, log, stdio=(to_program[0], output))
        )
    except OSError as error:
        raise InvalidSetup(f"{words[0]}: {error.strerror}") from None


def wait_until_ready(program: TrustedProgram, command: str, seconds: float) -> str | None:
    """Waits for a program to load. If it fails to, ends it and returns the reason."""
    if not (fault := program.lines.wait_until_ready(seconds)):
        return None
    program.end_after(fault)
    status = program.process.status
    ended = f"{words_of(command)[0]} ended at once, with status {status}"
    return fault[1] if status is None else ended
