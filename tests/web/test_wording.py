"""What the page says of powers, prices, bots' moves and rules is what the engine holds."""

import re

import pytest
from playwright.sync_api import expect

import croupier
from croupier.client import Clock
from croupier.v1.analysis_pb2 import AnalyseRecordResponse
from croupier.v1.game_service_pb2 import ListGamesResponse
from croupier.v1.session_service_pb2 import GetSessionResponse
from tests.web.match import NAMES, seated, seated_at, splendor


def tap_and_read(player, piece, words):
    player.hands("tap", f'[data-pick="{piece}"]')
    player.reads(".tray-words", words)


def may_buy(position, card, more_gold):
    own, rival = position["seats"]
    richer = own | {"tokens": own["tokens"] + "Y" * more_gold}
    game = croupier.from_position(position | {"seats": [richer, rival]})
    return f"buy {card}" in map(str, game.legal_moves(0))


def test_the_rules_at_a_table_show_its_own_cities_and_elsewhere_examples(host, client, visit):
    player, (north, _) = seated_at(host, client, visit, splendor({}, "cities", cities=[2, 6, 14]))
    player.act("rules")
    player.reads("[data-rules]", "These are in play at this table.")
    labels = "(all) => all.map((city) => city.ariaLabel)"
    in_rules, on_table = (
        player.page.locator(f"{part} .sp-city").evaluate_all(labels)
        for part in ("[data-rules]", ".sp-table")
    )
    assert in_rules == on_table
    prestige = [int(re.search(r"\d+", label)[0]) for label in in_rules]
    assert prestige == [each.city.prestige for each in north.view().splendor.cities]
    player.page.goto(f"{host.http}/#/rules/splendor/cities")
    player.reads("[data-rules]", "These are examples. Each table draws its own.")


def test_with_a_gold_card_the_page_counts_gold_and_what_is_lacking(host, client, visit):
    position = splendor({"tokens": "KKY", "cards": [96]}, "orient", market=[[], [], [72]])
    assert [may_buy(position, 72, more) for more in (1, 2)] == [False, True]
    player, _ = seated_at(host, client, visit, position)
    tap_and_read(
        player,
        "card 72",
        "you lack 5 onyxes. With 1 gold and 1 gold card worth two, you are 2 short.",
    )


def test_with_the_post_that_doubles_gold_the_page_counts_the_gold_needed(host, client, visit):
    position = splendor(
        {"tokens": "Y", "cards": [9, 10, 11, 33]}, "trading_posts", market=[[], [], [74]]
    )
    assert [may_buy(position, 74, more) for more in (3, 4)] == [False, True]
    player, _ = seated_at(host, client, visit, position)
    tap_and_read(
        player,
        "card 74",
        "you lack 3 diamonds, 6 onyxes. "
        "At two of a colour for each gold, that takes 5 gold, and you have 1.",
    )
    tap_and_read(player, "gold", "gold tokens pays for two tokens of one colour")


def test_a_card_that_is_paid_with_cards_says_which_are_lacking(host, client, visit):
    position = splendor({"tokens": "UUU", "cards": [9]}, "orient", orient_market=[[], [], [111]])
    player, (north, _) = seated_at(host, client, visit, position)
    with pytest.raises(croupier.IllegalMove) as refused:
        north.check("buy 111")
    assert refused.value.cause.parameters["missing"] == "blue"
    tap_and_read(player, "card 111", "your bought cards lack 1 sapphire.")
    player.reads("[data-about]", "It costs bought cards whose bonuses come to 2 sapphires.")
    assert player.page.inner_text("[data-about]").count("It costs") == 1


def test_refusals_know_of_the_post_that_gives_a_third_token(host, client, visit):
    position = splendor({"cards": [1, 2], "tokens": "KKKK"}, "trading_posts")
    player, (north, _) = seated_at(host, client, visit, position)
    for _ in range(2):
        player.hands("tap", "[data-pick=red]")
    tap_and_read(player, "blue", "Once you have taken two, your trading post lets you pick a third")
    player.hands("tap", '[data-move="take RR"]')
    player.reads(".tray", "Pick your extra token")
    assert set(map(str, north.legal_moves())) == {"take W", "take U", "take G"}
    tap_and_read(player, "red", "Your third token must be of another colour than ruby.")
    tap_and_read(player, "black", "The bank has no onyx token left.")


def review(player):
    with player.page.expect_response("**/AnalyseRecord") as answer:
        player.act("review")
    player.sees("[data-analysis=done]")
    return AnalyseRecordResponse.FromString(answer.value.body()).moves


