"""LadderService, its page and its commands, on a real server."""

import json
import signal
import sqlite3
import threading
import uuid
from contextlib import ExitStack, closing

import grpc
import pytest

import croupier
from croupier.client import ServiceError
from tests.ladders.organising import BRIEF, LadderClient
from tests.servers import Server, reserve_port, wait_until
from tests.service.refusals import refused
from tests.tournaments.organiser import (
    ADMIN_KEY,
    CREATE_KEY,
    FirstMoveBot,
    Organiser,
    connect,
    coordinating,
)
from tests.tournaments.running import command, refusal_of


class ResigningBot:
    needs = ()

    def choose(self, _turn):
        return "resign"


@pytest.fixture(scope="module")
def organiser(tmp_path_factory):
    flags = ["--create-keys", CREATE_KEY, "--admin-keys", ADMIN_KEY, "--max-ladders", 2]
    with coordinating(tmp_path_factory.mktemp("ladders"), *flags) as running:
        yield running


@pytest.fixture
def ladder(organiser):
    yield (made := LadderClient(organiser))
    made.owned("DeleteLadder")


def test_only_connected_bots_play_and_the_anchor_stays_put(ladder):
    steady, quitter, _absent = ladder.add("steady", "quitter", "absent")
    ladder.connect(FirstMoveBot(), steady)
    ladder.connect(ResigningBot(), quitter)
    for name in ("steady", "quitter"):
        ladder.wait_for_games(name, 60)  # Until neither rating is provisional.
    standings = ladder.call("GetLadder").ladder.standings
    assert [each.name for each in standings[2:]] == ["quitter", "absent"]
    assert [each.connected for each in standings] == [True, True, True, False]
    assert (standings[3].HasField("rating"), standings[2].rating.rating < 700) == (False, True)
    anchor = ladder.standing("anchor").rating
    assert (anchor.rating, anchor.rating_low, anchor.rating_high) == (1000, 1000, 1000)
    assert not any(any(each.faults.values()) for each in standings)
    metric = ladder.organiser.server.metric
    assert metric("croupier_ladder_connected_bots", ladder=ladder.id) == 2
    assert metric("croupier_ladder_games_total", ladder=ladder.id) >= 40


def test_a_new_version_takes_over_with_a_rating_of_its_own(ladder):
    (token,) = ladder.add("<b>me</b>")
    old = ladder.connect(ResigningBot(), token, version="weak", retry_seconds=60)
    weak = ladder.wait_for_games("<b>me</b>", 30, "weak").rating
    ladder.connect(FirstMoveBot(), token, version="<i>")
    with refused("BOT_REPLACED", "version <i>"):
        old.result(60)
    better = ladder.wait_for_games("<b>me</b>", 30, "<i>").rating
    assert better.rating > weak.rating + 200

    history = ladder.call("GetRatingHistory", name="<b>me</b>").ratings
    assert [*dict.fromkeys(each.version for each in history)] == ["weak", "<i>"]


def test_a_bot_that_leaves_loses_nothing_and_must_finish_its_games(ladder):
    class ExitingBot(FirstMoveBot):
        def choose(self, turn):
            left.append(turn.game_id)
            raise SystemExit

    class GameIdRecordingBot(FirstMoveBot):
        def choose(self, turn):
            asked.add(turn.game_id)
            return super().choose(turn)

    left, asked, (token,) = [], set(), ladder.add("me")
    assert isinstance(ladder.connect(ExitingBot(), token).exception(60), SystemExit)
    wait_until(lambda: not ladder.standing("me").connected)
    ladder.connect(GameIdRecordingBot(), token)
    assert not any(ladder.wait_for_games("me", 20).faults.values())
    assert left[0] in asked


def test_a_position_that_always_kills_a_bot_costs_it_that_game(ladder):
    class ExitsInOneGameBot(FirstMoveBot):
        def choose(self, turn):
            doomed[:] = doomed or [turn.game_id]
            if turn.game_id == doomed[0]:
                raise SystemExit
            return super().choose(turn)

    def keep_it_running():
        while isinstance(ladder.connect(ExitsInOneGameBot(), token).exception(), SystemExit):
            pass

    doomed, (token,) = [], ladder.add("me")
    threading.Thread(target=keep_it_running, daemon=True).start()
    faults = ladder.wait_for_games("me", 40).faults
    assert {cause: count for cause, count in faults.items() if count} == {"disconnect": 1}


def test_an_old_process_that_reconnects_does_not_displace_a_new_version(tmp_path):
    class HeldBot(FirstMoveBot):
        def choose(self, turn):
            is_asked.set()
            is_let_go.wait()
            return super().choose(turn)

    is_asked, is_let_go = threading.Event(), threading.Event()
    with ExitStack() as stack:
        flags = [tmp_path, "--port", reserve_port(stack)]
        ladder = LadderClient(stack.enter_context(coordinating(*flags)))
        (token,) = ladder.add("me")
        old = ladder.connect(HeldBot(), token, version="old", retry_seconds=60)
        assert is_asked.wait(60)
        new = ladder.connect(FirstMoveBot(), token, version="new", retry_seconds=60)
        games = ladder.wait_for_games("me", 1, "new").rating.games
        ladder.organiser.server.stop(signal.SIGKILL)
        stack.enter_context(coordinating(*flags))
        is_let_go.set()
        with refused("BOT_REPLACED", "version new"):
            old.result(60)
        wait_until(lambda: is_answering(ladder))
        ladder.wait_for_games("me", games + 50, "new")
        ladder.owned("DeleteLadder")
        assert new.result(60) is None


