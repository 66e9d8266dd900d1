import json
import random

import pytest

import croupier
from croupier.v1.game_pb2 import View
from tests.library.decks import CARDS, CARDS_CSV, CITIES, NOBLES
from tests.library.tables import MODULES, TABLES, all_views
from tests.library.test_records import SCHEMA

POWERS = ["Halikarnassos B", "Babylon B", "Olympia A"]
SETUPS = [
    *((name, players, {}) for name, players in TABLES),
    *(("splendor", players, {"modules": [name]}) for name in MODULES for players in (2, 4)),
    ("splendor", 2, {"target": 9, "take_fewer": True, "max_rounds": 20}),
    ("splendor", 3, {"cards": CARDS, "nobles": NOBLES}),
    ("splendor", 2, {"modules": ["cities"], "cities": CITIES}),
    ("splendor", 2, {"modules": ["strongholds"], "cards": CARDS}),
    ("seven-wonders", 3, {"boards": POWERS, "raw_price": 0}),
    ("seven-wonders", 4, {"rules": "house", "manufactured_price": 3, "choose_boards": True}),
]
SETUP_IDS = ["-".join([name, str(players), *options]) for name, players, options in SETUPS]
PHASES = {
    "cities": {"choose_city"},
    "trading_posts": {"extra_token"},
    "strongholds": {"stronghold", "extra_purchase"},
    "orient": {"joker_colour", "free_card", "reserve_noble", "discard"},
}


def states(name, players, options, seeds):
    """The same game after each of its moves. Some games end by resignation."""
    for seed in seeds:
        game, chance = croupier.new_game(name, players, seed=seed, **options), random.Random(seed)
        yield game, chance
        while not game.is_over:
            seat, bot = chance.choice(game.to_move), chance.choice(["random", "heuristic"])
            resigns = seed % 4 == 3 and chance.random() < 0.05 and seat not in game.view().conceded
            game.play(
                seat, "resign" if resigns else game.bot_move(seat, bot, seed=chance.getrandbits(32))
            )
            yield game, chance


def faced(game, seat):
    moves = [(str(move), move.action_id) for move in game.legal_moves(seat)]
    return game.view(seat), moves, game.observation(seat).tobytes(), game.position(seat)


def assert_holds(game, options, chance):
    text = game.position()
    again = croupier.from_position(text)
    assert (again.position(), again.state_hash(), again.ranks) == (
        text,
        game.state_hash(),
        game.ranks,
    )
    assert all_views(again) == all_views(game)

    seat = chance.choice([*game.to_move, chance.randrange(game.players)])
    twin = croupier.from_view(game.view(seat), seed=chance.getrandbits(64), **options)
    assert faced(twin, seat) == faced(game, seat)
    samples = [
        game.sample(seat, seed=1),
        twin.sample(seat, seed=1),
        croupier.from_position(game.position(seat), seed=1),
        croupier.from_view(twin.view(seat), seed=1, **options),
    ]
    # The last view is remembered, so another is read before this one is read again.
    croupier.from_view(game.view(), **options)
    samples.append(croupier.from_view(twin.view(seat), seed=1, **options))
    assert len({sample.dumps() for sample in samples}) == 1
    while not twin.is_over:
        twin.play(
            twin.to_move[0], twin.bot_move(twin.to_move[0], "random", seed=chance.getrandbits(32))
        )


@pytest.mark.parametrize(("name", "players", "options"), SETUPS, ids=SETUP_IDS)
def test_positions_and_views_give_the_game_back(name, players, options):
    for game, chance in states(name, players, options, range(2, 4)):
        assert_holds(game, options, chance)


@pytest.mark.parametrize(
    ("name", "options", "phases"),
    [
        ("splendor", {}, {"return_tokens", "choose_noble", "over"}),
        *(("splendor", {"modules": [name]}, phases) for name, phases in PHASES.items()),
        ("seven-wonders", {"boards": POWERS}, {"seventh_card", "revive", "over"}),
        ("seven-wonders", {"choose_boards": True}, {"choose_board"}),
    ],
)
def test_so_they_do_in_every_phase(name, options, phases):
    wanted = dict.fromkeys(phases, 10)
    for game, chance in states(name, 3, options, range(2000)):
        if wanted.get(phase := json.loads(game.position()).get("phase")):
            assert_holds(game, options, chance)
            wanted[phase] -= 1
            if not any(wanted.values()):
                return
    pytest.fail(f"never reached: {wanted}")


@pytest.mark.parametrize(("name", "players", "options"), SETUPS, ids=SETUP_IDS)
def test_a_view_shows_every_option_that_matters_but_the_components(name, players, options):
    own = {key: value for key, value in options.items() if key in ("cards", "nobles", "cities")}
    for game, _ in states(name, players, options, [1]):
        twin, seat = croupier.from_view(game.view(), **own), next(iter(game.to_move), 0)
        assert twin.view() == game.view()
        assert faced(croupier.from_view(game.view(seat), **own), seat)[:3] == faced(game, seat)[:3]


@pytest.mark.parametrize(
    ("real", "given", "words"),
    [
        ({"cards": CARDS}, {}, "card"),
        ({"nobles": NOBLES}, {}, "it has other nobles"),
        ({}, {"target": 9}, "it has other rules"),
        ({}, {"modules": ["strongholds"]}, "it has other modules"),
    ],
)
def test_a_view_is_refused_with_options_that_are_not_its_games(real, given, words):
    view = croupier.new_game("splendor", 2, seed=1, **real).view(0)
    with pytest.raises(croupier.InvalidSetup, match=f"not of a game with these options: .*{words}"):
        croupier.from_view(view, **given)