def test_a_review_blames_no_player_for_a_bots_move_after_a_time_out(host, client, visit):
    clock = Clock(per_move=0.1)
    made = client.create_session(
        "splendor", 2, clock=clock, bots={1: "mcts:iterations=300"}, seed=3
    )
    player, _ = seated(host, client, visit, made.id, NAMES[:1])
    player.sees("[data-result]")
    lines = player.hands("logLines")
    assert "north ran out of time" in lines
    assert [line for line in lines if re.match("north (took|bought|reserved|returned)", line)] == []
    assert any(move.seat == 0 and move.loss > 0.03 for move in review(player))
    player.reads("[data-mistakes='0']", "None found.")
    player.act("next")
    player.reads(".last-moves", "A bot playing for north")


def test_a_review_blames_no_player_for_the_moves_after_resigning(host, client, visit):
    session = client.create_session("seven-wonders", 3, seed=1).id
    player, (north, *rivals) = seated(host, client, visit, session, NAMES[:3])
    north.resign()
    for update in rivals[0].watch():
        for rival in (it for it in rivals if it.number in client.view(session).to_move):
            rival.play(rival.legal_moves()[0])
        if update.view.HasField("result"):
            break
    player.sees("[data-result]")
    deeds = [
        line for line in player.hands("logLines") if re.search("north (built|discarded)", line)
    ]
    assert len(deeds) >= 18
    assert all(line.startswith("A bot playing for north") for line in deeds)
    review(player)
    player.reads("[data-mistakes='0']", "None found.")
    player.act("last")
    player.reads(".last-moves", "A bot playing for north")


def test_halikarnassos_at_an_ages_end_has_no_seventh_turn(host, client, visit):
    hand = ["Altar", "Baths"]
    seats = [
        {"board": "Halikarnassos B", "coins": 9, "cards": ["Ore Vein", "Clay Pit"], "hand": hand},
        {"board": "Gizah A", "coins": 3},
        {"board": "Rhodos A", "coins": 3},
    ]
    position = {"game": "seven-wonders", "seats": seats}
    player, (north, *rivals) = seated_at(host, client, visit, position)
    player.reads(".sw-progress", "Age 1 Turn 6")
    north.play("stage Altar")
    for rival in rivals:
        rival.play(rival.legal_moves()[-1])
    player.reads(".tray", "Build a card from the discard pile")
    assert north.view().seven_wonders.age == 1
    expect(player.page.locator("[data-pick=age]")).to_have_text(
        "Age 1 Building from the discard pile"
    )


@pytest.mark.parametrize("options", [{}, {"rules": "house", "raw_price": 4}])
def test_a_discount_card_gives_the_price_that_its_city_then_pays(host, client, visit, options):
    seats = [{"board": f"{board} A", "coins": 3} for board in ("Gizah", "Rhodos", "Babylon")]
    seats[0]["cards"] = ["East Trading Post"]
    position = {"game": "seven-wonders", "options": options, "turn": 2, "seats": seats}
    player, (north, *_) = seated_at(host, client, visit, position)
    prices = north.view().seven_wonders.cities[0].prices
    price, side = min((prices.raw_left, "left"), (prices.raw_right, "right"))
    player.hands("tap", ".own .sw-buildings [data-pick]")
    player.reads("[data-about]", f"A raw good from the {side} neighbour costs {price} coin")
    expect(player.page.locator(".own .sw-discount text")).to_have_text(str(price))


def test_sentences_are_whole_and_have_their_plurals(host, client, visit):
    session = client.create_session("splendor", 2, max_rounds=1, players_may=["take_back"]).id
    player, (north, _) = seated(host, client, visit, session)
    expect(player.page.locator(".terms li", has_text="At most")).to_have_text("At most 1 round")
    north.play("take WUG")
    player.act("take-back", "really-take-back")
    player.reads("[data-offer]", "north asks to take back their last turn; waiting for south")


def test_a_game_that_the_page_does_not_know_is_not_drawn_as_another(host, client, visit):
    def as_unknown(message, catalogue_of):
        """A game of a later protocol is a field that this page cannot read, so it has no case."""

        def answer(route):
            response = route.fetch()
            body = message.FromString(response.body())
            catalogue_of(body).ClearField("game")
            route.fulfill(
                response=response,
                body=body.SerializeToString(),
                headers={"content-type": "application/proto"},
            )

        return answer

    visitor = visit("about:blank")
    visitor.page.route(
        "**/ListGames", as_unknown(ListGamesResponse, lambda it: it.games[-1].catalogue)
    )
    visitor.page.route("**/GetSession", as_unknown(GetSessionResponse, lambda it: it.catalogue))
    visitor.page.goto(host.http)
    expect(visitor.page.locator("[data-game]")).to_have_count(len(client.list_games()) - 1)
    visitor.page.goto(f"{host.http}/#/session/{client.create_session('seven-wonders', 3).id}")
    visitor.reads("[data-failure]", "This page is older than the server")