def test_a_replaced_token_and_a_removed_bot_stop_working(ladder):
    first, rival = ladder.add("me", "rival")
    playing = ladder.connect(FirstMoveBot(), first)
    games = ladder.wait_for_games("me", 5).rating.games
    with refused("NAME_TAKEN", "me is on the ladder"):
        ladder.add("new", "me")
    (second,) = ladder.add("me", replace=True)
    with refused("BOT_REPLACED", "organiser"):
        playing.result(60)
    with refused("TOKEN_WRONG"):
        ladder.connect(FirstMoveBot(), first).result(60)
    assert ladder.standing("me").rating.games >= games
    game = ladder.organiser.call("ListBotGames", token=second).games[0].game
    with refused("NOT_ALLOWED", "did not play"):
        ladder.organiser.call("GetBotGame", token=rival, game=game)

    ladder.call("RemoveLadderBot", name="me", key=ADMIN_KEY)
    ended = ladder.call("GetLadder").ladder
    assert [each.name for each in ended.standings] == ["anchor", "rival"]
    assert ended.standings[0].rating.games == ended.games >= games
    with refused("TOKEN_WRONG"):
        ladder.organiser.call("ListBotGames", token=second)

    ladder.add("me")
    assert wait_until(lambda: ladder.standing("me").rating.games) == ended.games


def test_a_large_table_is_filled_with_anchors(organiser):
    ladder = LadderClient(organiser, game="seven-wonders", options={})
    (token,) = ladder.add("me")
    ladder.connect(FirstMoveBot(), token)
    ladder.wait_for_games("me", 1)
    game = organiser.call("ListBotGames", token=token).games[0]
    assert sorted(game.names) == ["anchor", "anchor", "me"]
    record = organiser.call("GetBotGame", token=token, game=game.game).record
    assert croupier.loads(record).scores == list(game.result.scores)
    ladder.owned("DeleteLadder")


@pytest.mark.parametrize(
    ("method", "fields", "reason", "words"),
    [
        ("AddLadderBots", {"entrants": [{"name": "anchor"}]}, "INVALID_SETUP", "anchor"),
        ("AddLadderBots", {"entrants": [{}]}, "INVALID_SETUP", "needs a name"),
        ("AddLadderBots", {"entrants": [{"name": "a\nb"}]}, "INVALID_SETUP", "one line"),
        ("AddLadderBots", {"entrants": [{"name": "a"}] * 2}, "INVALID_SETUP", "twice"),
        ("AddLadderBots", {"entrants": [{"bot": "stdio:true"}]}, "INVALID_SETUP", "never a file"),
        ("AddLadderBots", {"entrants": [{"bot": "mcts:ms=5000"}]}, "INVALID_SETUP", "1000"),
        (
            "AddLadderBots",
            {"entrants": [{"name": str(n)} for n in range(500)]},
            "LIMIT_REACHED",
            "500",
        ),
        (
            "AddLadderBots",
            {"entrants": [{"name": "typo"}], "replace": True},
            "PLAYER_NOT_FOUND",
            "no bot 'typo'",
        ),
        ("RemoveLadderBot", {"name": "anchor"}, "INVALID_SETUP", "cannot be removed"),
        ("RemoveLadderBot", {"name": "nobody"}, "PLAYER_NOT_FOUND", "no bot 'nobody'"),
    ],
)
def test_a_refused_change_changes_nothing(ladder, method, fields, reason, words):
    with refused(reason, words):
        ladder.owned(method, **fields)
    with refused("TOKEN_WRONG"):
        ladder.call(method, owner_token="x", **fields)
    assert [each.name for each in ladder.call("GetLadder").ladder.standings] == ["anchor"]


def test_creation_is_guarded_and_safe_to_repeat(organiser, ladder):
    def create(ladder_id, key=CREATE_KEY, **fields):
        return organiser.call("CreateLadder", key, ladder_id=ladder_id, **{"plan": BRIEF} | fields)

    with refused("KEY_MISSING"):
        create("mine", key=None)
    with refused("NAME_TAKEN"):
        create(ladder.id)
    with refused("INVALID_SETUP", "lower-case"):
        create("../mine")
    with refused("INVALID_SETUP", "needs a time_bank"):
        create("mine", plan=BRIEF | {"time_increment": {"seconds": 1}})
    request_id = uuid.uuid4().hex
    made = create("mine", request_id=request_id)
    assert create("mine", request_id=request_id) == made
    with refused("LIMIT_REACHED", "2 ladders"):
        create("third")
    assert [each.id for each in organiser.call("ListLadders").ladders] == [ladder.id, "mine"]
    organiser.call("DeleteLadder", ladder_id="mine", owner_token=made.owner_token)
    with refused("LADDER_NOT_FOUND"):
        organiser.call("GetLadder", ladder_id="mine")


