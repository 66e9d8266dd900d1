"""The packed package in Node, against the Python library and the server."""

import json
import random
import shutil
import subprocess

import pytest

import croupier
from croupier._library.analysis import reviewed
from croupier.v1.analysis_pb2 import Candidate
from croupier.v1.session_pb2 import Update
from croupier.v1.session_service_pb2 import CheckMoveRequest, ListLegalMovesRequest
from tests.engine.manual import FIRST_GAME, example_with, first_games_output
from tests.engine.mirror import Mirror, Refused
from tests.library.tables import MODULES
from tests.web.tools import NODE_MODULES

TABLES = {
    "splendor": ("splendor", 2, {}),
    "splendor-2024": ("splendor", 4, {"edition": "2024", "take_fewer": True, "target": 10}),
    "marvel": ("splendor-marvel", 3, {}),
    "seven-wonders": ("seven-wonders", 3, {"choose_boards": True}),
    "seven-wonders-2020": ("seven-wonders", 7, {"edition": "2020"}),
} | {module: ("splendor", 2, {"modules": [module]}) for module in MODULES}
every_table = pytest.mark.parametrize(("name", "players", "options"), TABLES.values(), ids=TABLES)
both_games = pytest.mark.parametrize(("name", "players"), [("splendor", 2), ("seven-wonders", 3)])
BOTS = ["mcts:iterations=60", "heuristic", "mcts:level=2", "mcts:level=6", "random"]


@pytest.fixture(scope="module")
def package(project):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(["node", "mirror.js"], cwd=project, **pipes) as node:
        yield Mirror(node)
        node.stdin.close()
        assert node.wait(30) == 0, "idle workers must not keep Node running"


def engine_for(package, name, options):
    return package.load(name, {"module": "".join(options.get("modules", []))})


def midway(name, players, options, moves=31):
    game = croupier.new_game(name, players, seed=2**64 - 1, **options)
    for _ in range(moves):
        game.play(game.to_move[0], game.bot_move(game.to_move[0], seed=1))
    return game


def analysis(game, seat, bot):
    return [Candidate.FromString(found) for _, found in game._table.analyse(seat, bot, 5)]


def test_every_game_and_module_of_the_server_is_compared_here():
    assert {name for name, _, _ in TABLES.values()} == {info.name for info in croupier.games()}


@every_table
def test_a_seeded_game_and_its_bots_moves_equal_the_librarys(package, name, players, options):
    native, chance = croupier.new_game(name, players, seed=3, **options), random.Random(1)
    game = engine_for(package, name, options).newGame(players, {"seed": 3, "options": options})
    assert game.catalogue() == native.catalogue()
    while native.to_move:
        seat, viewer = chance.choice(native.to_move), chance.choice([None, *range(players)])
        assert (
            game.legalMoves(seat) == Update.FromString(native._table.update(seat, b"")).legal_moves
        )
        bot, seed = chance.choice(BOTS), chance.getrandbits(64)
        move = game.botMove(seat, bot, {"seed": str(seed)})
        assert move.text == str(native.bot_move(seat, bot, seed=seed))
        form = chance.choice([move, move.move, move.text, move.action_id])
        game.play(seat, form)
        native.play(seat, move.text if form is move else form)
        update = Update.FromString(native._table.update(viewer, b""))
        assert (game.view(viewer), game.events(viewer)) == (update.view, update.events)
    assert game.record() == native.dumps()


@every_table
def test_records_positions_views_and_analyses_equal_the_librarys(package, name, players, options):
    engine, native = engine_for(package, name, options), midway(name, players, options)
    seat, game = native.to_move[0], engine.fromRecord(native.dumps())
    assert game.position() == native.position()
    known, view = game.position(seat), native.view(seat)
    assert known == native.position(seat)
    dealt = croupier.from_position(known, 8).position()
    assert engine.fromPosition(json.loads(known), {"seed": 8}).position() == dealt
    assert engine.fromView(view, {"seed": 8}).position() == croupier.from_view(view, 8).position()
    assert game.analyse(seat, "mcts", {"seed": 5}) == analysis(native, seat, "mcts")
    assert [game.review(30, "mcts", {"seed": 5})] == reviewed(native._table, 30, "mcts", 5)
    assert game.botMove(seat, "anchor", {"seed": 5}).text == str(
        native.bot_move(seat, "anchor", seed=5)
    )


