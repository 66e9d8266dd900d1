"""The page in Persian, and the words that it has for the server's causes."""

import json
import re

import pytest

from croupier import _core
from croupier._hosting.refusal import Reason
from tests.servers import ROOT
from tests.web.match import TABLES, Match
from tests.web.visitor import DESKTOP, PHONE

NAMES = ["نسرین", "داریوش هخامنشی بزرگ‌ترین", "مینا", "کاوه", "رها", "سام", "بهار"]
# These parameters hold English, or notation.
UNWORDED = {"detail", "effects", "examples", "expected", "legend", "manner", "place"}


def words_of(*tables):
    folder = ROOT / "clients/web/src/causes"
    read = (json.loads((folder / f"{table}.json").read_text()) for table in tables)
    return {code: pair for table in read for code, pair in table.items()}


def parameters(text):
    return set(re.findall(r"\{(\w+)\}", text))


def check_pair(code, pair, known):
    english, persian = pair
    assert re.search("[a-z]", english), code
    assert re.search("[آ-ی]", persian), code
    assert not re.search("[A-Za-z0-9]", re.sub(r"\{\w+\}", "", persian)), code
    assert parameters(english) == parameters(persian) <= known - UNWORDED, code


def test_every_cause_has_words_in_both_languages():
    engines = {code: english for _, listed in _core.wordings() for code, english in listed}
    pages = words_of("sessions", "shared", "splendor", "seven-wonders")
    assert pages.keys() == engines.keys()
    for code, pair in pages.items():
        check_pair(code, pair, parameters(engines[code]))


def test_every_reason_has_words_in_both_languages():
    errors = (
        (ROOT / "docs/site-developers/api.md")
        .read_text()
        .partition("## Errors")[2]
        .partition("\n## ")[0]
    )
    rows = [row.split("|")[2] for row in errors.splitlines() if row.startswith("| `")]
    documented = set(re.findall(r"`(\w+)`", "".join(rows)))
    pages = words_of("reasons")
    assert pages.keys() == documented >= {reason.name for reason in Reason}
    for reason, pair in pages.items():
        check_pair(reason, pair, set())


@pytest.mark.parametrize("name", TABLES)
def test_a_whole_game_with_a_hint_at_every_decision_has_no_english(host, client, visit, name):
    size = [PHONE, DESKTOP][list(TABLES).index(name) % 2]
    match = Match(host, client, visit, TABLES[name], NAMES, language="fa", size=size)
    player = match.player
    for update, legal in match.decisions():
        seen = match.make(update.view, legal, with_hint=True)
        assert seen["latin"] == []
        assert re.fullmatch(r"★ [^.]+\. .+\.", seen["hint"])

    player.sees("[data-result]")
    pieces = player.hands("readPieces")
    assert [piece for piece, said in pieces.items() if said["latin"]] == []
    assert [piece for piece, said in pieces.items() if not said["words"].endswith(".")] == []
    if size == PHONE:
        player.act("more")
    player.act("rules")
    player.sees("[data-rules] .exhibit")
    assert player.hands("latinWords") == []
