"""Shows a seat's game in a terminal, and asks for its moves."""

import contextlib

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from croupier import _core
from croupier._library.errors import IllegalMove
from croupier.client import Seat
from croupier.v1.session_pb2 import Update

with contextlib.suppress(ImportError):
    import readline  # noqa: F401  Importing readline gives input() line editing.

_HELP = 'Type a move or its number, "?" to list the moves, "hint", "resign", or "quit".'


class TerminalTable:
    """Lets a person play one seat of a session in the terminal."""

    def __init__(self, seat: Seat, coloured: bool) -> None:
        self._seat = seat
        self._coloured = coloured
        self._names: list[str] = []

    def play(self) -> bool:
        """Plays until the game ends (True) or the player leaves (False)."""
        print(_HELP)
        next_decision = 0
        for update in self._seat.watch():
            self._narrate(update)
            view = update.view
            if view.HasField("result"):
                self._draw(update)
            elif update.legal_moves and view.decision >= next_decision:
                if self._seat.number in view.conceded:
                    continue
                self._draw(update)
                if not (played := self._ask(update)):
                    return False
                next_decision = played.view.decision
        return True

    def _narrate(self, update: Update) -> None:
        if update.HasField("session"):
            self._names = [seat.name or f"bot {seat.seat}" for seat in update.session.seats]
        view = update.view.SerializeToString()
        for event in update.events:
            if line := _core.narrate(event.SerializeToString(), view, self._names):
                print(line)

    def _draw(self, update: Update) -> None:
        print(f"\n{_core.draw(update.view.SerializeToString(), self._names, self._coloured)}\n")

    def _ask(self, update: Update) -> Update | None:
        numbered = {str(number): move.text for number, move in enumerate(update.legal_moves, 1)}
        while True:
            try:
                answer = input("Your move (? lists them): ").strip()
            except EOFError:
                return None
            if answer.lower() in ("quit", "q", "exit"):
                return None
            if answer.lower() in ("", "?", "help"):
                moves = (Text(f"{number:>2}. {text}") for number, text in numbered.items())
                Console().print(Columns(moves, padding=(0, 2), equal=True, column_first=True))
                print(_HELP)
                continue
            if answer.lower() == "hint":
                hint = self._seat.hint()
                print(f"{hint.move}: {hint.reason}")
                continue
            try:
                return self._seat.play(numbered.get(answer, answer))
            except IllegalMove as refusal:
                print(f"No: {refusal}.")
