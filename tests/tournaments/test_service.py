"""TournamentService and BotService on a real server."""

import hashlib
import json
import shutil
import signal
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from google.protobuf.json_format import ParseDict

import croupier
from croupier.client import run_bot
from croupier.v1 import tournament_pb2 as messages
from tests.servers import Server, wait_until
from tests.service.refusals import refused
from tests.tournaments.organiser import (
    ADMIN_KEY,
    CREATE_KEY,
    FirstMoveBot,
    Organiser,
    connect,
    coordinating,
)
from tests.tournaments.running import entering, report_of, rows_in

SHORT_GAMES = {"games": 24, "options": {"max_rounds": 12}, "move_timeout": {"seconds": 120}}


@pytest.fixture(scope="module")
def organiser(tmp_path_factory):
    flags = ["--create-keys", CREATE_KEY, "--admin-keys", ADMIN_KEY, "--max-tournaments", 2]
    with coordinating(tmp_path_factory.mktemp("results"), *flags) as running:
        yield running


def test_a_server_plays_the_same_tournament_as_the_command(organiser):
    before = organiser.server.metric("croupier_tournament_games_total", game="splendor")
    created = organiser.create("random", "heuristic", seed="9").tournament
    ended = organiser.finish(created.id)
    flags = ["--game", "splendor", *entering("random", "heuristic"), "--games", 20, "--seed", 9]
    assert ended.status == messages.TOURNAMENT_STATUS_FINISHED
    assert ended.report == ParseDict(report_of(*flags), messages.TournamentReport())
    assert list(organiser.watch(created.id)) == [ended]
    assert organiser.server.metric("croupier_tournament_games_total") == before + 20
    with refused("INVALID_SETUP", "no game 20"):
        organiser.call("GetTournamentGame", tournament_id=created.id, game=20)


def test_the_key_and_games_are_secret_until_the_end(organiser):
    created = organiser.create("heuristic", "remote", games=4)
    tournament_id, token = created.tournament.id, created.entrant_tokens["remote"]
    watch = organiser.watch(tournament_id)
    running = next(watch).report
    assert (running.key, running.deals, running.seeded) == ("", "independent", False)
    assert organiser.server.metric("croupier_running_tournaments") == 1
    with refused("WRONG_STATUS", "secret"):
        organiser.call("GetTournamentGame", tournament_id=tournament_id)
    with refused("TOKEN_WRONG"):
        run_bot(FirstMoveBot(), organiser.server.address, created.owner_token)

    run_bot(FirstMoveBot(), organiser.server.address, token)
    *_, ended = watch
    assert hashlib.sha256(bytes.fromhex(ended.report.key)).hexdigest() == running.key_commitment
    records = [
        organiser.call("GetTournamentGame", tournament_id=tournament_id, game=game).record
        for game in range(4)
    ]
    assert all(croupier.loads(record).is_over for record in records)
    assert len({json.loads(record)["seed"] for record in records}) == 4
    with refused("TOKEN_WRONG"):
        run_bot(FirstMoveBot(), organiser.server.address, token)


def test_a_faults_details_are_for_its_author_and_the_owner(organiser):
    class SecretRaisingBot:
        def choose(self, turn):
            raise RuntimeError("the secret of my bot")

    entrants = [{"bot": "remote", "name": name} for name in ("leaky", "rival")]
    created = organiser.create(entrants=entrants, games=2)
    tournament_id, tokens = created.tournament.id, created.entrant_tokens
    rival = connect(FirstMoveBot(), organiser.server.address, tokens["rival"])
    run_bot(SecretRaisingBot(), organiser.server.address, tokens["leaky"])
    rival.result()
    ended = organiser.finish(tournament_id)

    def detail(**claim):
        game = organiser.call("GetTournamentGame", tournament_id=tournament_id, **claim)
        [fault] = json.loads(game.record)["faults"]
        assert fault["cause"] == "crash"
        return fault["detail"]

    assert detail() == detail(key=CREATE_KEY) == detail(token=tokens["rival"]) == ""
    for claim in ({"token": tokens["leaky"]}, {"token": created.owner_token}, {"key": ADMIN_KEY}):
        assert "the secret of my bot" in detail(**claim)
    other = organiser.create(entrants=entrants)
    organiser.cancel(other, key=ADMIN_KEY)
    for token in ("guess", other.owner_token, other.entrant_tokens["leaky"]):
        with refused("TOKEN_WRONG"):
            detail(token=token)
    for_the_rival = [
        ended,
        organiser.call("ListTournaments"),
        organiser.call("ListHeadToHead", tournament_id=tournament_id),
        organiser.call("ListBotGames", token=tokens["rival"]),
        organiser.call("GetBotGame", token=tokens["rival"]),
    ]
    assert "secret" not in str(for_the_rival)


