import hashlib
import json
from pathlib import Path

import pytest

import croupier
from croupier import envs
from tests.envs.variants import VARIANTS, every_variant, legal_ids, seen
from tests.library.tables import random_decisions


def named(game, seat):
    features = envs.layout(game.name, game.players, **game.options).features
    return dict(zip(features, game.observation(seat).tolist(), strict=True))


def digest(name, players, options):
    """Of the names, and of the values all through one game."""
    layout = envs.layout(name, players, **options)
    total = hashlib.sha256(repr((layout.features, layout.actions)).encode())
    game = croupier.new_game(name, players, seed=1, **options)
    for seat, move in random_decisions(game, 1):
        total.update(b"".join(seen(game, seat)))
        game.play(seat, move)
    return total.hexdigest()[:16]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_layout_never_changes_within_its_version(variant):
    name, players, options = VARIANTS[variant]
    layout = envs.layout(name, players, **options)
    pinned = json.loads(Path(__file__).with_name("layouts.json").read_text())
    assert digest(name, players, options) == pinned[str(layout.version)][variant]
    assert len(set(layout.features)) == len(layout.features)


@every_variant
def test_a_mask_is_the_legal_moves(name, players, options):
    for seed in range(80):
        game = croupier.new_game(name, players, seed=seed, **options)
        step = seed
        while to_move := game.to_move:
            step = (step * 1103515245 + 12345) % 2**31
            seat = to_move[0]
            ids = legal_ids(game, seat)
            assert game.action_mask(seat).nonzero()[0].tolist() == ids
            game.play(seat, ids[(step >> 8) % len(ids)])
        assert not game.action_mask(0).any()


@every_variant
def test_what_a_seat_cannot_see_changes_neither_observation_nor_mask(name, players, options):
    game, redrawn = croupier.new_game(name, players, seed=2, **options), 0
    for step, (mover, move) in enumerate(random_decisions(game, 2)):
        for seat in {mover, step % players}:
            sample = game.sample(seat, seed=step)
            assert seen(sample, seat) == seen(game, seat)
            assert sample.view(seat) == game.view(seat)
            assert game.action_mask(seat).any() == (seat in game.to_move)
            redrawn += sample.state_hash() != game.state_hash()
        before = seen(game, mover)
        game.play(mover, move)
        assert seen(game, mover) != before
    assert redrawn > 20


def splendor(swap=(0, 0)):
    """Cards in the order of their ids, but for two of the first deck."""
    decks = [list(range(1, 41)), list(range(41, 71)), list(range(71, 91))]
    one, other = swap
    decks[0][one], decks[0][other] = decks[0][other], decks[0][one]
    return croupier.new_game("splendor", 2, deal={"decks": decks, "nobles": [1, 2, 3]})


def test_a_card_is_observed_only_face_up_or_by_the_seat_that_drew_it():
    game, other_top, other_market = splendor(), splendor((4, 39)), splendor((0, 39))
    assert seen(game, 0) == seen(other_top, 0) != seen(other_market, 0)
    for each in (game, other_top):
        each.play(0, "reserve deck 1")
    assert seen(game, 1) == seen(other_top, 1)
    assert seen(game, 0) != seen(other_top, 0)


def test_other_hands_and_later_ages_are_not_observed():
    def hands(game):
        return [[card.name for card in game.view(seat).seven_wonders.hand] for seat in range(3)]

    source, ages = croupier.new_game("seven-wonders", 3, seed=1), {}
    for seat, move in random_decisions(source, 1):
        if (age := source.view().seven_wonders.age) not in ages:
            ages[age] = hands(source)
        source.play(seat, move)
    (own, left, right), *later = ages.values()
    game, twin = (
        croupier.new_game(
            "seven-wonders",
            3,
            deal={"boards": ["Gizah A", "Rhodos A", "Olympia A"], "hands": dealt},
        )
        for dealt in (
            [[own, left, right], *later],
            [[own, right, left], *(age[::-1] for age in later)],
        )
    )
    assert seen(game, 0) == seen(twin, 0)
    assert seen(game, 1) != seen(twin, 1)


def test_a_secret_choice_is_observed_only_by_its_maker():
    game = croupier.new_game("seven-wonders", 3, seed=1)
    twin, (first, *_, last) = game.copy(), game.legal_moves(1)
    game.play(1, first)
    twin.play(1, last)
    assert seen(game, 0) == seen(twin, 0)
    assert seen(game, 1) != seen(twin, 1)


def test_splendors_features_hold_what_they_name_with_seats_counted_from_the_observer():
    game = splendor()
    game.play(0, "take WUG")
    game.play(1, "reserve deck 3")
    expected = {
        "phase.act": 1,
        "game.own_seat": 1,
        "game.rounds": 1,
        "bank.white": 3,
        "bank.red": 4,
        "bank.gold": 4,
        "deck0.size": 36,
        "deck2.size": 15,
        "seat0.to_move": 0,
        "seat0.tokens.gold": 1,
        "seat0.reserved0.blind_deck": 3,
        "seat0.reserved0.level": 3,
        "seat1.to_move": 1,
        "seat1.tokens.blue": 1,
        "seat1.tokens.red": 0,
        "noble0.points": 3,
    }
    offers = [offer for row in game.view().splendor.rows for offer in row.offers]
    for offer in offers:
        for colour in ("white", "blue", "green", "red", "black"):
            expected[f"place{offer.place}.cost.{colour}"] = getattr(offer.card.cost, colour)
    features = named(game, 1)
    assert {name: features[name] for name in expected} == expected
    hidden = {n: v for n, v in named(game, 0).items() if v and n.startswith("seat1.reserved")}
    assert hidden == {"seat1.reserved0.blind_deck": 3}


def test_seven_wonders_features_hold_what_they_name():
    def cards(group):
        return {name for name, count in named(game, 2).items() if count and name.startswith(group)}

    def hand(seat, group):
        held = game.view(seat).seven_wonders.hand
        return {group + card.name.lower().replace(" ", "_") for card in held}

    game = croupier.new_game("seven-wonders", 3, seed=1)
    assert cards("hand.") == hand(2, "hand.")
    for seat in range(3):
        game.play(seat, next(m for m in game.legal_moves(seat) if str(m).startswith("discard")))
    assert cards("passed.") == hand(0, "passed.")
    expected = {
        "game.age": 1,
        "game.turn": 2,
        "game.pile_size": 3,
        "seat0.coins": 6,
        "seat0.points": 2,
        "seat0.board.olympia_b": 1,
        "seat1.board.halikarnassos_b": 1,
        "seat1.sells.loom": 1,
    }
    assert expected.items() <= named(game, 2).items()
