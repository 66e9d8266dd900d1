"""Positions as people enter them from a real table: by bonuses, and with conflict tokens."""

import itertools
import json
from collections import Counter

import pytest

import croupier

BOARDS = ["Gizah A", "Rhodos A", "Ephesos A", "Alexandria A"]


def seen_of(game):
    """The game's position, with each seat's cards as only their bonuses and its prestige."""
    position, table = json.loads(game.position()), game.view().splendor
    letters = dict(zip(game.catalogue().splendor.colours, "WUGRK", strict=True))
    cards = {card.id: card for card in game.catalogue().splendor.cards}
    for seat, player in zip(position["seats"], table.players, strict=True):
        seat["bonuses"] = "".join(letters[cards[card].bonus] for card in seat.pop("cards", []))
        seat["prestige"] = player.prestige
    del position["decks"]
    return position


@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {}), (4, {"target": 30}), (3, {"modules": ["trading_posts"]})],
)
def test_every_table_of_a_game_is_read_from_its_bonuses_and_prestige(players, options):
    def holdings(game):
        table = game.view().splendor
        seats = [(it.bonuses, it.prestige, it.tokens, it.posts) for it in table.players]
        return seats, [row.offers for row in table.rows]

    has_emptied_a_deck = False
    for seed in range(4):
        game = croupier.new_game("splendor", players, seed=seed, **options)
        while not game.is_over:
            [seat], position = game.to_move, seen_of(game)
            has_emptied_a_deck |= "empty" in position["market"][0]
            read = croupier.from_position(position, seed=seed)
            assert holdings(read) == holdings(game)
            game.play(seat, game.bot_move(seat, "heuristic", seed=seed))
    assert has_emptied_a_deck or players < 4


def test_bonuses_add_to_named_cards_and_cannot_be_scored():
    seats = [{"cards": [43], "bonuses": "RR", "prestige": 5}, {}]
    position = {"game": "splendor", "seats": seats}
    player = croupier.from_position(position).view().splendor.players[0]
    assert (player.bonuses.white, player.bonuses.red, player.prestige) == (1, 2, 5)
    with pytest.raises(croupier.InvalidSetup, match="unknown card"):
        croupier.score(position)


def test_prestige_that_named_cards_do_not_give_is_refused():
    with pytest.raises(croupier.InvalidSetup, match="seat 1 its bonuses and 3 prestige"):
        croupier.from_position({"game": "splendor", "seats": [{}, {"cards": [43], "prestige": 3}]})


@pytest.mark.parametrize(
    ("own", "words"),
    [
        ({"bonuses": "WWWWUUU", "nobles": [1]}, "a noble for which its bonuses lack 1 blue"),
        ({"bonuses": "WUGR", "prestige": 15}, "seat 1 has reached the goal"),
    ],
)
def test_a_slip_in_a_table_that_is_entered_by_its_bonuses_is_refused(own, words):
    with pytest.raises(croupier.InvalidSetup, match=words):
        croupier.from_position({"game": "splendor", "to_move": 1, "seats": [{}, own]})


def test_a_hint_gives_both_the_points_and_the_coins_of_a_card():
    hand = ["Haven", *[None] * 6]
    seats = [{"board": board, "coins": 9} for board in BOARDS[:3]]
    seats[0] |= {"cards": ["Forum", "Ore Vein", "Sawmill"], "hand": hand}
    game = croupier.from_position({"game": "seven-wonders", "age": 3, "seats": seats}, seed=1)
    reasons = {str(it.move): it.reason for it in game.analyse(0, "mcts:iterations=1")}
    words = "Haven adds 2 to your score as things stand, and 2 to your coins."
    assert reasons["build Haven"] == words


def is_scored(seats):
    try:
        return bool(croupier.score({"game": "seven-wonders", "seats": seats}))
    except croupier.InvalidSetup:
        return False


def test_exactly_the_tokens_that_conflicts_can_give_are_scored():
    """Tries all tokens of one age at a table of four, against all outcomes of its conflicts."""
    possible = set()
    for outcomes in itertools.product((0, 1, -1), repeat=4):
        tokens = [Counter() for _ in range(4)]
        for seat, outcome in enumerate(outcomes):
            tokens[seat][outcome] += 1
            tokens[(seat + 1) % 4][-outcome] += 1
        possible.add(tuple((own[1], own[-1]) for own in tokens))
    for table in itertools.product(itertools.product(range(3), repeat=2), repeat=4):
        seats = [
            {"board": board, "stages": 0, "coins": 0, "conflict_tokens": [3] * won + [-1] * lost}
            for board, (won, lost) in zip(BOARDS, table, strict=True)
        ]
        assert is_scored(seats) == (table in possible), table


@pytest.mark.parametrize(
    ("board", "stages", "most"),
    [("Olympia A", 0, 18), ("Olympia A", 3, 15), ("Babylon B", 2, 19), ("Halikarnassos B", 3, 18)],
)
def test_a_city_has_at_most_a_card_or_a_stage_for_each_of_its_turns(board, stages, most):
    box = croupier.new_game("seven-wonders", 3).catalogue().seven_wonders
    dealt = {copy.card for copy in box.copies if copy.min_players == 3}
    cards = [card.name for card in box.cards if card.id in dealt]
    others = [{"board": board, "stages": 0, "coins": 0} for board in BOARDS[:2]]
    own = {"board": board, "stages": stages, "coins": 0}
    assert is_scored([own | {"cards": cards[:most]}, *others])
    assert not is_scored([own | {"cards": cards[: most + 1]}, *others])


def test_a_hint_says_that_tokens_buy_a_card_only_if_none_must_go_back():
    def reasons(tokens):
        own, market = {"tokens": tokens, "bonuses": "KKK"}, [[], [], [72]]
        position = {"game": "splendor", "market": market, "seats": [own, {}]}
        candidates = croupier.from_position(position, seed=1).analyse(0, "mcts:iterations=1")
        return {it.reason for it in candidates if str(it.move) == "take WUK"}

    assert reasons("KKKRRGG") == {"With these tokens you can afford card 72."}
    assert reasons("KKKRRGGG") == {"These tokens bring you closer to card 72."}