def test_only_the_owner_or_an_admin_cancels_and_that_makes_room(organiser):
    request_id = uuid.uuid4().hex
    first = organiser.create("random", "remote", request_id=request_id)
    second = organiser.create("random", "remote")
    assert organiser.create("random", "remote", request_id=request_id) == first
    with refused("LIMIT_REACHED", "2 tournaments"):
        organiser.create("random", "random")
    with refused("TOKEN_WRONG"):
        organiser.cancel(first, owner_token=second.owner_token)
    with refused("TOKEN_MISSING"):
        organiser.cancel(first, key=CREATE_KEY)
    cancelled = organiser.cancel(first, owner_token=first.owner_token)
    assert cancelled.status == messages.TOURNAMENT_STATUS_CANCELLED
    assert (cancelled.report.games, cancelled.report.finished) == (0, False)
    assert organiser.cancel(first, owner_token=first.owner_token) == cancelled
    organiser.finish(organiser.create("random", "random").tournament.id)
    assert organiser.cancel(second, key=ADMIN_KEY).status == cancelled.status


def test_pages_list_every_tournament_once_newest_first(organiser):
    made = {organiser.finish(organiser.create("random", "random").tournament.id).id for _ in "abc"}
    listed, token = [], None
    while token != "":
        page = organiser.call("ListTournaments", page_size=2, page_token=token)
        listed, token = [*listed, *page.tournaments], page.next_page_token
    assert listed == list(organiser.call("ListTournaments").tournaments)
    assert {each.id for each in listed[:3]} == made
    with refused("TOURNAMENT_NOT_FOUND"):
        organiser.get("absent")


def test_faults_are_counted_in_the_metrics(organiser):
    created = organiser.create("random", "remote", connect_timeout={"nanos": 1000})
    assert organiser.finish(created.tournament.id).report.standings[1].faults["disconnect"] == 20
    assert organiser.server.metric("croupier_tournament_faults_total", cause="disconnect") == 20


@pytest.mark.parametrize(
    ("bot", "terms", "reason", "words"),
    [
        ("random", {"key": None}, "KEY_MISSING", "API key"),
        ("random", {"key": "x" * 32}, "KEY_WRONG", "API key"),
        ("mine.py:Bot", {}, "INVALID_SETUP", "never a file or command"),
        ("cmd:true", {}, "INVALID_SETUP", "never a file or command"),
        ("remote", {"seed": "1"}, "INVALID_SETUP", "could guess the seed"),
        ("mcts:ms=5000", {}, "INVALID_SETUP", "1000"),
        ("random", {"games": 0}, "INVALID_SETUP", "games takes"),
        ("random", {"players": 9}, "INVALID_SETUP", "9"),
        ("random", {"entrants": [{"bot": "random"}] * 257}, "INVALID_SETUP", "2 to 256"),
        ("random", {"move_timeout": {"seconds": -1}}, "INVALID_SETUP", "move_timeout"),
    ],
)
def test_a_refused_request_creates_nothing(organiser, bot, terms, reason, words):
    before = organiser.call("ListTournaments")
    with refused(reason, words):
        organiser.create("random", bot, **terms)
    assert organiser.call("ListTournaments") == before


class BlockingBot(FirstMoveBot):
    """Plays slowly until some games are on disk, and then blocks until `let_go` is set."""

    max_batch = 1  # One decision at a time makes this bot's games end one after another.

    def __init__(self, folder):
        self.folder, self.is_waiting, self.let_go = folder, threading.Event(), threading.Event()

    def choose_batch(self, turns):
        if not self.let_go.wait(0.02) and any(self.folder.glob("*/games/part-*")):
            self.is_waiting.set()
            self.let_go.wait(60)
        return [self.choose(turn) for turn in turns]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL], ids=lambda each: each.name)
def test_a_restarted_server_resumes_and_its_bot_returns(tmp_path, organiser, number):
    terms = {"seed": "4", "trust_remote": True, **SHORT_GAMES}
    unbroken = organiser.create("heuristic", "remote", **terms)
    run_bot(FirstMoveBot(), organiser.server.address, unbroken.entrant_tokens["remote"])
    expected = organiser.finish(unbroken.tournament.id).report
    assert expected.deals == "rotated"

    bot = BlockingBot(tmp_path)
    with ThreadPoolExecutor() as pool:
        with coordinating(tmp_path) as first:
            cancelled = first.create("random", "remote")
            cancelled = first.cancel(cancelled, owner_token=cancelled.owner_token)
            created, address = first.create("heuristic", "remote", **terms), first.server.address
            playing = pool.submit(run_bot, bot, address, created.entrant_tokens["remote"])
            wait_until(bot.is_waiting.is_set)
            first.server.stop(number)
        bot.let_go.set()
        assert 0 < len(rows_in(tmp_path / created.tournament.id)) < 48
        with coordinating(tmp_path, "--port", address.rpartition(":")[2]) as second:
            assert second.finish(created.tournament.id).report == expected
            assert second.get(cancelled.id) == cancelled
            playing.result()
    rows = rows_in(tmp_path / created.tournament.id)
    assert [row["game"] for row in rows[::2]] == [*range(24)]


