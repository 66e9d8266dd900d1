import json

import pytest

from tests.cli.command import output_of
from tests.library.tables import TABLES
from tests.tournaments.running import refusal_of


@pytest.fixture(scope="module")
def rows():
    return json.loads(output_of("bench", "--json", "--seconds", 0.001))


def test_bench_reports_a_json_row_for_every_game_and_player_count(rows):
    assert [(row["game"], row["players"]) for row in rows] == TABLES
    assert all(row["decisions_per_second"] > row["games_per_second"] > 0 for row in rows)


def test_a_turn_is_one_action_with_all_that_follows_from_it(rows):
    for row in rows:
        assert row["turns_per_second"] < row["decisions_per_second"]
        if row["game"] == "seven-wonders":
            turns = row["turns_per_second"] / row["games_per_second"]
            assert turns == pytest.approx(18 * row["players"], rel=0.01)


def test_bench_prints_a_table_for_people():
    header, *rows = output_of("bench", "--seconds", 0.001).splitlines()
    assert header.split() == ["game", "players", "games/s", "turns/s", "decisions/s"]
    assert [row.split()[:2] for row in rows] == [[name, str(count)] for name, count in TABLES]


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf"])
def test_bench_refuses_a_time_that_it_cannot_run_for(seconds):
    assert "--seconds" in refusal_of("bench", f"--seconds={seconds}")
