"""Whole games in Persian."""

import re

import pytest

from tests.web.match import TABLES, Match, ScriptedGame, kind_of
from tests.web.recording import NodePage
from tests.web.visitor import DESKTOP, PHONE

NAMES = ["نسرین", "داریوش هخامنشی بزرگ‌ترین", "مینا", "کاوه", "رها", "سام", "بهار"]


def check_decision(page):
    assert page["latin"] == []
    assert re.fullmatch(r"[^.]+\. .+\.", page["hint"])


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
