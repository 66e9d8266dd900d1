"""Shows a tournament's progress on standard error: live standings in a terminal, or plain lines."""

import sys
import time
from datetime import timedelta

from rich.console import Console, Group
from rich.live import Live
from rich.progress_bar import ProgressBar

from croupier._cli.tables import standings_table
from croupier._competitions.driver import PeriodicTask
from croupier._competitions.tournaments.tournament import Tournament


class ProgressDisplay:
    """Shows how many of a tournament's games are played, and in a terminal also the standings."""

    def __init__(self, tournament: Tournament, planned: int) -> None:
        self._tournament = tournament
        self._planned = planned
        self._first = tournament.games
        self._started = time.monotonic()
        self._live = None
        if sys.stderr.isatty():
            self._live = Live(console=Console(stderr=True), auto_refresh=False, transient=True)
            self._live.start()
        self.task = PeriodicTask(0.5 if self._live else 10, self._show)

    def _show(self) -> None:
        games, rate = self._tournament.games, self._rate()
        left = timedelta(seconds=round((self._planned - games) / rate)) if rate else "?"
        line = f"{games:,} of {self._planned:,} games, {rate:,.0f} a second, {left} left"
        if self._live:
            standings = standings_table(self._tournament.report(), most=10)
            bar = ProgressBar(self._planned, games, width=len(line))
            self._live.update(Group(line, bar, "", standings), refresh=True)
        else:
            print(line, file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._live:
            self._live.stop()
        played, seconds = self._tournament.games - self._first, time.monotonic() - self._started
        line = f"Played {played:,} games in {seconds:.1f} s, {self._rate():,.0f} a second."
        print(line, file=sys.stderr, flush=True)

    def _rate(self) -> float:
        return (self._tournament.games - self._first) / (time.monotonic() - self._started)
