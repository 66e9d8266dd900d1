"""A tournament's progress on standard error: live standings in a terminal, else plain lines."""

import shutil
import sys
import time
from datetime import timedelta

from croupier._tournaments.results.reports import standings_text
from croupier._tournaments.tournament import Tournament


class Progress:
    def __init__(self, tournament: Tournament, planned: int) -> None:
        self._tournament = tournament
        self._planned = planned
        self._first = tournament.games
        self._started = time.monotonic()
        self._live = sys.stderr.isatty()
        self._due = self._started + (0.5 if self._live else 10)
        self._lines_shown = 0

    def show(self) -> None:
        if (now := time.monotonic()) < self._due:
            return
        games, rate = self._tournament.games, self._rate()
        left = timedelta(seconds=round((self._planned - games) / rate)) if rate else "?"
        lines = [f"{games:,} of {self._planned:,} games, {rate:,.0f} a second, {left} left"]
        if self._live:
            width, height = shutil.get_terminal_size()
            lines += standings_text(self._tournament.report(), most=10).splitlines()
            lines = [line[: width - 1] for line in lines[: height - 1]]
        self._replace(lines)
        # The standings of a large field take a while, and must not slow the games.
        self._due = now + max(0.5 if self._live else 10, 20 * (time.monotonic() - now))

    def close(self) -> None:
        played, seconds = self._tournament.games - self._first, time.monotonic() - self._started
        self._replace(
            [f"Played {played:,} games in {seconds:.1f} s, {self._rate():,.0f} a second."]
        )

    def _rate(self) -> float:
        return (self._tournament.games - self._first) / (time.monotonic() - self._started)

    def _replace(self, lines: list[str]) -> None:
        erase = f"\x1b[{self._lines_shown}F\x1b[J" if self._lines_shown else ""
        print(erase + "\n".join(lines), file=sys.stderr, flush=True)
        self._lines_shown = len(lines) if self._live else 0
