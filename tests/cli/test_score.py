import json

import pytest

from tests.cli.command import failure_of, output_of
from tests.library.test_docs import code_blocks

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
    assert failure_of("score", file).endswith(
        'seats[0].cards[5]: there is no card "Heaven"; the nearest name is Haven'
    )
    assert failure_of("score", tmp_path / "none.json").endswith("No such file or directory")


def test_a_name_that_the_terminal_cannot_show_is_no_crash(tmp_path, monkeypatch):
    (file := tmp_path / "table.json").write_text(TABLE.replace("West", "Zoë"), "utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "Zo? copies" in output_of("score", file)