@pytest.mark.parametrize(
    ("name", "players", "iterations"), [("splendor", 2, 120_000), ("seven-wonders", 3, 50_000)]
)
def test_a_search_that_outgrows_its_tree_equals_the_librarys(package, name, players, iterations):
    native, bot = midway(name, players, {}, moves=6), f"mcts:iterations={iterations}"
    seat, game = native.to_move[0], package.load(name).fromRecord(native.dumps())
    assert game.analyse(seat, bot, {"seed": 5}) == analysis(native, seat, bot)


def test_games_with_no_seed_differ_and_do_not_call_their_deal_supplied(package):
    engine = package.load("splendor")
    one, other = engine.newGame(2), engine.newGame(2)
    assert one.position() != other.position()
    assert not one.view().deal_supplied
    assert croupier.loads(one.record()).position() == one.position()


@both_games
def test_checks_and_refusals_are_the_servers(package, client, stub, name, players):
    session = client.create_session(name, players, seed=4)
    seats = [client.join(session.id) for _ in range(players)]
    engine = package.load(name)
    game, reasons = engine.newGame(players, {"seed": 4}), set()
    first = game.legalMoves(0)[0].text
    seats[0].play(first)
    game.play(0, first)
    for seat in seats[:2]:
        own = {"session_id": session.id, "token": seat.token}
        listed = stub.ListLegalMoves(ListLegalMovesRequest(**own, with_blocked=True))
        assert game.blockedMoves(seat.number) == listed.blocked
        texts = [move.text for move in (*listed.blocked, *listed.legal_moves)]
        for text in [*texts, first, "resign", "fly", "", "بخر 17"]:
            verdict = stub.CheckMove(CheckMoveRequest(**own, text=text))
            assert game.check(seat.number, text) == verdict
            if verdict.HasField("refusal"):
                sent = verdict.refusal
                for play, where in ((game.play, seat.number), (engine.preview, seat.view())):
                    with pytest.raises(Refused) as caught:
                        play(where, text)
                    got = caught.value
                    assert (got.code, got.reason, got.cause) == (sent.code, sent.reason, sent.cause)
                reasons.add(sent.reason)
        assert game.view(seat.number) == seat.view()
    assert reasons == {"ILLEGAL_MOVE", "INVALID_NOTATION", "OUT_OF_TURN"}


def test_custom_components_are_read_from_a_spreadsheet_and_needed_by_a_preview(package):
    rows = "".join(f"{1 + n % 3},white,{n % 5},{1 + n % 4},1,0,0,2\n" for n in range(30))
    options = {"cards": "level,bonus,points,white,blue,green,red,black\n" + rows}
    engine, native = package.load("splendor"), croupier.new_game("splendor", 2, seed=1, **options)
    view = engine.newGame(2, {"seed": 1, "options": options}).view(0)
    assert view == native.view(0)
    native.play(0, "take WUG")
    assert engine.preview(view, "take WUG", {"options": options}) == native.view(0)
    with pytest.raises(Refused, match="must be given as options"):
        engine.preview(view, "take WUG")


def run(project, *arguments):
    return subprocess.check_output(["node", *arguments], cwd=project, text=True).strip()


def test_the_package_survives_bad_input_aborts_and_crashes(project):
    assert "# fail 0" in run(project, "--test-reporter=tap", "robustness.js")


def test_the_manuals_game_is_the_librarys(project):
    assert run(project, "--input-type=module", "--eval", FIRST_GAME) == first_games_output()


def test_the_manuals_preview_runs_and_type_checks_beside_the_client(
    project, installed, server, tmp_path
):
    for folder in (project, installed):
        shutil.copytree(folder / "node_modules", tmp_path / "node_modules", dirs_exist_ok=True)
    script = (project / "beside-client.js").read_text() + example_with("engine.preview(")
    (tmp_path / "main.mjs").write_text(script.replace("http://localhost:8080", server.http))
    shown = [json.loads(line) for line in run(tmp_path, "main.mjs").splitlines()]
    native = croupier.new_game("splendor", 2, seed=1)
    native.play(0, "reserve deck 2")
    drawn = native.view(0).splendor.players[0].reserved[0].card.id
    first_click, second_click = [[[0, 2]], [[drawn, 2]]], [[[0, 1]], [[drawn, 2]], "STALE_DECISION"]
    assert shown == [*first_click, *second_click, ["ILLEGAL_MOVE", "too_few_for_two"]]
    flags = "--noEmit --allowJs --checkJs --strict --noImplicitAny false --module nodenext"
    run(tmp_path, NODE_MODULES / "typescript/bin/tsc", *flags.split(), "main.mjs")
