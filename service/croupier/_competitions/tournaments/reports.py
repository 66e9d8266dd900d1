"""A tournament's report as JSON, CSV and a web page."""

import io
import json
from pathlib import Path
from typing import Any

from croupier._competitions.outcomes import FAULTS
from croupier._competitions.pages.rendering import render
from croupier._competitions.spreadsheet import SpreadsheetWriter
from croupier._library.files import write_text

ReportFields = dict[str, Any]
"""The fields of a `croupier.v1.TournamentReport`, as a dict."""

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


def write_reports(folder: Path, report: ReportFields) -> None:
    """Writes standings.json, standings.csv and report.html, each atomically."""
    texts = {
        "standings.json": json.dumps(report, indent=2, allow_nan=False) + "\n",
        "standings.csv": _csv(report),
        "report.html": _html(report),
    }
    for name, text in texts.items():
        write_text(folder / name, text)


def sprt_text(sprt: ReportFields) -> str:
    verdict = "undecided" if sprt["verdict"] == "undecided" else f"{sprt['verdict']} accepted"
    return (
        f"{verdict} (H0 {sprt['plan']['elo0']:+g} Elo, H1 {sprt['plan']['elo1']:+g} Elo; "
        f"LLR {sprt['llr']:z.2f}, bounds {sprt['lower']:.2f} and {sprt['upper']:.2f})"
    )


def _csv(report: ReportFields) -> str:
    text = io.StringIO()
    sheet = SpreadsheetWriter(text, ["place", "name", *_FIGURES, *FAULTS, "mean_seconds"])
    for place, standing in enumerate(report["standings"], 1):
        figures = [round(standing[figure], 6) for figure in _FIGURES]
        faults = [standing["faults"].get(cause, 0) for cause in FAULTS]
        sheet.write([[place, standing["name"], *figures, *faults, standing.get("mean_seconds")]])
    return text.getvalue()


def _html(report: ReportFields) -> str:
    results = {}
    for pair in report["head_to_head"]:
        results[pair["name"], pair["rival"]] = (pair["wins"], pair["draws"], pair["losses"])
        results[pair["rival"], pair["name"]] = (pair["losses"], pair["draws"], pair["wins"])
    return render(
        "tournament",
        report=report,
        sprt_text=sprt_text,
        options=json.dumps(report["options"], ensure_ascii=False) if report["options"] else "",
        results=results,
        faulty=[row for row in report["standings"] if any(row["faults"].values())],
        causes=FAULTS,
    )