def test_what_is_not_a_view_a_position_or_a_seed_is_refused():
    game = croupier.new_game("splendor", 2, seed=1)
    with pytest.raises(croupier.InvalidSetup, match="the view has no table"):
        croupier.from_view(View())
    with pytest.raises(TypeError, match="not str"):
        croupier.from_view(game.position())
    with pytest.raises(croupier.InvalidSetup, match="give a file as a pathlib"):
        croupier.from_position("puzzle.json")
    with pytest.raises(TypeError, match="not Game"):
        croupier.from_position(game)
    with pytest.raises(croupier.InvalidSetup, match="a seed is an integer from 0"):
        croupier.from_position(game.position(), seed=-1)
    with pytest.raises(croupier.InvalidSetup, match="there is no seat 2"):
        game.position(2)


def test_a_seats_position_names_no_card_that_it_has_not_seen():
    game = croupier.new_game("splendor", 2, seed=7)
    game.play(0, "reserve deck 3")
    own, other = (json.loads(game.position(seat)) for seat in (0, 1))
    card = game.view(0).splendor.players[0].reserved[0].card.id
    assert own["seats"][0]["reserved"] == [{"deck": 3, "card": card}]
    assert other["seats"][0]["reserved"] == [{"deck": 3}]
    assert "decks" not in own | other

    game = croupier.new_game("seven-wonders", 3, seed=7)
    game.play(1, game.legal_moves(1)[-1])
    position = json.loads(game.position(0))
    assert [len(seat.get("hand", [])) for seat in position["seats"]] == [7, 0, 0]
    assert (position["seats"][1]["choice"], "next_hands" in position) == ("unknown", False)


def test_the_catalogue_has_the_cards_that_a_position_may_name():
    game = croupier.new_game("splendor", 2, modules=["orient"], cards=CARDS)
    cards = game.catalogue().splendor.cards
    assert [(card.id, card.orient) for card in cards] == [(n, n > 30) for n in range(1, 61)]


def test_with_no_seed_the_unknown_cards_differ_each_time():
    position = {"game": "splendor", "players": 2}
    assert len({croupier.from_position(position).position() for _ in range(3)}) == 3


def test_a_position_may_hold_a_spreadsheet_and_come_from_a_file(tmp_path):
    position = {"game": "splendor", "players": 2, "options": {"cards": CARDS_CSV}}
    (file := tmp_path / "puzzle.json").write_text(
        json.dumps(position, indent=1), "utf-16", newline="\r\n"
    )
    assert croupier.from_position(file).options == {"cards": CARDS}


@pytest.mark.parametrize("name", ["splendor", "seven-wonders"])
def test_the_record_of_a_sample_is_valid_and_has_nothing_of_the_real_seed(name):
    game = croupier.new_game(name, 3)
    game.play(0, game.legal_moves(0)[-1])
    sample, real = game.sample(1), json.loads(game.dumps())
    sample.play(1, sample.legal_moves(1)[0])
    SCHEMA.validate(json.loads(text := sample.dumps()))
    assert real["seed"] not in text
    assert real["commitment"] not in text
    assert croupier.loads(text).moves == sample.moves == sample.moves[:1]


def test_a_splendor_deal_may_list_only_the_cards_that_were_seen():
    deal = {"decks": [[1, 2, 3, 4, None, 9], [41, 42, 43, 44], [71]], "nobles": [1, 2, 3]}
    games = [croupier.new_game("splendor", 2, deal=deal, seed=seed) for seed in (1, 1, 2, None)]
    assert [game.dumps() == games[0].dumps() for game in games] == [True, True, False, False]
    for game in games:
        for seat, move in [(0, "reserve deck 1"), (1, "reserve 2"), (0, "reserve 9")]:
            game.play(seat, move)
        whole = json.loads(game.dumps())
        assert (whole["format"], sorted(whole["deal"]["decks"][0])) == (4, list(range(1, 41)))
    record = {"format": 1, "game": "splendor", "players": 2, "deal": deal}
    SCHEMA.validate(record | {"seed": 1})
    for written, seed in [(record | {"seed": 2}, 2), (record, 0)]:
        dealt = croupier.new_game("splendor", 2, deal=deal, seed=seed)
        assert croupier.loads(json.dumps(written)).position() == dealt.position()


@pytest.mark.parametrize("seed", range(20))
def test_so_may_one_of_seven_wonders(seed):
    hands = [[["Baths", None, "altar"]], [], [[], ["Spies Guild"]]]
    game = croupier.new_game("seven-wonders", 3, deal={"boards": POWERS, "hands": hands}, seed=seed)
    whole = json.loads(game.dumps())["deal"]["hands"]
    assert (whole[0][0][0], whole[2][1][0]) == ("Baths", "Spies Guild")
    assert sum("Guild" in card for hand in whole[2] for card in hand) == 5
    game.play(0, "build Altar")


@pytest.mark.parametrize(
    ("name", "deal", "words"),
    [
        ("splendor", {"decks": [[1, 1], [], []]}, "the level-1 deck has card 1 twice"),
        ("splendor", {"decks": [[41], [], []]}, "card 41 does not belong in the level-1 deck"),
        ("splendor", {"decks": [[None] * 41, [], []]}, "the level-1 deck has 40 cards, not 41"),
        (
            "seven-wonders",
            {"hands": [[["Baths"], ["Baths"]]]},
            "age 1 for 3 players has no further Baths",
        ),
        ("seven-wonders", {"hands": [[["Bath"]]]}, 'there is no card "Bath"'),
    ],
)
def test_a_bad_partial_deal_is_refused_with_its_cause(name, deal, words):
    rest = {"nobles": [1, 2, 3, 4]} if name == "splendor" else {"boards": POWERS}
    with pytest.raises(croupier.InvalidSetup, match=words):
        croupier.new_game(name, 3, deal=deal | rest)
