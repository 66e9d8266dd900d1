"""Renders the Jinja templates in this folder."""

import math
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from croupier._library.text import visible

if TYPE_CHECKING:
    import jinja2


class PlotAxis(NamedTuple):
    """The horizontal axis of a plot of confidence intervals."""

    low: float
    high: float
    centre: float
    """The value at which a reference line is drawn."""
    ticks: list[float]

    def at(self, value: float) -> str:
        """A value's position along the axis, as a CSS percentage."""
        return f"{(value - self.low) / (self.high - self.low):.2%}"


def render(page: str, **values: object) -> str:
    return _environment().get_template(f"{page}.html.jinja").render(values)


def _axis(rows: Iterable[Any], figure: str, centre: float) -> PlotAxis:
    """An axis that spans `centre` and each row's interval of `figure`, with round ticks."""
    field = _environment().getitem
    ends = [centre, *(field(row, f"{figure}_{end}") for row in rows for end in ("low", "high"))]
    low, high = min(ends), max(ends)
    span = high - low or 1.0
    unit = 10.0 ** math.floor(math.log10(span / 5))
    step = next(unit * factor for factor in (1, 2, 5, 10, 20) if unit * factor >= span / 5)
    ticks = range(math.ceil(low / step), math.floor(high / step) + 1)
    return PlotAxis(low - span / 12, high + span / 12, centre, [tick * step for tick in ticks])


@cache
def _environment() -> "jinja2.Environment":
    import jinja2  # Jinja is slow to import, and is not needed to start playing.

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(show=format, visible=visible, axis=_axis)
    return environment