def test_results_outlive_a_kill_and_their_own_games(tmp_path):
    class DealRecordingBot(ResigningBot):
        needs = ("view",)

        def choose(self, turn):
            markets.append(turn.view.splendor.SerializeToString())
            return super().choose(turn)

    markets = []
    with ExitStack() as stack:
        flags = ["--port", reserve_port(stack)]
        first = stack.enter_context(coordinating(tmp_path, *flags))
        ladder = LadderClient(first, keep_games=10)
        (token,) = ladder.add("me")
        ending = ladder.connect(DealRecordingBot(), token, version="v", retry_seconds=60)
        before = ladder.wait_for_games("me", 30, "v").rating
        first.server.stop(signal.SIGKILL)
        (tmp_path / "ladders/torn.db").write_text("not a database")
        stack.enter_context(Server("--tournaments", tmp_path, *flags))
        wait_until(lambda: is_answering(ladder))
        assert ladder.standing("me").rating.games >= before.games
        after = ladder.wait_for_games("me", before.games + 30, "v").rating
        assert after.rating < before.rating < 600, "each loss still counts"
        assert len(first.call("ListBotGames", token=token, page_size=100).games) == 10
        with refused("INVALID_SETUP", "game 0 has expired"):
            first.call("GetBotGame", token=token, game=0)
        assert len(set(markets)) == len(markets)
        ladder.owned("DeleteLadder")
        assert ending.result(60) is None
    assert [path.name for path in (tmp_path / "ladders").iterdir()] == ["torn.db"]


def test_a_ladder_that_cannot_store_games_says_so_and_then_goes_on(tmp_path):
    def problem():
        return ladder.call("GetLadder").ladder.problem

    with (
        Server("--tournaments", tmp_path) as server,
        grpc.insecure_channel(server.address) as channel,
    ):
        ladder = LadderClient(Organiser(server, channel))
        with closing(sqlite3.connect(tmp_path / f"ladders/{ladder.id}.db")) as file:
            file.execute(
                "CREATE TRIGGER t BEFORE INSERT ON seats BEGIN SELECT RAISE(FAIL, 'no room'); END"
            )
            ladder.owned("AddLadderBots", entrants=[{"bot": "random"}])
            assert wait_until(problem) == "no room"
            assert ladder.call("GetLadder").ladder.games == 0
            file.execute("DROP TRIGGER t")
        wait_until(lambda: not problem() and ladder.standing("random").rating.games)
        assert server.log().count("a ladder is held up") == 1


def is_answering(ladder):
    try:
        return ladder.call("GetLadder")
    except ServiceError:
        return None


def test_the_commands_show_an_author_a_fault(organiser, monkeypatch, tmp_path):
    class RaisingBot:
        def choose(self, _turn):
            raise KeyError("\x1b[2J")

    monkeypatch.setenv("CROUPIER_ADDRESS", organiser.server.address)
    create = ["ladder", "create", "class", "--game", "splendor", "--time-bank", 90]
    assert "API key" in refusal_of(*create)
    assert "CROUPIER_OWNER_TOKEN" in refusal_of("ladder", "add", "class", "Zoë K")
    monkeypatch.setenv("CROUPIER_API_KEY", CREATE_KEY)
    monkeypatch.setenv("CROUPIER_OWNER_TOKEN", command(*create)[1])
    token, name = command("ladder", "add", "class", "Zoë K")[1].strip().split(" ", 1)
    assert name == "Zoë K"
    assert command("ladder", "list")[1].split()[-4:] == ["90", "s", "a", "game"]
    assert command("games", "--token", token)[1] == "No finished games yet.\n"

    ending = connect(RaisingBot(), organiser.server.address, token, version="first")
    wait_until(
        lambda: "first" in (shown := command("ladder", "show", "class")[1]) and "?" not in shown
    )
    assert command("ladder", "show", "class")[1].splitlines()[2].split()[:4] == [
        *("2", "Zoë", "K", "first")
    ]
    faults = command("games", "--token", token, "--faults", "--most", 1)[1]
    assert ": crash\n  Traceback" in faults
    assert faults.endswith("KeyError: '\\x1b[2J'\n")
    (game,) = json.loads(command("games", "--token", token, "--most", 1, "--json")[1])["games"]
    saved = tmp_path / "game.json"
    shown = command("games", "--token", token, "--game", game["game"], "--save", saved)[1]
    assert "Zoë K forfeited by a fault: crash" in shown
    assert command("replay", saved)[1] == shown
    assert "first" in command("ladder", "history", "class", name)[1].splitlines()[-1]
    assert command("ladder", "delete", "class")[0] == 0
    assert ending.result(60) is None
    assert "no ladder 'class'" in refusal_of("ladder", "show", "class")
