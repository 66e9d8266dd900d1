"""What a decision needs is in sight, in the positions and on the screens that strain it most."""

import math

import pytest
from playwright.sync_api import expect

import croupier
from croupier.client import Clock
from tests.web.match import NAMES, Match, Table, seated, seated_at, splendor
from tests.web.visitor import PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE

LONG_NAMES = ["north", "Maximiliana Rosalind", "Wolfeschlegelsteinha"]
OPENING = Table("splendor", 2, {}, 1, set())


def offered(player):
    return player.page.locator("[data-move]").evaluate_all(
        "(all) => all.map((it) => it.dataset.move)"
    )


def check_tray(player):
    player.hands("found", ".tray-words[aria-busy=false]")
    player.hands("nextFrame")
    assert player.hands("inspectTray")["faults"] == []


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE])
def test_a_card_with_many_ways_to_pay_keeps_its_words_and_every_button(host, client, visit, size):
    goods = ["Lumber Yard", "Stone Pit", "Brickyard", "Foundry", "Loom", "Press", "Glassworks"]
    others = ["Clay Pool", "Ore Vein", "Sawmill", "Quarry", "Loom", "Press", "Glassworks"]
    own = ["Altar", "Baths", "Theater", "Stockade", "Barracks", "Workshop"]
    own += ["School", "Walls", "Temple", "Library"]
    hand = ["Palace", "Pantheon", "Town Hall", "Arsenal", "Haven", "Lodge", "Siege Workshop"]
    seats = [
        {"board": "Olympia A", "stages": 2, "coins": 20, "cards": own, "hand": hand},
        {"board": "Gizah A", "coins": 3, "cards": goods},
        {"board": "Rhodos A", "coins": 3, "cards": others},
    ]
    position = {"game": "seven-wonders", "age": 3, "seats": seats}
    player, (north, *_) = seated_at(host, client, visit, position, LONG_NAMES, size=size)
    player.turn_on_guide()
    player.sees("[data-lesson]")
    player.hands("tap", '[data-pick]:has([aria-label^="Palace,"])')
    check_tray(player)
    legal = {str(move) for move in north.legal_moves() if "Palace" in str(move)}
    assert [move.split()[0] for move in offered(player)] == ["build", "stage", "free", "discard"]
    ways = player.page.locator("[name=payment] option").evaluate_all(
        "(all) => all.map((it) => it.value)"
    )
    assert len(ways) > 6
    assert {*ways, *offered(player)} == legal


def test_gold_in_hand_gives_one_buy_button_whose_payment_can_be_changed(host, client, visit):
    position = splendor({"tokens": "UGRKYYYY"}, market=[[3]])
    player, (north, _) = seated_at(host, client, visit, position, size=SMALL_PHONE)
    player.hands("tap", '[data-pick="card 3"]')
    check_tray(player)
    assert offered(player) == ["buy 3", "reserve 3"]
    [buy] = (move for move in north.legal_moves() if str(move) == "buy 3")
    expect(player.page.locator("[name=payment] option")).to_have_count(1 + len(buy.other_payments))
    player.page.select_option("[name=payment]", label="1 ruby, 3 gold")
    player.hands("tap", ".primary[data-move]")
    player.sees("[data-move-count='1']")
    left = north.view().splendor.players[0].tokens
    assert (left.blue, left.green, left.red, left.black, left.gold) == (1, 1, 0, 1, 1)


@pytest.mark.parametrize("size", [PHONE_ON_ITS_SIDE, {"width": 1366, "height": 650}])
def test_on_a_low_screen_the_tray_is_in_sight_and_no_cost_covers_a_name(host, client, visit, size):
    cards = croupier.new_game("splendor-marvel", 2).catalogue().splendor.cards
    fullest = sorted(
        cards, key=lambda it: (-len(it.cost.ListFields()), -it.avengers_tags, -len(it.name))
    )
    market = [[card.id for card in fullest if card.level == level][:4] for level in (1, 2, 3)]
    position = {"game": "splendor-marvel", "market": market, "seats": [{}, {}]}
    player, _ = seated_at(host, client, visit, position, size=size)
    player.hands("tap", f'[data-pick="card {market[0][0]}"]')
    check_tray(player)
    assert player.page.locator(".sp-row .sp-card-name").count() == 12
    assert player.hands("crowdedCards") == []


