"""A tournament's report as JSON, CSV, a web page and a table for the terminal."""

import csv
import io
import json
import math
import re
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple

from croupier._library.files import write_text
from croupier._tournaments.outcomes import FAULTS

Report = dict[str, Any]

_FIGURES = (
    "rating",
    "rating_low",
    "rating_high",
    "games",
    "wins",
    "score",
    "mean_points",
    "mean_rank",
)
# Controls, line breaks, overrides of the writing direction, and what UTF-8 cannot hold.
_UNSHOWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def write_reports(folder: Path, report: Report) -> None:
    """Writes standings.json, standings.csv and report.html, each whole or not at all."""
    texts = {
        "standings.json": json.dumps(report, indent=2, allow_nan=False) + "\n",
        "standings.csv": _csv(report),
        "report.html": _html(report),
    }
    for name, text in texts.items():
        write_text(folder / name, text)


def standings_text(report: Report, most: int | None = None) -> str:
    """The first `most` standings as a plain table, with no final line break."""
    standings = report["standings"]
    shown = standings[:most]
    rows = [("#", "Bot", "Elo", "±95%", "Games", "Wins", "Score", "Points", "Faults")]
    rows += [
        (
            str(place),
            _visible(standing["name"]),
            f"{standing['rating']:+z.1f}",
            f"{(standing['rating_high'] - standing['rating_low']) / 2:.1f}",
            f"{standing['games']:,}",
            f"{standing['wins']:,}",
            f"{standing['score']:.1%}",
            f"{standing['mean_points']:.1f}",
            f"{sum(standing['faults'].values()):,}",
        )
        for place, standing in enumerate(shown, 1)
    ]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [gap + cell for gap, cell in zip(gaps, row, strict=True)]
        cells[1] = row[1] + gaps[1]
        lines.append("  ".join(cells))
    if len(shown) < len(standings):
        lines.append(f"and {len(standings) - len(shown)} more")
    if sprt := report.get("sprt"):
        lines.append(f"SPRT: {_sprt_text(sprt)}")
    return "\n".join(lines)


def _sprt_text(sprt: Report) -> str:
    verdict = "undecided" if sprt["verdict"] == "undecided" else f"{sprt['verdict']} accepted"
    return (
        f"{verdict} (H0 {sprt['plan']['elo0']:+g} Elo, H1 {sprt['plan']['elo1']:+g} Elo; "
        f"LLR {sprt['llr']:z.2f}, bounds {sprt['lower']:.2f} and {sprt['upper']:.2f})"
    )


def _visible(text: str) -> str:
    return _UNSHOWABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def _width(text: str) -> int:
    return sum(
        2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1
        for letter in text
        if not unicodedata.combining(letter)
    )


def _csv(report: Report) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # Without a byte order mark, Excel does not read UTF-8.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["place", "name", *_FIGURES, *FAULTS])
    for place, standing in enumerate(report["standings"], 1):
        name = _visible(standing["name"])
        if unicodedata.normalize("NFKC", name).lstrip().startswith(("=", "+", "-", "@")):
            name = "'" + name
        figures = [round(standing[figure], 6) for figure in _FIGURES]
        faults = [standing["faults"].get(cause, 0) for cause in FAULTS]
        writer.writerow([place, name, *figures, *faults])
    return text.getvalue()


class _Axis(NamedTuple):
    low: float
    high: float
    ticks: list[float]

    def at(self, value: float) -> str:
        return f"{(value - self.low) / (self.high - self.low):.2%}"


def _axis(rows: list[Report], figure: str, centre: float) -> _Axis:
    """Spans the centre and every row's interval, with ticks at round numbers."""
    low = min([centre, *(row[f"{figure}_low"] for row in rows)])
    high = max([centre, *(row[f"{figure}_high"] for row in rows)])
    span = high - low or 1.0
    unit = 10.0 ** math.floor(math.log10(span / 5))
    step = next(unit * factor for factor in (1, 2, 5, 10, 20) if unit * factor >= span / 5)
    ticks = range(math.ceil(low / step), math.floor(high / step) + 1)
    return _Axis(low - span / 12, high + span / 12, [tick * step for tick in ticks])


def _results_by_pair(report: Report) -> dict[tuple[str, str], tuple[int, int, int]]:
    results = {}
    for pair in report["head_to_head"]:
        results[pair["name"], pair["rival"]] = (pair["wins"], pair["draws"], pair["losses"])
        results[pair["rival"], pair["name"]] = (pair["losses"], pair["draws"], pair["wins"])
    return results


def _html(report: Report) -> str:
    import jinja2  # Slow to import, and not needed to start playing.

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(show=format, visible=_visible, sprt_text=_sprt_text)
    standings = report["standings"]
    return environment.get_template("report.html.jinja").render(
        report=report,
        options=json.dumps(report["options"], ensure_ascii=False) if report["options"] else "",
        rating_axis=_axis([row for row in standings if row["games"]], "rating", 0.0),
        seat_axis=_axis(report["seats"], "score", 0.5),
        results=_results_by_pair(report),
        faulty=[row for row in standings if any(row["faults"].values())],
        causes=FAULTS,
    )
