"""How games reach outside bots: all at once, in full batches, with clocks and events."""

import json
import queue
import threading
import time
from collections import defaultdict

import grpc
import pytest

import croupier
from croupier.client import run_bot
from croupier.v1 import bot_service_pb2 as pb
from croupier.v1.bot_service_pb2_grpc import BotServiceStub
from tests.library.decks import CARDS_CSV
from tests.servers import wait_until
from tests.service.refusals import refused
from tests.tournaments.organiser import FirstMoveBot, connect, coordinating
from tests.tournaments.running import rows_in


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("results")


@pytest.fixture(scope="module")
def organiser(folder):
    with coordinating(folder) as running:
        yield running


def play(organiser, bot, *rivals, **terms):
    created = organiser.create(*rivals or ["random"], "remote", **terms)
    run_bot(bot, organiser.server.address, created.entrant_tokens["remote"])
    return organiser.finish(created.tournament.id), created.entrant_tokens["remote"]


def test_all_of_many_bots_think_at_once(organiser):
    everyone = threading.Barrier(40)

    class BarrierBot(FirstMoveBot):
        has_met_all = False

        def choose(self, turn):
            if not self.has_met_all:
                everyone.wait(60)
                self.has_met_all = True
            return super().choose(turn)

    created = organiser.create(*["remote"] * 40, games=2000, move_timeout={"seconds": 100})
    bots = [BarrierBot() for _ in range(40)]
    tokens = created.entrant_tokens.values()
    endings = [connect(b, organiser.server.address, t) for b, t in zip(bots, tokens, strict=True)]
    wait_until(lambda: all(bot.has_met_all for bot in bots))
    organiser.cancel(created, owner_token=created.owner_token)
    assert [ending.result(60) for ending in endings] == [None] * 40


def test_a_network_soon_gets_full_batches(organiser):
    sizes = []

    class BatchSizeRecordingBot:
        needs, max_batch = (), 200

        def choose_batch(self, turns):
            time.sleep(0.02)
            sizes.append(len(turns))
            return [turn.action_ids[-1] for turn in turns]

    play(
        organiser,
        BatchSizeRecordingBot(),
        games=600,
        move_timeout={"seconds": 100},
        options={"max_rounds": 9},
    )
    assert max(sizes) == 200
    assert sizes.index(200) <= 6
    assert sizes.count(200) > len(sizes) / 3


def test_a_batch_fits_in_a_default_grpc_message(organiser):
    options = {"cards": CARDS_CSV, "max_rounds": 2}
    created = organiser.create(
        "random", "remote", games=4000, options=options, move_timeout={"seconds": 100}
    )
    hello = pb.Hello(token=created.entrant_tokens["remote"], max_batch=4096, with_positions=True)
    outbox, sizes = queue.SimpleQueue(), []
    outbox.put(pb.PlayRequest(hello=hello))
    with grpc.insecure_channel(organiser.server.address) as channel:
        for response in BotServiceStub(channel).Play(iter(outbox.get, None)):
            sizes.append(response.ByteSize())
            ids = [each.moves[0].action_id for each in response.decisions.legal_moves]
            outbox.put(
                pb.PlayRequest(answers={"batch": response.decisions.batch, "action_ids": ids})
            )
        outbox.put(None)
    assert 3_000_000 < max(sizes) < 4 << 20
    standings = organiser.finish(created.tournament.id).report.standings
    assert [sum(standing.faults.values()) for standing in standings] == [0, 0]


class EventRecordingBot(FirstMoveBot):
    needs = ("view", "events", "results")

    def __init__(self):
        self.events, self.results, self.options = defaultdict(list), {}, []

    def choose(self, turn):
        self.events[turn.game_id] += turn.events
        self.options.append(turn.options)
        assert turn.seconds_left is None
        return super().choose(turn)

    def game_over(self, result):
        self.results[result.game_id] = result


def test_a_bot_is_told_the_options_the_moves_and_the_result(organiser, folder):
    bot = EventRecordingBot()
    ended, _ = play(organiser, bot, "heuristic", games=4, options={"target": 8})
    assert bot.options[0] == {"target": 8}
    assert bot.results.keys() == bot.events.keys()
    games = [rows_in(folder / ended.id)[start : start + 2] for start in range(0, 8, 2)]
    for game_id, events in bot.events.items():
        seen = ";".join(f"{e.moved.seat}:{e.moved.text}" for e in events if e.HasField("moved"))
        (rows,) = [rows for rows in games if rows[0]["moves"].startswith(seen)]
        result = bot.results[game_id]
        assert rows[result.seat]["name"] == "remote"
        assert rows[0]["moves"][len(seen) :].count(f"{result.seat}:") == 1, "all but its last move"
        assert list(result.scores) == [row["points"] for row in rows]
        assert list(result.ranks) == [row["rank"] for row in rows]


