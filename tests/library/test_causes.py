"""Walks every cause of the rules. `core_rs/bots` walks hints', and `tests/sites` sessions'."""

import json
import pickle
import random
import re

import pytest

import croupier
from croupier import _core
from croupier._core import wordings
from croupier.v1.analysis_pb2 import Candidate
from croupier.v1.game_pb2 import Cause, Move, ScoreSheet
from tests.servers import ROOT

ENGLISH = {code: english for _, listed in wordings() for code, english, _ in listed}
KINDS = {code: kinds for _, listed in wordings() for code, _, kinds in listed}
TABLES = [
    *(
        ("splendor", 4, {"modules": [each]})
        for each in ("cities", "trading_posts", "strongholds", "orient")
    ),
    ("splendor", 2, {}),
    ("splendor-marvel", 3, {}),
    ("seven-wonders", 7, {"choose_boards": True}),
    ("seven-wonders", 3, {"edition": 2020}),
    ("seven-wonders", 3, {"boards": ["Olympia A", "Halikarnassos B", "Babylon B"]}),
]
SPLENDOR = [
    *("take", "take X", "take Y", "take WWW", "take " + "W" * 99, "return C", "return WWWWWWWWWW"),
    *(
        "reserve deck 4",
        "reserve x",
        "reserve 0",
        "noble 0",
        "city 0",
        "colour",
        "colour X",
        "city 1",
    ),
    *("reserve 90", "buy 90", "reserve orient 3", *(f"noble {n}" for n in range(1, 11))),
]
WONDERS = [
    "board Atlantis",
    "build Bath",
    "build Well",
    "free Altar",
    "discard Baths left 1",
    "build Baths left",
    "build Baths left 99999",
]
EVERY_GAME = [
    "dance",
    "x" * 201,
    -1,
    "withdraw",
    Move(splendor={"noble": 1}),
    Move(seven_wonders={"pass_turn": {}}),
]


FIRST_AGE = ["Lumber Yard", "Stone Pit", "Clay Pool", "Ore Vein", "Clay Pit", "Timber Yard", "Loom"]
FIRST_AGE += ["Press", "Glassworks", "Altar", "Baths", "Theater", "Stockade", "Barracks"]
FIRST_AGE += ["Workshop", "Apothecary"]

GEM = "white|blue|green|red|black|yellow|orange|purple|gold|grey|time|gold card"
RESOURCE = "wood|stone|clay|ore|glass|papyrus|loom"
# How each kind of parameter is written. The others are free text.
PATTERNS = {
    **dict.fromkeys(["number", "noble", "city"], r"\d+"),
    "year": r"20\d\d",
    "seat": "[0-6]",
    "seats": "[0-6](,[0-6])*",
    "card": r"\d+|[A-Z][A-Za-z ]+",
    "gem": GEM,
    "gems": f"(({GEM})(,({GEM}))*)?",
    "board": r"[A-Z][a-z]+ (A|B|day|night)",
    "building": "stage|[A-Z][A-Za-z ]+",
    "resource": RESOURCE,
    "resources": f"({RESOURCE})(,({RESOURCE}))*",
    "payment": r"\d+,\d+",
    "option": "[a-z_]+",
}


def check_kinds(cause):
    assert set(cause.parameters) == set(KINDS[cause.code])
    for name, kind in KINDS[cause.code].items():
        assert re.fullmatch(PATTERNS.get(kind, "(?s).*"), cause.parameters[name]), cause


def attempts(game, seat, legal):
    yield from EVERY_GAME
    yield from WONDERS if game.name == "seven-wonders" else SPLENDOR
    yield from sorted(set(range(len(game.action_mask(seat)))) - {move.action_id for move in legal})
    for move in legal:
        match str(move).split():
            case ["buy", card]:
                yield from (f"buy {card} pay {paid}" for paid in ("W", "U", "YYYYY"))
            case ["return", token]:
                yield f"return {token * 2}"
            case ["build" | "stage" as verb, *_]:
                yield f"{verb} {str(move).partition(' ')[2].partition(' left')[0]} left 1 right 9"


def causes_in_play(name, players, options, seed):
    game, chooser = croupier.new_game(name, players, seed=seed, **options), random.Random(seed)
    bot = ("random", "heuristic")[seed % 2]
    while not game.is_over:
        seat = game.to_move[0]
        legal = game.legal_moves(seat)
        if chooser.random() < 0.1 or not re.match(
            "take \\w\\w|buy|build|discard \\D|stage", str(legal[0])
        ):
            for attempt in attempts(game, seat, legal):
                yield from refusal(game.copy().play, seat, attempt)
        game.play(seat, game.bot_move(seat, bot, seed=chooser.getrandbits(32)))
    yield from refusal(game.play, 0, "pass")


