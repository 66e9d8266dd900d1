"""A bot's plain loop goes on when its turn is gone by the time that it answers."""

import asyncio
import shutil
import sqlite3
import subprocess
from contextlib import ExitStack, closing

import grpc
import pytest

import croupier
from croupier.client import AsyncClient, Client, Clock, ServiceError
from croupier.client._connection import _CHANNEL_OPTIONS
from croupier.v1.session_service_pb2 import CreateSessionResponse
from tests.servers import CROUPIER, ROOT, Server, reserve_port, wait_until
from tests.service.refusals import refused
from tests.service.tables import seated

MANNERS = ["pause", "take_back", "abort"]


def test_a_turn_that_a_pause_overtakes_comes_again(client):
    made, [north, _] = seated(client, owner_may=MANNERS)
    next(turns := north.turns())
    client.grant(made.id, "pause", made.owner_token)
    assert north.legal_moves() == []
    snapshot = north.play("take WUG")
    assert (list(snapshot.events), snapshot.session.paused) == ([], True)
    with refused("OUT_OF_TURN", "paused"):
        north.play("take WUG")
    client.grant(made.id, "resume", made.owner_token)
    assert next(turns).view.move_count == 0
    assert north.play("take WUG").events


def test_after_takebacks_only_the_turn_that_stands_is_given(client):
    made, [north, south] = seated(client, owner_may=MANNERS)
    north.play("take WUG")
    next(turns := south.turns())
    for move in ("take WUR", "take WUK"):
        client.grant(made.id, "take_back", made.owner_token, seat=0)
        north.play(move)
    assert not south.play("take WUG").events
    assert next(turns).view == south.view()
    assert south.play("take WUG").view.move_count == 2


@pytest.mark.parametrize("ending", ["abort", "resign", "time"])
def test_the_loop_ends_with_a_game_that_ends_under_it(client, ending):
    clock = Clock(per_move=0.5, forfeit=True) if ending == "time" else None
    made = client.create_session("splendor", 2, owner_may=MANNERS, clock=clock, start="at_once")
    south, north = client.join(made.id, 1), client.join(made.id, 0)
    for turn in north.turns():
        if ending == "abort":
            client.grant(made.id, "abort", made.owner_token)
        elif ending == "resign":
            south.resign()
        wait_until(lambda: not client.get_session(made.id).to_move)
        assert not north.play(turn.legal_moves[0]).events
    with pytest.raises(croupier.OutOfTurn):
        north.play("take WUG")


def test_a_bad_answer_to_a_turn_that_stands_is_still_refused(client):
    _, [north, _] = seated(client)
    next(north.turns())
    for move, reason in (("buy 90", "ILLEGAL_MOVE"), ("dance", "INVALID_NOTATION")):
        with refused(reason):
            north.play(move)
    assert north.play("take WUG").events
    with refused("OUT_OF_TURN"):
        north.play("take WUG")


def test_an_update_that_repeats_a_decision_is_no_new_turn(server):
    async def decisions():
        async with AsyncClient(server.address) as client:
            made = await client.create_session("splendor", 2, players_may=["abort"], max_rounds=3)
            north, south = await client.join(made.id), await client.join(made.id)
            given = []
            async for turn in north.turns():
                given.append(turn.view.decision)
                await south.answer((await north.propose("abort")).offer, agree=False)
                assert (await north.play(turn.legal_moves[0])).events
                await south.play((await south.legal_moves())[0])
            return given

    assert asyncio.run(decisions()) == [0, 1, 2]


@pytest.mark.parametrize("kept", [[], ["take GRK", "take WUG"]], ids=["behind", "beside"])
def test_a_turn_that_the_store_lost_gives_way_to_the_one_that_it_has(tmp_path, kept):
    def play(address, moves):
        with Client(address) as direct:
            for seat, move in zip(seats, moves, strict=False):
                direct.resume(made.id, seat.token).play(move)

    with ExitStack() as stack:
        port = reserve_port(stack)
        old = stack.enter_context(Server("--store", f"sqlite:///{tmp_path}/old"))
        client = stack.enter_context(Client([old.address, f"127.0.0.1:{port}"]))
        made, seats = seated(client)
        with closing(sqlite3.connect(tmp_path / "old")) as db:
            db.execute("VACUUM INTO ?", [f"{tmp_path}/new"])
        play(old.address, ["take GRK", "take GRK"])
        turns = seats[0].turns()
        assert "take WW" in map(str, next(turns).legal_moves)
        new = stack.enter_context(Server("--store", f"sqlite:///{tmp_path}/new", "--port", port))
        play(new.address, kept)
        old.stop()
        assert not seats[0].play("take WW").events
        turn = next(turns)
        assert turn.view == seats[0].view()
        assert seats[0].play(turn.legal_moves[0]).view.move_count == len(kept) + 1


def test_the_bot_command_waits_out_a_pause(server, client, tmp_path):
    made = client.create_session("splendor", 2, bots={1: "random"}, owner_may=MANNERS, max_rounds=2)
    (tmp_path / "pauser.py").write_text(f"""
from croupier.client import Client

class Pauser:
    has_paused = False

    def choose(self, turn):
        if not self.has_paused:
            self.has_paused = True
            with Client({server.address!r}) as client:
                client.grant({made.id!r}, "pause", {made.owner_token!r})
        return turn.legal_moves[0]
""")

    def refusals():
        return server.metric("croupier_rpcs_total", method="MakeMove", code="FAILED_PRECONDITION")

    before, flags = refusals(), ["--address", server.address, "--session", made.id]
    with subprocess.Popen([*CROUPIER, "bot", f"{tmp_path}/pauser.py:Pauser", *flags]) as bot:
        try:
            wait_until(lambda: refusals() > before)
            client.grant(made.id, "resume", made.owner_token)
            assert bot.wait(60) == 0
        finally:
            bot.kill()
    assert client.record(made.id).is_over


def test_so_does_the_typescript_client(installed, server):
    script = shutil.copy(ROOT / "clients/typescript/test/overtaken.js", installed)
    subprocess.run(["node", script, server.http], check=True, timeout=120)


def test_the_pauses_after_a_long_outage_add_up_to_under_a_second(client):
    client.list_games()
    outage = ServiceError("", grpc.StatusCode.UNAVAILABLE, "")
    pause = max(client._inner._connection.retries.pause_after(outage, 30) for _ in range(100))
    with_jitter = 1.2 * dict(_CHANNEL_OPTIONS)["grpc.max_reconnect_backoff_ms"] / 1000
    assert pause + with_jitter < 1


@pytest.mark.parametrize(
    ("terms", "sent"),
    [({}, (False, False)), ({"hints": True}, (True, False)), ({"hints": False}, (False, True))],
)
def test_hints_are_left_to_the_server_unless_the_caller_says(client, monkeypatch, terms, sent):
    requests = []

    async def call(request, _response_class):
        requests.append(request)
        return CreateSessionResponse()

    monkeypatch.setattr(client._inner._connection, "call", call)
    client.create_session("splendor", 2, **terms)
    assert [(each.hints_enabled, each.hints_disabled) for each in requests] == [sent]