def test_an_untrusted_bot_never_sees_a_deal_again_after_a_restart(tmp_path):
    class DealRecordingBot(BlockingBot):
        needs = ("view",)

        def choose_batch(self, turns):
            for turn in turns:
                if turn.view.move_count == 0:
                    openings.append((turn.game_id, turn.view.splendor.SerializeToString()))
            return super().choose_batch(turns)

    bot, openings = DealRecordingBot(tmp_path), []
    with coordinating(tmp_path) as first:
        created = first.create("heuristic", "remote", **SHORT_GAMES)
        address = first.server.address
        ending = connect(bot, address, created.entrant_tokens["remote"], retry_seconds=60)
        wait_until(bot.is_waiting.is_set)
        first.server.stop(signal.SIGKILL)
    bot.let_go.set()
    with coordinating(tmp_path, "--port", address.rpartition(":")[2]) as second:
        assert second.finish(created.tournament.id).report.games == 24
        ending.result(60)
        last = second.call("GetTournamentGame", tournament_id=created.tournament.id, game=23)
    assert croupier.loads(last.record).is_over
    assert len(openings) >= 12
    assert all(len(set(column)) == len(openings) for column in zip(*openings, strict=True))
    starts = json.loads((tmp_path / created.tournament.id / "tournament.json").read_text())[
        "starts"
    ]
    assert starts[0] == 0 < starts[1] < 24


def test_a_large_field_is_small_to_get_and_its_pairs_come_in_pages(organiser):
    entrants = [{"bot": "random", "name": f"{number:03}" + "💎" * 61} for number in range(256)]
    created = organiser.create(entrants=entrants, games=8000, options={"max_rounds": 1})
    ended = organiser.finish(created.tournament.id)
    assert ended.ByteSize() < 1_000_000
    assert len(ended.report.standings) == 256

    def pairs(**query):
        rows, token = [], None
        while token != "":
            page = organiser.call(
                "ListHeadToHead", tournament_id=ended.id, page_token=token, **query
            )
            rows, token = [*rows, *page.head_to_head], page.next_page_token
        return rows

    every, name = pairs(), entrants[7]["name"]
    assert len({(row.name, row.rival) for row in every}) == ended.head_to_head_count > 3000
    assert sum(row.wins + row.draws + row.losses for row in every) == 8000
    assert every[:1000] == list(ended.report.head_to_head)
    assert pairs(name=name, page_size=5) == [r for r in every if name in (r.name, r.rival)]
    with refused("BAD_REQUEST", "page_token"):
        organiser.call("ListHeadToHead", tournament_id=ended.id, page_token="-1")


def test_a_damaged_or_missing_folder_harms_no_other_and_can_be_deleted(tmp_path):
    with coordinating(tmp_path) as first:
        made = [first.create("random", "random") for _ in range(4)]
        sound, *_ = (first.finish(each.tournament.id) for each in made)
        made.append(first.create("random", "remote"))
    _, torn, unnamed, vanishing, running = (tmp_path / each.tournament.id for each in made)
    (torn / "standings.json").write_text("[")
    (unnamed / "coordinator.json").write_text("[]")
    (running / "tournament.json").write_text('{"format": 1}')
    with (
        Server("--tournaments", tmp_path) as server,
        grpc.insecure_channel(server.address) as channel,
    ):
        second = Organiser(server, channel)
        shutil.rmtree(vanishing)
        listed = {each.id: each.status for each in second.call("ListTournaments").tournaments}
        failed = dict.fromkeys(
            [torn.name, vanishing.name, running.name], messages.TOURNAMENT_STATUS_FAILED
        )
        assert listed == failed | {sound.id: sound.status}
        assert second.get(sound.id) == sound
        wait_until(lambda: second.server.metric("croupier_held_up_competitions") == 4)
        with refused("TOKEN_WRONG"):
            second.call("DeleteTournament", tournament_id=sound.id, owner_token=made[1].owner_token)
        for each in [*made[:2], *made[3:], second.create("random", "remote")]:
            claim = {"tournament_id": each.tournament.id, "owner_token": each.owner_token}
            second.call("DeleteTournament", **claim)
            with refused("TOURNAMENT_NOT_FOUND"):
                second.get(each.tournament.id)
        with refused("TOKEN_WRONG"):
            second.call("ListBotGames", token=each.entrant_tokens["remote"])
    assert list(tmp_path.iterdir()) == [unnamed]