def test_a_phone_shows_the_nobles_to_choose_from_and_the_last_round(host, client, visit):
    own = {"bonuses": "WWWWUUUUGGG", "prestige": 2, "tokens": "GG"}
    position = splendor({}, seats=[{}, own], nobles=[1, 6, 4], to_move=1, last_round=True)
    session = client.create_session(position=position).id
    client.join(session, name="north")
    south = client.join(session, name="south")
    player = visit(f"{host.http}/#/session/{session}?seat={south.token}", size=SMALL_PHONE)
    player.hands("tap", '[data-pick="held 0 red"]')
    assert player.hands("outOfSight", [".sp-nobles"]) == [".sp-nobles"]
    south.play("take WUR")
    player.reads(".tray", "Choose the noble who visits")
    check_tray(player)
    choices = [f'[data-pick="{move}"]' for move in south.legal_moves()]
    assert len(choices) == 2
    assert player.hands("outOfSight", [*choices, ".sp-round .bright"]) == []
    player.reads(".sp-round .bright", "Last round")


def test_a_hint_is_read_though_another_card_was_open(host, client, visit):
    match = Match(host, client, visit, OPENING, size=PHONE)
    player = match.player
    for _ in range(2):
        player.hands("tap", '[data-pick="score 1"]')
        player.act("hint")
        player.sees("[data-hint]")
        check_tray(player)
    assert player.page.get_attribute("[data-hint]", "data-hint") in {
        str(it) for it in match.seat.legal_moves()
    }
    # Gold is drawn as a star, so the hint's mark is an arrow.
    assert player.page.locator(".piece.hinted > svg.hint-mark").count() > 0
    assert "★" not in player.page.inner_text("body")


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE])
def test_return_never_appears_under_the_finger_that_picked_the_token(host, client, visit, size):
    player, (north, _) = seated_at(
        host, client, visit, splendor({"tokens": "WWUUGGRRKKY"}), size=size
    )
    tokens = [
        f'[data-pick="return {it}"]' for it in ("white", "blue", "green", "red", "black", "gold")
    ]
    for token in tokens:
        spot = player.hands("aim", token)
        player.hands("tap", token)
        assert player.hands("aim", token) == spot
        assert math.dist(spot, player.hands("aim", "[data-move]")) > 40
        player.act("close")
    for control in (tokens[0], "[data-move]"):
        player.page.mouse.click(*player.hands("aim", control))
    player.sees("[data-move-count='1']")
    assert north.view().splendor.players[0].tokens.white == 1


@pytest.mark.parametrize(("game", "players"), [("splendor", 4), ("seven-wonders", 3)])
def test_a_player_who_ran_out_of_time_is_told_what_the_bot_did(host, client, visit, game, players):
    clock = Clock(bank=1, increment=600)
    bots = dict.fromkeys(range(1, players), "heuristic")
    session = client.create_session(game, players, clock=clock, bots=bots, seed=1).id
    player, (north,) = seated(host, client, visit, session, NAMES[:1], size=SMALL_PHONE)
    player.sees(".bar.mine [data-move-count]:not([data-move-count='0'])")
    player.reads(".tray", "Your time ran out. A bot playing for north")
    assert player.hands("outOfSight", ["[data-notice]"]) == []
    deeds = [
        line for line in player.hands("logLines") if line.startswith("A bot playing for north")
    ]
    player.reads("[data-notice]", deeds[0])
    north.play(north.legal_moves()[0])
    expect(player.page.locator("[data-notice]")).to_have_count(0)