def test_events_hide_the_choices_of_rivals(organiser):
    bot = EventRecordingBot()
    play(organiser, bot, "random", "heuristic", game="seven-wonders", players=3, games=3)
    assert len(bot.results) == 3
    for game_id, events in bot.events.items():
        moved = [event.moved for event in events if event.HasField("moved")]
        rivals = [each for each in moved if each.seat != bot.results[game_id].seat]
        assert len(rivals) >= 2 * 17
        assert not [each for each in rivals if each.text.startswith(("discard", "wonder"))]


def test_a_time_bank_is_charged_only_for_a_games_own_thinking(organiser, folder):
    clocks, slow = defaultdict(list), []

    class SlowInOneGameBot(FirstMoveBot):
        def choose(self, turn):
            clocks[turn.game_id].append(turn.seconds_left)
            slow[:] = slow or [turn.game_id]
            if turn.game_id == slow[0]:
                time.sleep(0.9)
            return super().choose(turn)

    terms = {"time_bank": {"seconds": 2}, "time_increment": {"nanos": 100_000_000}}
    ended, _ = play(organiser, SlowInOneGameBot(), games=6, options={"max_rounds": 5}, **terms)
    assert {seen[0] for seen in clocks.values()} == {2.0}
    spent = clocks.pop(slow[0])
    assert len(spent) <= 3
    assert spent[1] <= 2.0 - 0.9 + 0.1
    assert all(seen[-1] > 2.0 - 0.9 for seen in clocks.values()), "waiting is free"
    own = [row for row in rows_in(folder / ended.id) if row["name"] == "remote"]
    (lost,) = [row for row in own if row["fault"]]
    assert (lost["fault"], lost["seconds"] > 2) == ("timeout", True)
    (standing,) = [each for each in ended.report.standings if each.name == "remote"]
    assert standing.mean_seconds == pytest.approx(sum(r["seconds"] for r in own) / 6, abs=1e-4)


def test_a_batch_that_was_only_too_large_costs_no_game(organiser):
    class SlowOnOneBatchBot(FirstMoveBot):
        has_choked = False

        def choose_batch(self, turns):
            if len(turns) > 4 and not self.has_choked:
                self.has_choked = True
                time.sleep(2.5)
            return [self.choose(turn) for turn in turns]

    bot = SlowOnOneBatchBot()
    ended, _ = play(
        organiser, bot, games=20, move_timeout={"seconds": 2}, options={"max_rounds": 5}
    )
    assert bot.has_choked
    assert [sum(standing.faults.values()) for standing in ended.report.standings] == [0, 0]


def test_an_author_reads_games_and_faults_while_the_tournament_runs(organiser):
    class SometimesRaisingBot(FirstMoveBot):
        max_batch = 1

        def __init__(self, secret):
            self.secret, self.games = secret, {}

        def choose(self, turn):
            number = self.games.setdefault(turn.game_id, len(self.games))
            if number >= 12:
                time.sleep(0.2)  # Slow moves keep the tournament running during the test.
            if number % 3 == 0:
                raise KeyError(self.secret)
            return super().choose(turn)

    created = organiser.create(
        "remote", "remote", games=1000, options={"max_rounds": 1}, move_timeout={"seconds": 100}
    )
    mine, theirs = (created.entrant_tokens[name] for name in ("remote", "remote #2"))
    connect(SometimesRaisingBot("my plan"), organiser.server.address, mine)
    connect(SometimesRaisingBot("their plan"), organiser.server.address, theirs)

    def listed(token, **query):
        return organiser.call("ListBotGames", token=token, **query)

    wait_until(lambda: len(listed(mine).games) >= 4)
    wait_until(
        lambda: listed(mine, faults_only=True).games or listed(theirs, faults_only=True).games
    )
    token, other, secret = (mine, theirs, "my plan")
    if not listed(mine, faults_only=True).games:
        token, other, secret = (theirs, mine, "their plan")
    lost = listed(token, faults_only=True).games[-1]
    assert (lost.result.fault, lost.result.ranks[lost.result.seat]) == ("crash", 2)
    assert f"KeyError: '{secret}'" in lost.result.fault_detail
    own, rivals = (
        organiser.call("GetBotGame", token=t, game=lost.game).record for t in (token, other)
    )
    assert croupier.loads(own).ranks == list(lost.result.ranks)
    assert secret in own
    assert secret not in rivals
    assert [fault["cause"] for fault in json.loads(rivals)["faults"]] == ["crash"]
    with refused("INVALID_SETUP", "no game 999"):
        organiser.call("GetBotGame", token=mine, game=999)
    with refused("TOKEN_WRONG"):
        listed(created.owner_token)

    games = organiser.cancel(created, owner_token=created.owner_token).report.games
    assert 4 <= games < 1000
    numbers, page_token = [], None
    while page_token != "":
        page = listed(mine, page_size=3, page_token=page_token)
        numbers, page_token = numbers + [game.game for game in page.games], page.next_page_token
    assert numbers == [*range(games)][::-1]
