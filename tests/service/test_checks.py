"""A move's listed cost, `CheckMove` and the blocked moves all agree with really making the move."""

import random

import pytest

import croupier
from croupier.client import ServiceError
from tests.service.refusals import refused
from tests.service.tables import seated

TOKENS = ["white", "blue", "green", "red", "black", "gold"]


def turns_at_random(client, seats, count):
    chooser = random.Random(1)
    for _ in range(count):
        if to_move := client.view(seats[0].session_id).to_move:
            seat = seats[to_move[0]]
            moves = seat.legal_moves()
            purchases = [
                each
                for move in moves
                if move.cost is not None
                for each in (move, *move.other_payments)
            ]
            yield seat, moves, chooser.choice(purchases or moves)


def test_a_splendor_purchase_takes_the_tokens_that_it_states(client):
    _, seats = seated(client, seed=1)
    costs = []
    for seat, moves, move in turns_at_random(client, seats, 80):
        assert all((each.cost is not None) == str(each).startswith("buy") for each in moves)
        before = seat.view().splendor.players[seat.number].tokens
        assert seat.check(move).cost == move.cost
        after = seat.play(move).view.splendor.players[seat.number].tokens
        if move.cost is not None:
            spent = {name: getattr(before, name) - getattr(after, name) for name in TOKENS}
            assert move.cost == {name: count for name, count in spent.items() if count}
            costs.append(move.cost)
    assert {} in costs
    assert any("gold" in cost for cost in costs)


def test_a_reservation_and_a_discard_state_what_the_bank_gives(client):
    def gains(seat):
        return {move.text: move.gain for move in next(seat.watch()).legal_moves}

    _, seats = seated(client, seed=1, modules=["orient"])
    for gold, seat in zip([1, 1, 1, 1, 1, 0], seats * 3, strict=True):
        listed = gains(seat)
        assert listed == {text: gold * text.startswith("reserve") for text in listed}
        before = seat.view().splendor.bank.gold
        assert before - seat.play("reserve orient 1").view.splendor.bank.gold == gold

    _, seats = seated(client, "seven-wonders", 3, seed=1)
    for seat in seats:
        listed = gains(seat)
        assert listed == {text: 3 * text.startswith("discard") for text in listed}
        seat.play(next(text for text in listed if text.startswith("discard")))
    assert [city.coins for city in seat.view().seven_wonders.cities] == [6, 6, 6]


def test_an_orient_card_that_is_paid_with_cards_is_not_listed_as_free(client):
    catalogue = croupier.new_game("splendor", 2, modules=["orient"]).catalogue().splendor
    card = next(each for each in catalogue.cards if "PAID_WITH_CARDS" in str(each))
    [(colour, count)] = [(field.name, value) for field, value in card.cost.ListFields()]
    owned = [
        each.id
        for each in catalogue.cards
        if each.level == 1 and f"bonus: GEM_{colour.upper()}" in str(each)
    ]
    seats = [{"cards": owned[:count], "reserved": [card.id]}, {}]
    position = {"game": "splendor", "options": {"modules": ["orient"]}, "seats": seats}
    north = client.join(client.create_session(position=position).id)
    assert north.check(f"buy {card.id}").cost == {f"{colour} cards": count}


def test_a_7_wonders_purchase_states_its_coins_to_the_bank_and_to_each_side(client):
    _, seats = seated(client, "seven-wonders", 3, seed=2)
    cards = {each.id: each for each in client.list_games()[1].catalogue.seven_wonders.cards}
    units = set()
    for seat, moves, chosen in turns_at_random(client, seats, 54):
        for move in moves:
            kind = move.typed.seven_wonders.WhichOneof("kind")
            assert (move.cost is None) == (kind in ("discard", "pass_turn"))
            if kind == "build":
                build = move.typed.seven_wonders.build
                due = {
                    "bank": cards[build.card].coin_cost,
                    "left": build.payment.left,
                    "right": build.payment.right,
                }
                assert move.cost == {unit: coins for unit, coins in due.items() if coins}
                units |= move.cost.keys()
        seat.play(chosen)
    assert units == {"bank", "left", "right"}


@pytest.mark.parametrize(
    ("game", "players", "options", "verbs"),
    [
        ("splendor", 2, {"modules": ["strongholds"]}, ["buy"]),
        ("seven-wonders", 3, {}, ["build", "stage"]),
    ],
)
def test_each_card_is_either_listed_or_blocked_with_the_refusal_that_it_would_get(
    client, game, players, options, verbs
):
    _, seats = seated(client, game, players, seed=4, **options)
    codes = set()
    for seat, moves, chosen in turns_at_random(client, seats, 24):
        view, blocked = seat.view(), seat.blocked_moves()
        table = view.splendor
        cards = (
            [offer for row in table.rows for offer in row.offers]
            if table.rows
            else {card.id for card in view.seven_wonders.hand}
        )
        held = len(table.players[seat.number].reserved) if table.rows else 0
        listed = {move.action_id for move in moves if str(move).split()[0] in verbs}
        assert len(listed) + len(blocked) == len(verbs) * (len(cards) + held)
        for each in blocked[:3]:
            with pytest.raises(ServiceError) as refusal:
                seat.play(each.move)
            assert refusal.value.cause == each.cause
        codes |= {each.cause.code for each in blocked}
        seat.play(chosen)
    assert len(codes) > 1


def test_a_check_changes_nothing_and_says_what_a_move_would(client):
    made, [north, south] = seated(client)
    assert str(north.check("TAKE g u w")) == "take WUG"
    assert north.check("resign") is None
    with refused("ILLEGAL_MOVE", "two of one colour"):
        north.check("take WWW")
    with refused("INVALID_NOTATION"):
        north.check("dance")
    with refused("OUT_OF_TURN"):
        south.check("take WUG")
    assert south.blocked_moves() == []
    assert client.get_session(made.id).sequence == 3


def test_a_hint_has_its_reason_as_data(client):
    seats = [{"tokens": "RRRY", "cards": [82, 86, 87]}, {}]
    position = {
        "game": "splendor",
        "market": [[1, 2, 3, 4], [41, 42, 43, 44], [71, 72, 73, 74]],
        "seats": seats,
    }
    hint = client.join(client.create_session(position=position).id).hint()
    assert hint.cause.text == hint.reason
    assert hint.cause.code.startswith("hint_")
    assert all(value in hint.reason for value in hint.cause.parameters.values())
