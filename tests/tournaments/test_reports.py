import csv
import json
from html.parser import HTMLParser

import numpy as np
import pytest

from croupier._cli.tables import show, standings_table
from croupier._competitions.outcomes import GameOutcomes
from croupier._competitions.tournaments.counts import ResultCounts
from croupier._competitions.tournaments.reports import write_reports
from croupier._competitions.tournaments.sprt import Sprt


def report_of(names, games=600, **fields):
    rng = np.random.default_rng(1)
    first = rng.integers(len(names), size=games)
    second = (first + rng.integers(1, len(names), size=games)) % len(names)
    entrants = np.column_stack([first, second]).astype(np.uint16)
    points = (rng.normal(15, 3, entrants.shape) - 6 * entrants / len(names)).astype(np.int32)
    ranks = 1 + (points < points[:, ::-1]).astype(np.uint8)
    faults = 2 * ((entrants == 1) & (ranks == 2)).astype(np.uint8)
    counts = ResultCounts(len(names), 2)
    counts.add(GameOutcomes(0, entrants, points, ranks, faults))
    return {
        "format": 1,
        "game": "splendor",
        "players": 2,
        "options": {},
        "pairing": "round-robin",
        "deals": "rotated",
        "seeded": True,
        "key_commitment": "",
        "key": "",
        "games": games,
        "planned_games": 600,
        "finished": games >= 600,
        **counts.tables(names),
        **fields,
    }


class ParsedReportPage(HTMLParser):
    def __init__(self, folder, report):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        write_reports(folder, report)
        self.feed((folder / "report.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.texts.append(data)


def test_json_holds_the_report(tmp_path):
    report = report_of(["é", "a\udcff"], sprt=Sprt(0, 5, 0.05, 0.05).report())
    write_reports(tmp_path, report)
    assert json.loads((tmp_path / "standings.json").read_bytes()) == report


def test_names_stay_text_in_a_spreadsheet(tmp_path):
    formulas = ["=1+1", "+1", "-1", "@SUM(1)", " =1"]
    report = report_of([*formulas, 'a,"é"', "\t=1\n"])
    write_reports(tmp_path, report)
    text = (tmp_path / "standings.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeff")
    rows = list(csv.DictReader(text[1:].splitlines()))
    assert {row["name"] for row in rows} == {f"'{name}" for name in formulas} | {
        'a,"é"',
        r"\t=1\n",
    }
    for row, standing in zip(rows, report["standings"], strict=True):
        assert float(row["rating"]) == standing["rating"]
        assert int(row["crash"]) == standing["faults"]["crash"]


def test_names_stay_text_in_a_page_that_stands_alone(tmp_path):
    names = ["<b>", '"><script>', '" onclick="x', "{{ 1 }}"]
    page = ParsedReportPage(tmp_path, report_of(names, options={"<b>": 1}))
    assert set(names) <= set(page.texts)
    assert not {"b", "script", "link"} & set(page.tags)
    assert not {"onclick", "src", "href"} & page.attributes


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({}, ["Rotated:", "a seed that the organiser chose", "Crash"]),
        ({"games": 0}, ["not finished", "has not played", "No entrant forfeited"]),
        ({"deals": "independent", "seeded": False}, ["Independent:", "secret until the end"]),
        ({"key": "ab12", "key_commitment": "cd34"}, ["ab12", "cd34"]),
        ({"sprt": Sprt(0, 5, 0.05, 0.05).report()}, ["undecided (H0 +0 Elo, H1 +5 Elo"]),
    ],
)
def test_the_page_says_how_the_tournament_was_played(tmp_path, fields, words):
    text = "".join(ParsedReportPage(tmp_path, report_of(["a", "b"], **fields)).texts)
    assert [word for word in words if word not in text] == []


def test_the_page_plots_every_entrant_and_seat(tmp_path):
    page = ParsedReportPage(
        tmp_path, report_of([f"bot {number}" for number in range(100)], games=2000)
    )
    assert page.tags.count("circle") == 100 + 2


def test_a_report_that_cannot_be_written_leaves_the_old_files(tmp_path):
    write_reports(tmp_path, report_of(["a", "b"]))
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert set(before) == {"standings.json", "standings.csv", "report.html"}
    with pytest.raises(TypeError):
        write_reports(tmp_path, report_of(["c", "d"], seats=None))
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_the_terminal_table_is_aligned_and_holds_no_controls(capsys):
    report = report_of(["\x1b[2J\n", "宝石", "last"])
    show(standings_table(report, most=2))
    header, first, second, rest = capsys.readouterr().out.splitlines()
    assert first.split()[:2] == ["1", r"\x1b[2J\n"]
    assert len(header) == len(first) == len(second) + 2
    assert rest == "and 1 more"
    show(standings_table(report_of(["[bold]a", ":smile:", "last"])))
    names = [line.split()[1] for line in capsys.readouterr().out.splitlines()]
    assert names == ["Bot", "[bold]a", ":smile:", "last"]
