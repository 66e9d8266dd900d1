"""Advice at a real table of Splendor."""

import re

from playwright.sync_api import expect

import croupier
from croupier.v1.analysis_pb2 import AnalysePositionRequest, AnalysePositionResponse
from tests.web.visitor import OVERFLOW, SMALL_PHONE

COLOURS = ["white", "blue", "green", "red", "black"]


def late_game():
    """A game in which seat 1 is to act, a noble has visited and a card is reserved."""
    for seed in range(100):
        game = croupier.new_game("splendor", 2, seed=seed)
        while not game.is_over:
            [seat], table = game.to_move, game.view(1).splendor
            has_all = all(
                any(getattr(it, part) for it in table.players) for part in ("nobles", "reserved")
            )
            if seat == 1 and table.phase == 1 and has_all:
                return game
            game.play(seat, game.bot_move(seat, "heuristic", seed=seed))
    raise AssertionError("no such game")


def pick(user, card):
    user.hands("tap", f"[data-colour={COLOURS[card.bonus - 1]}]")
    user.hands("tap", f"[data-card='{card.id}']")


def enter(user, table):
    page = user.page
    for row in table.rows:
        user.hands("tap", f"[data-slot='{row.level} 0']")
        for offer in row.offers:
            pick(user, offer.card)
    owners = {it.noble.id: "" for it in table.nobles}
    owners |= {it.id: str(seat) for seat, own in enumerate(table.players) for it in own.nobles}
    user.hands("tap", "[data-slot='noble 0']")
    for noble in owners:
        user.hands("tap", f"[data-noble='{noble}']")
    for place, owner in enumerate(owners.values()):
        page.select_option(f"[name='owner {place}']", owner)
    for seat, own in enumerate(table.players):
        within = f"[data-seat='{seat}']"
        page.select_option(f"{within} [name=prestige]", str(own.prestige))
        for kind in ("tokens", "bonuses"):
            for colour, count in getattr(own, kind).ListFields():
                page.select_option(f"{within} [name='{kind} {colour.name}']", str(count))
        for slot, held in enumerate(own.reserved):
            user.hands("tap", f"{within} [data-slot='reserved {slot}']")
            user.hands("tap", f"[data-level='{held.card.level}']")
            pick(user, held.card) if held.card.id else user.act("no-face")
    page.select_option("[name=to-move]", "1")


def what_shows(table):
    seats = [(it.tokens, it.bonuses, it.prestige, it.nobles, it.reserved) for it in table.players]
    return table.bank, [row.offers for row in table.rows], seats


def test_a_table_entered_on_a_phone_gets_the_searchs_best_moves(host, visit):
    game, user = late_game(), visit(f"{host.http}/#/advice", size=SMALL_PHONE)
    user.act("advise")
    user.reads("[data-advice] .problem", "First pick each card that is on the table.")
    enter(user, game.view(1).splendor)
    user.page.close()

    page = user.open_tab(f"{host.http}/#/advice")
    with page.expect_response("**/AnalysePosition") as answer:
        user.act("advise")
    asked = AnalysePositionRequest.FromString(answer.value.request.post_data_buffer)
    entered = croupier.from_position(asked.position)
    assert what_shows(entered.view(1).splendor) == what_shows(game.view(1).splendor)
    best = AnalysePositionResponse.FromString(answer.value.body()).candidates[0]
    first = page.locator("[data-candidate]").first
    expect(first).to_have_attribute("data-candidate", best.move.text)
    assert best.move.text in map(str, game.legal_moves(1))
    assert abs(int(re.search(r"(\d+)%", first.inner_text())[1]) - 100 * best.value) <= 0.51
    assert page.evaluate(OVERFLOW) == 0

    # The advice goes when the table changes, and an impossible table is named as such.
    for colour in COLOURS:
        page.select_option(f"[data-seat='0'] [name='bonuses {colour}']", "0")
    expect(page.locator("[data-candidate]")).to_have_count(0)
    page.select_option("[data-seat='0'] [name=prestige]", "14")
    user.act("advise")
    user.reads("[data-advice] .problem", "No cards give Seat 1 those bonuses and 14 prestige.")
    user.was_refused("AnalysePosition")


def test_a_card_that_is_reserved_from_the_table_leaves_its_place(host, visit):
    card = croupier.new_game("splendor", 2).catalogue().splendor.cards[0]
    user = visit(f"{host.http}/#/advice")
    user.hands("tap", "[data-slot='1 0']")
    pick(user, card)
    user.act("close")
    user.hands("tap", "[data-seat='1'] [data-slot='reserved 0']")
    pick(user, card)
    expect(user.page.locator(".sp-id")).to_have_text([f"#{card.id}"])
    user.reads("[data-seat='1'] .sp-id", f"#{card.id}")
