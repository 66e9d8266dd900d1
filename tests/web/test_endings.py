"""The page reports clocks, outages and results correctly."""

import pytest
from playwright.sync_api import expect

import croupier
from croupier.client import Clock
from tests.web.match import SMALL_CITIES, seated
from tests.web.tools import LastingServer
from tests.web.visitor import PHONE

# Holds a watch's messages back while `window.cut` waits, as a broken connection does.
CUTTABLE = """
window.WebSocket = class extends WebSocket {
  set onmessage(receive) {
    super.onmessage = async (event) => {
      await window.cut;
      receive?.(event);
    };
  }
};
"""
CUT = "() => { window.cut = new Promise((resolve) => (window.mend = resolve)); }"
MEND_AFTER = "(ms) => { const now = Date.now; Date.now = () => now() + ms; mend(); }"


def reasons(player):
    player.sees("[data-result]")
    lines = player.page.locator("[data-result] .reasons li").all_inner_texts()
    return [line.replace("\u2068", "").replace("\u2069", "") for line in lines]


def test_a_loss_on_time_names_who_ran_out_also_in_the_review(host, client, visit):
    session = client.create_session("splendor", 2, clock=Clock(per_move=0.1, forfeit=True)).id
    player, _ = seated(host, client, visit, session, size=PHONE)
    assert reasons(player) == [
        "north ran out of time.",
        "south stayed in the game longer than north, and so ranks higher.",
    ]
    player.reads("[data-result] h2", "south wins")
    assert player.page.locator(".clock").count() == 0
    assert player.hands("outOfSight", [".status", ".reasons"]) == []
    player.act("review", "last", "more")
    player.reads(".reasons", "north ran out of time.")


def test_an_update_that_comes_late_shows_the_time_that_is_truly_left(host, client, visit):
    session = client.create_session("splendor", 2, clock=Clock(per_move=1800)).id
    player, (north, south) = seated(host, client, visit, session)
    player.context.add_init_script(CUTTABLE)
    north.play("take WUG")
    player.page.reload()
    player.reads(".log", "north took")
    player.page.evaluate(CUT)
    south.play("take RR")
    player.page.evaluate(MEND_AFTER, 15 * 60_000)
    player.sees(".bar.mine")
    minutes, seconds = map(int, player.page.inner_text(".bar .clock").split(":"))
    assert minutes + seconds / 60 == pytest.approx(15, abs=1)


def test_a_city_outranks_more_prestige_and_the_page_says_so(host, client, visit):
    cities = SMALL_CITIES.replace("1,0,0,0,0,0", "1,0,0,0,0,1")
    options = {"modules": ["cities"], "cities": cities}
    cards = client.list_games()[0].catalogue.splendor.cards
    onyx = next(card.id for card in cards if card.points == 1 and card.bonus == 5)
    diamond = next(card.id for card in cards if card.points == 5 and card.bonus == 1)
    seats = [{"cards": [diamond]}, {"cards": [onyx]}]
    position = {"game": "splendor", "options": options, "to_move": 1, "seats": seats}
    player, (_, south) = seated(host, client, visit, client.create_session(position=position).id)
    for move in ("take WUG", "city 1"):
        south.play(move)
    assert reasons(player) == ["south has a city, and so ranks above north, who has none."]


def test_the_gauntlet_outranks_more_points_and_the_page_says_so(host, client, visit):
    cards = croupier.new_game("splendor-marvel", 2).catalogue().splendor.cards
    plain = [card for card in cards if not card.avengers_tags]
    colours = {card.bonus: card.id for card in plain if card.level == 1 and not card.points}
    dear = sorted((card for card in plain if card.level == 3), key=lambda card: card.points)
    seats = [
        {"cards": [card.id for card in dear[-2:]]},
        {"cards": [*colours.values(), dear[0].id]},
    ]
    position = {"game": "splendor-marvel", "options": {"target": 3}, "to_move": 1, "seats": seats}
    player, (_, south) = seated(host, client, visit, client.create_session(position=position).id)
    south.play("take YUO")
    assert reasons(player) == [
        "south has completed the gauntlet, and so ranks above north, who has not."
    ]


def test_a_seat_that_resigned_ranks_last_and_the_page_says_so(host, client, visit):
    session = client.create_session("splendor", 3, max_rounds=1).id
    player, seats = seated(host, client, visit, session, ("north", "south", "west"))
    seats[0].play("take WUG")
    seats[0].resign()
    for seat in seats[1:]:
        seat.play("take WUG")
    assert reasons(player) == [
        "The limit of rounds was reached.",
        "north resigned.",
        "south stayed in the game longer than north, and so ranks higher.",
        "west stayed in the game longer than north, and so ranks higher.",
    ]
    player.reads("[data-result] h2", "south and west share the win")


def test_a_move_and_a_new_table_wait_out_an_outage_and_say_so(visit, tmp_path):
    with LastingServer(tmp_path) as server:
        player, creator = visit(server.http), visit(server.http)
        player.create("splendor", ["me", "random"])
        player.sees(".bar.mine")
        creator.fill_in("splendor", ["me", "random"])
        player.server_is_down = creator.server_is_down = True
        with server.killed():
            for control in ('[data-pick="deck 1"]', "[data-move]"):
                player.hands("tap", control)
            creator.act("create")
            for visitor in (player, creator):
                visitor.reads("[data-disconnected]", "The connection is lost")
            expect(player.page.locator(".status")).to_have_text(
                "No connection. Your move will be sent"
            )
        player.sees(".bar.mine [data-move-count='2']")
        creator.sees(".bar.mine")
        assert creator.page.locator("[data-disconnected]").count() == 0
