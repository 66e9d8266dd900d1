"""The tables that commands print, to a terminal or to a pipe."""

import re
import sys
from collections.abc import Container, Iterable, Sequence
from typing import Any, Literal

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from croupier._library.text import visible

_WIDTH_OF_A_PIPE = 1_000_000


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], left: Container[str]) -> Table:
    """A table whose columns are aligned right, unless their heading is in `left`.
    Cells are never read as markup, and in a narrow terminal they wrap instead of being cut."""
    drawn = Table(box=None, pad_edge=False)
    for heading in headings:
        justify: Literal["left", "right"] = "left" if heading in left else "right"
        drawn.add_column(Text(visible(heading)), justify=justify, overflow="fold")
    for row in rows:
        drawn.add_row(*(Text(visible(cell)) for cell in row))
    return drawn


def show(drawn: RenderableType) -> None:
    """Prints to standard output. Lines that go to a pipe are never wrapped or padded at the end."""
    console = Console(width=None if sys.stdout.isatty() else _WIDTH_OF_A_PIPE)
    with console.capture() as captured:
        console.print(drawn)
    print(re.sub(" +\n", "\n", captured.get()), end="")


def printable(name: str) -> str:
    """Replaces each control character of a name with "?", so that it cannot drive a terminal."""
    return re.sub("[\x00-\x1f\x7f-\x9f]", "?", name)


def interval_heading() -> str:
    return "±95%" if "±".encode(sys.stdout.encoding or "utf-8", "ignore") else "+/-95%"


def standings_table(report: dict[str, Any], most: int | None = None) -> Group:
    # The import is here because it loads NumPy, which most commands do not need.
    from croupier._competitions.tournaments.reports import sprt_text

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
