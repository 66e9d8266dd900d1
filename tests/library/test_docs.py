import doctest
import itertools
import json
import re
import struct
from pathlib import Path

import pytest

import croupier
from tests.library.tables import MODULES, all_views, finished_game
from tests.library.test_records import SCHEMA

DOCS = Path(__file__).parents[2] / "docs"
WORD = 2**32


def code_blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def test_the_librarys_examples_run_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "\n".join([croupier.__doc__, *code_blocks("bot-authors/library.md", "pycon")])
    examples = doctest.DocTestParser().get_doctest(text, {}, "library.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert failed == 0
    assert attempted > 20


def test_the_component_examples_run_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (nobles,) = code_blocks("players/components.md", "csv")
    Path("nobles.csv").write_text(nobles, encoding="utf-8")
    text = "\n".join(code_blocks("players/components.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "components.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert failed == 0
    assert attempted > 3


def test_the_examples_of_positions_run_as_shown():
    text = "\n".join(code_blocks("bot-authors/positions.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "positions.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 5) == (0, True)
    splendor, wonders, _ = code_blocks("bot-authors/positions.md", "json")
    assert croupier.from_position(splendor).scores == [3, 0]
    view = croupier.from_position(wonders).view(0)
    assert (view.seven_wonders.turn, view.to_move) == (3, [0, 2])


def test_the_examples_of_analysis_run_as_shown(server, capsys):
    text = "\n".join(code_blocks("players/bots.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "bots.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 5) == (0, True)
    game = finished_game(target=3)
    exec(*code_blocks("players/bots.md", "python"), {"address": server.address, "game": game})
    number, said = capsys.readouterr().out.split(" ", 1)
    assert said.startswith(game.moves[int(number) - 1][1])


def test_the_example_record_replays():
    (record,) = code_blocks("bot-authors/records.md", "json")
    assert json.loads(croupier.loads(record).dumps()) == json.loads(record)


def chacha20_words(key):
    """The key stream of RFC 8439, with the nonce and the first counter zero."""
    columns = [(i, 4 + i, 8 + i, 12 + i) for i in range(4)]
    diagonals = [(i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4) for i in range(4)]
    for counter in itertools.count():
        start = [*struct.unpack("<12I", b"expand 32-byte k" + key), counter, 0, 0, 0]
        x = start.copy()
        for a, b, c, d in (columns + diagonals) * 10:
            for p, q, r, turn in ((a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)):
                x[p] = (x[p] + x[q]) % WORD
                x[r] ^= x[p]
                x[r] = (x[r] << turn | x[r] >> 32 - turn) % WORD
        yield from ((old + new) % WORD for old, new in zip(start, x, strict=True))


@pytest.mark.parametrize(
    ("seed", "players", "variant"),
    [
        *itertools.product([0, 7, 2**64 - 1, 3**160], [2, 3, 4], [None]),
        *itertools.product([7], [2, 4], [*MODULES, "marvel"]),
    ],
)
def test_the_documented_shuffle_gives_the_engines_deal(seed, players, variant):
    (source,) = code_blocks("bot-authors/records.md", "python")
    documented = {}
    exec(source, documented)
    deal = documented["splendor_deal"](chacha20_words(seed.to_bytes(32, "big")), players, variant)
    name = "splendor-marvel" if variant == "marvel" else "splendor"
    options = {"modules": [variant]} if variant in MODULES else {}
    dealt = croupier.new_game(name, players, deal=deal, **options)
    SCHEMA.validate(json.loads(dealt.dumps()))
    seeded = croupier.new_game(
        name, players, seed=seed if seed < 2**64 else f"{seed:064x}", **options
    )
    while not seeded.is_over:
        assert all_views(dealt) == all_views(seeded)
        seat = seeded.to_move[0]
        move = seeded.bot_move(seat, seed=0)
        seeded.play(seat, move)
        dealt.play(seat, move)
