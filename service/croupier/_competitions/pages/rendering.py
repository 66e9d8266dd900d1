"""What the web pages of tournaments and ladders share."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from croupier._library.text import visible

if TYPE_CHECKING:
    import jinja2


class PlotAxis(NamedTuple):
    low: float
    high: float
    ticks: list[float]

    def at(self, value: float) -> str:
        return f"{(value - self.low) / (self.high - self.low):.2%}"


def axis(values: Sequence[float]) -> PlotAxis:
    """Spans them all, with ticks at round numbers."""
    low, high = min(values), max(values)
    span = high - low or 1.0
    unit = 10.0 ** math.floor(math.log10(span / 5))
    step = next(unit * factor for factor in (1, 2, 5, 10, 20) if unit * factor >= span / 5)
    ticks = range(math.ceil(low / step), math.floor(high / step) + 1)
    return PlotAxis(low - span / 12, high + span / 12, [tick * step for tick in ticks])


@cache
def template(name: str) -> "jinja2.Template":
    import jinja2  # Slow to import, and not needed to start playing.

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(show=format, visible=visible)
    return environment.get_template(name)
