"""Splendor's modules and Marvel in Chromium. CROUPIER_SCREENSHOTS=DIR saves pictures."""

import os
import random
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from croupier.client import Client
from croupier.v1.splendor_pb2 import ORIENT_POWER_PAID_WITH_CARDS, SplendorPhase
from tests.servers import Server
from tests.web.visitor import DESKTOP, OVERFLOW, PHONE

# Every seat meets these at once, so it has to choose.
SMALL_CITIES = "prestige,white,blue,green,red,black\n" + "1,0,0,0,0,0\n" * 3

# A game, its options, a seed, and what must be clicked, as `kind_of` names it.
TABLES = {
    "cities": ("splendor", {"modules": ["cities"], "cities": SMALL_CITIES}, 11, {"city"}),
    "trading_posts": ("splendor", {"modules": ["trading_posts"], "target": 2}, 27, {"extra_token"}),
    "strongholds": (
        "splendor",
        {"modules": ["strongholds"], "target": 3},
        18,
        {"stronghold", "move_stronghold", "evict", "extra_purchase", "decline"},
    ),
    "orient": (
        "splendor",
        {"modules": ["orient"], "target": 9},
        76,
        {"reserve_orient_deck", "colour", "gold_cards", "free_card", "reserve_noble", "discard"},
    ),
    "marvel": ("splendor-marvel", {"target": 5}, 2, {"take", "buy", "reserve_card"}),
}


@pytest.fixture(scope="module")
def host():
    with Server() as running:
        yield running


def kind_of(legal, table):
    move = legal.move.splendor
    kind = move.WhichOneof("kind")
    phase = SplendorPhase.Name(table.phase).removeprefix("SPLENDOR_PHASE_").lower()
    if phase.startswith("extra"):
        return "decline" if kind == "pass_turn" else phase
    if move.stronghold.from_card:
        return "move_stronghold"
    return "gold_cards" if move.buy.payment.gold_cards and "pay" in legal.text else kind


def choose(legal_moves, table, unclicked, chance):
    """A kind of move that is still to be clicked, or else one that leads toward such moves."""
    towers = Counter(
        {offer.card.id: offer.strongholds for row in table.rows for offer in row.offers}
    )
    cards = {offer.card.id: offer.card for row in table.rows for offer in row.offers}

    def worth(legal):
        move = legal.move.splendor
        card = cards.get(move.buy.card)
        return (
            kind_of(legal, table) in unclicked,
            towers[move.stronghold.to_card] - towers[move.stronghold.from_card] / 2,
            move.HasField("buy") and not towers[move.buy.card],
            card.points + 2 * card.orient if card and not towers[card.id] else 0,
            move.HasField("take"),
            chance.random(),
        )

    return max(
        (each for legal in legal_moves for each in (legal, *legal.other_payments)), key=worth
    )


def picks_for(move):
    """The `data-pick` of each control that leads to the move."""
    match move.WhichOneof("kind"):
        case "take":
            return [field.name for field, count in move.take.ListFields() for _ in range(count)]
        case "reserve_deck":
            return [f"deck {move.reserve_deck}"]
        case "reserve_orient_deck":
            return [f"orient {move.reserve_orient_deck}"]
    cards = move.buy.card, move.reserve_card, move.stronghold.to_card, move.evict, move.free_card
    return [f"card {card}" for card in cards if card]


def label_of(button):
    """A button's words, and the count of each kind of token that it shows."""
    return button.inner_text(), sorted(map(int, button.locator(".sp-count").all_inner_texts()))


def moves_to_click(seat, rival, unclicked, chance):
    """Plays the rival at random: a built-in bot would not follow the seed."""
    for update in seat.watch():
        view = update.view
        if update.legal_moves:
            legal = choose(update.legal_moves, view.splendor, unclicked, chance)
            unclicked.discard(kind_of(legal, view.splendor))
            yield view.move_count, legal
        elif view.to_move:
            rival.play(chance.choice(rival.legal_moves()))


@pytest.mark.parametrize("name", TABLES)
def test_a_module_is_played_to_the_end_by_clicking(host, visit, name):
    game, options, seed, wanted = TABLES[name]
    unclicked, labels = set(wanted), []
    with Client(host.address) as client:
        session = client.create_session(game, 2, seed=seed, start="when_full", options=options)
        rival = client.join(session.id, seat=1)
        player = visit(f"{host.http}/#/session/{session.id}")
        player.page.set_viewport_size(PHONE)
        player.join("north")
        page, seat = player.page, client.resume(session.id, player.tokens()["seat"])
        for move_count, legal in moves_to_click(seat, rival, unclicked, random.Random(seed)):
            picks = [f'[data-pick="{pick}"]' for pick in picks_for(legal.move.splendor)]
            button = f'[data-move="{legal.text}"]'
            if legal.move.splendor.HasField("buy"):
                player.click_through(move_count, picks)
                labels.append(label_of(page.locator(f"{button}:enabled")))
                picks = []
            player.click_through(move_count, [*picks, button])
        purchases = [
            event.splendor.bought
            for update in seat.watch(after=0)
            if update.events and update.events[0].moved.move.splendor.HasField("buy")
            for event in update.events[1:2]
            if event.splendor.bought.seat == seat.number
        ]
        scores = client.get_session(session.id).result.scores
    assert unclicked == set()
    assert purchases
    for (words, price), bought in zip(labels, purchases, strict=True):
        assert price == sorted(count for _, count in bought.payment.ListFields())
        is_free = not price and bought.card.power != ORIENT_POWER_PAID_WITH_CARDS
        assert ("nothing" in words) == is_free
    expect(page.locator(".sp-prestige")).to_have_text([str(score) for score in scores])
    player.sees("[data-result]")
    assert "undefined" not in page.inner_text("main")

    for language, size in (("en", DESKTOP), ("fa", PHONE)):
        if language == "fa":
            player.act("language")
            player.sees("[dir=rtl] .sp-board")
        page.set_viewport_size(size)
        assert page.evaluate(OVERFLOW) == 0
        if folder := os.environ.get("CROUPIER_SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}-{language}.png"), full_page=True)


def test_the_form_sends_a_module_and_a_file_of_components(host, visit):
    creator = visit(host.http)
    page = creator.page
    creator.sees('[name="option.modules"]')
    creator.fill_in("splendor", ["me", "random"], fields={"option.modules": "cities"})
    expect(page.locator("[name=hints]")).to_be_checked()
    file = {"name": "cities.csv", "mimeType": "text/csv", "buffer": SMALL_CITIES.encode("utf-16")}
    page.set_input_files('[name="option.cities"]', file)
    creator.act("create")
    expect(page.locator(".sp-city > b")).to_have_text(["1"] * 3)
    creator.sees("[data-action=hint]")
