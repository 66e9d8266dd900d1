"""The page in Persian, and the words that it has for the server's causes."""

import json
import re

import pytest

from croupier import _core
from croupier._hosting.refusal import Reason
from tests.servers import ROOT
from tests.web.match import TABLES, Match, ScriptedGame, kind_of
from tests.web.recording import NodePage
from tests.web.visitor import DESKTOP, PHONE

NAMES = ["نسرین", "داریوش هخامنشی بزرگ‌ترین", "مینا", "کاوه", "رها", "سام", "بهار"]
# Parameters whose values are English text or move notation, which a translation must not use.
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


def check_decision(page):
    assert page["latin"] == []
    assert re.fullmatch(r"★ [^.]+\. .+\.", page["hint"])


def check_pieces(pieces):
    assert pieces
    assert [piece for piece, said in pieces.items() if said["latin"]] == []
    assert [piece for piece, said in pieces.items() if not said["words"].endswith(".")] == []


@pytest.fixture(scope="module")
def node_page(host, tmp_path_factory):
    with NodePage(host, "fa", tmp_path_factory.mktemp("replay")) as page:
        yield page


@pytest.mark.parametrize("name", TABLES)
def test_a_whole_game_with_a_hint_at_every_decision_has_no_english(client, node_page, name):
    decisions, ending = node_page.replay(ScriptedGame(client, TABLES[name], NAMES))
    for _, _, page in decisions:
        check_decision(page)
        assert [text for text in page["refusals"] if re.search("[A-Za-z]", text)] == []
    check_pieces(ending["pieces"])
    assert ending["rules"] == {"hasPictures": True, "latin": []}


@pytest.mark.parametrize("name", TABLES)
def test_in_a_browser_each_kind_of_move_is_in_sight_with_its_hint(host, client, visit, name):
    """The browser makes the first move of each kind, and every eighth move as the board fills."""
    size = [PHONE, DESKTOP][list(TABLES).index(name) % 2]
    match, kinds = Match(host, client, visit, TABLES[name], NAMES, language="fa", size=size), set()
    for number, (update, legal) in enumerate(match.decisions()):
        if (kind := kind_of(legal, update.view)) in kinds and number % 8:
            match.seat.play(legal.text)
        else:
            kinds.add(kind)
            check_decision(match.make(update.view, legal, with_hint=True))
    match.sees_the_result()

    player = match.player
    if name in ("splendor", "seven-wonders"):
        check_pieces(player.hands("readPieces"))
    if size == PHONE:
        player.act("more")
    player.act("rules")
    player.sees("[data-rules] .exhibit")
    assert player.hands("latinWords") == []