def refusal(call, *arguments, **named):
    try:
        call(*arguments, **named)
    except ValueError as error:
        assert error.cause.text == str(error)
        yield error.cause


def causes_of_set_up():
    game = croupier.new_game("splendor", 3)
    yield from refusal(croupier.new_game, "chess", 2)
    yield from refusal(croupier.new_game, "splendor", 9)
    for given in ({"speed": 1}, {"target": 0}, {"seed": -1}, {"deal": {}}):
        yield from refusal(croupier.new_game, "splendor", 2, **given)
    yield from refusal(game.bot_move, 0, "oracle")
    yield from refusal(game.view, 7)
    yield from refusal(game._table.restarted, 5)
    yield from refusal(game.play, 1, "pass")
    game.play(2, "resign")
    yield from refusal(game.play, 2, "resign")


def causes_of_options():
    one_noble = [{"points": 3, "white": 4, "blue": 4, "green": 0, "red": 0, "black": 0}]
    one_city = [{"prestige": 9, "white": 4, "blue": 4, "green": 0, "red": 0, "black": 0}]
    for given in (
        {"modules": ["cities"], "edition": 2024},
        {"modules": ["cities"], "target": 9},
        {"cities": one_city},
        {"nobles": one_noble},
    ):
        yield from refusal(croupier.new_game, "splendor", 2, **given)
    for given in (
        {"sides": "A", "choose_boards": True},
        {"boards": ["Gizah A"]},
        {"boards": ["Gizah A", "random", "Gizah B"]},
    ):
        yield from refusal(croupier.new_game, "seven-wonders", 3, **given)


def causes_of_scoring():
    def table(*changes):
        boards = ["Olympia B", "Gizah A", "Rhodos A"]
        seats = [{"board": board, "stages": 3, "coins": 0} for board in boards]
        return {"game": "seven-wonders", "seats": list(map(dict.__or__, seats, [*changes, {}, {}]))}

    guilds = [
        f"{name} Guild"
        for name in ["Spies", "Workers", "Traders", "Builders", "Scientists", "Craftsmens"]
    ]
    for changes in (
        [{"board": None}],
        [{"stages": 4}],
        [{"coins": 20_000}],
        [{"cards": ["Tavern"]}],
        [{"cards": ["Haven"]}] * 2,
        [{"cards": ["Loom"]}] * 3,
        [{"cards": guilds}],
        [{"conflict_tokens": [-1] * 7}],
        [{"conflict_tokens": [1] * 3}],
        [{"conflict_tokens": [1]}],
        [{"conflict_tokens": [5, 5]}] * 2,
        [{"conflict_tokens": [1, -1]}],
        [{"cards": FIRST_AGE}],
    ):
        yield from refusal(croupier.score, table(*changes))
    sheet = _core.score(json.dumps(table({}, {"cards": guilds[:1]})))
    yield ScoreSheet.FromString(sheet).seats[0].cause


def causes_of_strongholds():
    seats = [{"strongholds": [1, 1, 1], "tokens": "UGRK"}, {}]
    position = {
        "game": "splendor",
        "options": {"modules": ["strongholds"]},
        "market": [[1]],
        "seats": seats,
        "phase": "extra_purchase",
    }
    yield from refusal(croupier.from_position(position).play, 0, "take WUG")


def causes_of_powers():
    for module, own, moves in (
        ("trading_posts", {"cards": [1, 2]}, ["take RRU"]),
        ("trading_posts", {"cards": [1, 2]}, ["take RR", "take R"]),
        ("trading_posts", {"cards": [9, 10, 11, 33]}, ["buy 72"]),
        ("orient", {"cards": [96]}, ["buy 72"]),
    ):
        position = {"game": "splendor", "options": {"modules": [module]}, "seats": [own, {}]}
        game = croupier.from_position(position | {"market": [[], [], [72]]})
        for move in moves:
            yield from refusal(game.play, 0, move)


