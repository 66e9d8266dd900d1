"""Whole games in Firefox.

CROUPIER_SCREENSHOTS=DIR plays each edition and module, in Chromium too, and saves pictures.
"""

import functools
import os
from pathlib import Path

import pytest

from tests.web.firefox import FIREFOX, Firefox
from tests.web.match import TABLES, Match, picks_for
from tests.web.test_truth import check_game
from tests.web.tools import require
from tests.web.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE

FOLDER = os.environ.get("CROUPIER_SCREENSHOTS")
SIZES = [DESKTOP, PHONE_ON_ITS_SIDE, SMALL_PHONE, PHONE]


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    require(FIREFOX)
    with Firefox(tmp_path_factory.mktemp("profile")) as browser:
        yield browser
        assert browser.errors == []


@pytest.mark.parametrize("name", TABLES if FOLDER else ["trading_posts", "seven-wonders"])
@pytest.mark.parametrize("program", ["firefox", "chromium"] if FOLDER else ["firefox"])
def test_a_whole_game_is_true_and_in_sight(host, client, request, program, name):
    if program == "firefox":
        visit = request.getfixturevalue("firefox").visit
    else:
        visit = functools.partial(request.getfixturevalue("visit"), animated=True)
    size = SIZES[list(TABLES).index(name) % len(SIZES)]
    match, decisions = Match(host, client, visit, TABLES[name], size=size), []
    player = match.player

    def save(moment):
        if FOLDER:
            player.hands("stillness")
            Path(FOLDER, f"{name}-{program}-{moment}.png").write_bytes(player.screenshot())

    for number, (update, legal) in enumerate(match.decisions()):
        if number == 4:
            assert match.tap_everything(update)["faults"] == []
            for piece in picks_for(legal, update.view):
                player.hands("tap", piece)
            save("choice")
            player.hands("tap", "[data-action=close]")
        decisions.append((update, legal, match.make(update.view, legal)))
    match.sees_the_result()
    save("result")
    check_game(client, match, decisions, player.hands("logLines"), player.hands("ranking"))
