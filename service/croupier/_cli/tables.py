"""Tables for a terminal or a pipe."""

import sys
from collections.abc import Iterable, Sequence
from typing import Any

from rich.console import Console, Group
from rich.table import Column, Table
from rich.text import Text

from croupier._library.text import visible

_WIDTH_OF_A_PIPE = 1000


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], left: Sequence[str]) -> Table:
    """The columns in `left` are text, and give way in a narrow terminal. The rest are figures."""
    columns = (
        Column(heading, overflow="fold")
        if heading in left
        else Column(heading, justify="right", no_wrap=True)
        for heading in headings
    )
    drawn = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        drawn.add_row(*(Text(visible(cell)) for cell in row))  # As text, which is never markup.
    return drawn


def show(drawn: Table | Group) -> None:
    Console(width=None if sys.stdout.isatty() else _WIDTH_OF_A_PIPE).print(drawn)


def interval_heading() -> str:
    return "±95%" if "±".encode(sys.stdout.encoding or "utf-8", "ignore") else "+/-95%"


def standings_table(report: dict[str, Any], most: int | None = None) -> Group:
    from croupier._competitions.tournaments.reports import sprt_text  # Slow to import.

    standings = report["standings"]
    is_timed = any(standing.get("mean_seconds") for standing in standings)
    rows = [
        (
            str(place),
            standing["name"],
            f"{standing['rating']:+z.1f}",
            f"{(standing['rating_high'] - standing['rating_low']) / 2:.1f}",
            f"{standing['games']:,}",
            f"{standing['wins']:,}",
            f"{standing['score']:.1%}",
            f"{standing['mean_points']:.1f}",
            *[f"{standing.get('mean_seconds', 0):.2f}"] * is_timed,
            f"{sum(standing['faults'].values()):,}",
        )
        for place, standing in enumerate(standings[:most], 1)
    ]
    headings = ["#", "Bot", "Elo", interval_heading(), "Games", "Wins", "Score", "Points"]
    notes = [f"and {len(standings) - len(rows)} more"] if len(rows) < len(standings) else []
    notes += [f"SPRT: {sprt_text(sprt)}"] if (sprt := report.get("sprt")) else []
    drawn = table([*headings, *["Seconds"] * is_timed, "Faults"], rows, left=["Bot"])
    return Group(drawn, *map(Text, notes))
