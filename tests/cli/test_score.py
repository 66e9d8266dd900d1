import json
import re

import pytest

from tests.cli.command import output_of
from tests.library.test_docs import code_blocks
from tests.tournaments.running import apart, refusal_of

TABLE = code_blocks("bot-authors/positions.md", "json")[-1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_manuals_table_gets_the_manuals_sheet(tmp_path, encoding):
    (file := tmp_path / "table.json").write_text(TABLE, encoding, newline="\r\n")
    (session,) = code_blocks("bot-authors/positions.md", "console")
    assert output_of("score", file) == session.partition("\n")[2]


def test_json_has_each_seats_categories_and_a_name_cannot_drive_the_terminal(tmp_path):
    (file := tmp_path / "table.json").write_text(TABLE.replace("West", "\\u001b[2JWest"))
    west = json.loads(output_of("score", file, "--json"))["seats"][2]
    assert (west["name"], west["total"], west["rank"]) == ("\x1b[2JWest", 21, 2)
    assert (west["categories"]["guilds"], west["note"]) == (2, "copies the Spies Guild")
    assert "?[2JWest copies" in output_of("score", file)


def test_a_bad_file_gets_one_message(tmp_path):
    (file := tmp_path / "table.json").write_text(TABLE.replace("Haven", "Heaven"))
    assert refusal_of("score", file).endswith(
        'seats[0].cards[5]: there is no card "Heaven"; the nearest name is Haven'
    )
    assert refusal_of("score", tmp_path / "none.json").endswith("No such file or directory")


def test_a_name_that_the_terminal_cannot_show_is_no_crash(tmp_path, monkeypatch):
    (file := tmp_path / "table.json").write_text(TABLE.replace("West", "Zoë"), "utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    status, output, errors = apart("score", file)
    assert (status, errors) == (0, "")
    assert "Zo? copies" in output


def test_a_piped_sheet_neither_wraps_a_long_name_nor_reads_it_as_markup(tmp_path):
    name = "[bold]:smile: " + "x" * 50
    (file := tmp_path / "table.json").write_text(re.sub("North|East|West", name, TABLE))
    assert output_of("score", file).splitlines()[0].count(name) == 3