def causes_of_positions():
    for fields in (
        {"seats": [{"tokens": "RRR"}] * 2},
        {"seats": [{}, {"tokens": "WWWUUUGGGRR"}]},
        {"seats": [{"bonuses": "R" * 10}] * 2},
        {"seats": [{"bonuses": "R", "prestige": 6}, {}]},
        {"seats": [{"bonuses": "W", "nobles": [1]}, {}]},
        {"seats": [{}, {"bonuses": "WUGR", "prestige": 15}], "to_move": 1},
        {"players": 2, "market": [["empty"]]},
    ):
        yield from refusal(croupier.from_position, {"game": "splendor", **fields})


def causes_of_ranks():
    marvel = croupier.new_game("splendor-marvel", 2).catalogue().splendor.cards
    tagged = [card.id for card in marvel if card.avengers_tags == 1 and card.points == 0]
    untagged = [card.id for card in marvel if card.avengers_tags == 0 and card.points == 0]
    tables = [
        {"game": "splendor", "seats": [{"cards": [82, 86, 87, 43]}, {"cards": [74, 78, 90, 1]}]},
        {"game": "splendor", "players": 2, "conceded": [1]},
        {
            "game": "splendor-marvel",
            "options": {"max_rounds": 1},
            "round": 1,
            "to_move": 1,
            "seats": [{"cards": tagged[:3]}, {"cards": untagged[:3]}],
        },
    ]
    for table in tables:
        game = croupier.from_position(table, seed=0)
        while not game.is_over:
            game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
        yield from (each.cause for each in game.view().result.precedences)
    for name, players, options in [TABLES[0], TABLES[5], TABLES[6]]:
        for seed in range(60):
            game = croupier.new_game(name, players, seed=seed, **options)
            while not game.is_over:
                game.play(game.to_move[0], game.bot_move(game.to_move[0], seed=seed))
            yield from (each.cause for each in game.view().result.precedences)


def test_every_cause_of_the_rules_is_met_with_the_parameters_that_the_reference_lists():
    met = [*causes_of_set_up(), *causes_of_strongholds(), *causes_of_ranks()]
    met += [*causes_of_options(), *causes_of_scoring(), *causes_of_powers(), *causes_of_positions()]
    for table in TABLES:
        for seed in range(8):
            met += {cause.code: cause for cause in causes_in_play(*table, seed)}.values()
    for cause in met:
        assert set(cause.parameters) == set(re.findall(r"{(\w+)}", ENGLISH[cause.code]))
        check_kinds(cause)
    of_the_rules = {
        code for title, listed in wordings() if title != "sessions" for code, *_ in listed
    }
    only_in_sessions = {"nothing_to_take_back", "given_up_since"}
    unmet = of_the_rules - only_in_sessions - {cause.code for cause in met}
    assert sorted(code for code in unmet if not code.startswith("hint_")) == []


def test_each_code_is_in_the_reference_once():
    page = (ROOT / "docs/reference.md").read_text().partition("\n## Causes")[2]
    rows = re.findall(r"^\| `(\w+)` \| (.*?) \| (.*) \|$", page, re.MULTILINE)
    assert sorted((code, english) for code, _, english in rows) == sorted(ENGLISH.items())
    assert {code: dict(re.findall(r"(\w+): (\w+)", kinds)) for code, kinds, _ in rows} == KINDS


def test_the_api_guide_says_how_each_kind_of_parameter_is_written():
    page = (ROOT / "docs/site-developers/api.md").read_text().partition("### Parameters")[2]
    cells = re.findall(r"^\| (`.*?) \|", page.partition("\n#")[0], re.MULTILINE)
    declared = {kind for kinds in KINDS.values() for kind in kinds.values()}
    assert set(re.findall(r"`(\w+)`", "".join(cells))) == declared


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_the_parameters_of_hints_have_their_declared_kinds(name, players, options):
    game = croupier.new_game(name, players, seed=1, **options)
    while not game.is_over:
        seat = game.to_move[0]
        for _, candidate in game._table.analyse(seat, "mcts:iterations=1", 1):
            check_kinds(Candidate.FromString(candidate).reason)
        game.play(seat, game.bot_move(seat, "heuristic", seed=1))


def test_a_cause_has_values_that_are_not_english_and_survives_a_pickle():
    position = {"game": "splendor", "market": [[], [43]], "seats": [{"tokens": "RRY"}, {}]}
    with pytest.raises(croupier.IllegalMove) as caught:
        croupier.from_position(position).play(0, "buy 43")
    assert pickle.loads(pickle.dumps(caught.value)).cause == Cause(
        code="cannot_afford",
        parameters={"card": "43", "missing": "red,red,red", "count": "1", "gold": "gold"},
        text="for card 43 you lack 3 red, and have 1 gold",
    )
