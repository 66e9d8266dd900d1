"""The bots that an organiser enters in a competition."""

import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from croupier._competitions.conditions import require
from croupier.client._loading import STDIO_PREFIX

MAX_NAME_LENGTH = 64
COMMAND_PREFIX = "cmd:"


class EntrantKind(Enum):
    """Where an entrant's code runs, and how its decisions reach it."""

    BUILT_IN = auto()
    PYTHON = auto()
    STDIO = auto()
    LAUNCHED = auto()
    """A command that we start, and which then connects over gRPC as a remote bot does."""
    REMOTE = auto()


class Entrant(NamedTuple):
    """A bot in a competition, and the name under which it is rated."""

    bot: str
    """A built-in bot's name, `FILE.py:Class`, `stdio:COMMAND`, `cmd:COMMAND` or `remote`."""
    name: str = ""

    @property
    def kind(self) -> EntrantKind:
        if self.bot.lower() == "remote":
            return EntrantKind.REMOTE
        if self.bot.startswith(STDIO_PREFIX):
            return EntrantKind.STDIO
        if self.bot.startswith(COMMAND_PREFIX):
            return EntrantKind.LAUNCHED
        is_python = ".py:" in self.bot or self.bot.endswith(".py")
        return EntrantKind.PYTHON if is_python else EntrantKind.BUILT_IN


def check_name(name: str, what: str = "name", whose: str = "bot") -> None:
    printable = all(unicodedata.category(char) not in ("Cc", "Cs", "Zl", "Zp") for char in name)
    require(
        printable and len(name) <= MAX_NAME_LENGTH,
        f"a {whose}'s {what} is one line of at most {MAX_NAME_LENGTH} characters",
    )
