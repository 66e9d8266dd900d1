"""The packed TypeScript client, run by Node outside the checkout."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import ExitStack, closing

import pytest

from croupier.client import Client
from tests.servers import ROOT, Server, reserve_port, wait_until
from tests.tournaments.organiser import coordinating
from tests.tournaments.running import entering, report_of, rows_in
from tests.web.tools import LastingServer, example

KEY = "site-key-0123456789"


@pytest.mark.parametrize("transport", ["connect-json", "connect-binary", "grpc-web", "websocket"])
def test_every_official_transport_passes_the_api_test(installed, tmp_path, transport):
    script = shutil.copy(ROOT / "clients/typescript/test/api.js", installed)
    with LastingServer(tmp_path, "--site-keys", f"site={KEY}") as server:
        command = ["node", script, transport, server.http, KEY]
        node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        server.callback(node.communicate)
        server.callback(node.kill)
        assert node.stdout.readline() == b"restart\n"
        with server.killed():
            node.stdin.write(b"\n")
        assert node.wait(90) == 0


@pytest.mark.parametrize(("watches_the_old", "counts"), [(True, "0 2 0 1"), (False, "0 0 1")])
def test_a_turn_whose_move_was_lost_is_offered_again(installed, tmp_path, watches_the_old, counts):
    script = shutil.copy(ROOT / "clients/typescript/test/failover.js", installed)
    with Server("--store", f"sqlite:///{tmp_path}/old") as old, Client(old.address) as client:
        seat = client.join(client.create_session("splendor", 2, bots={1: "random"}).id)
        with closing(sqlite3.connect(tmp_path / "old")) as db:
            db.execute("VACUUM INTO ?", [f"{tmp_path}/new"])
        with Server("--store", f"sqlite:///{tmp_path}/new") as new:
            watched = old if watches_the_old else new
            arguments = [old.http, new.http, seat.session_id, seat.token, watched.http]
            shown = subprocess.check_output(["node", script, *arguments], text=True)
    assert shown.split() == counts.split()


def test_a_watch_that_ends_after_a_garbage_collection_hangs_up(installed):
    script = shutil.copy(ROOT / "clients/typescript/test/leaving.js", installed)
    with Server() as server, Client(server.address) as client:
        session = client.create_session("splendor", 2)
        command = ["node", "--expose-gc", script, server.http, session.id]
        node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        try:
            assert node.stdout.readline() == b"watching\n"
            assert server.metric("croupier_watchers") == 2
            node.stdin.write(b"\n")
            assert node.stdout.readline() == b"left\n"
            wait_until(lambda: server.metric("croupier_watchers") == 0)
        finally:
            node.kill()
            node.communicate()


def test_a_rate_limited_call_waits_as_long_as_asked_and_so_needs_one_retry(installed):
    script = shutil.copy(ROOT / "clients/typescript/test/limited.js", installed)
    with Server("--rate-limit", 1) as server:
        assert subprocess.check_output(["node", script, server.http]) == b"2\n"


def test_the_manuals_script_plays_a_game(installed, server):
    (installed / "play.js").write_text(example("js", "seat.turns()", server.http))
    scores = json.loads(subprocess.check_output(["node", installed / "play.js"]))
    assert len(scores) == 3
    assert max(scores) > 0


def test_the_script_for_sites_adds_time_and_aborts(installed, monkeypatch):
    monkeypatch.setenv("CROUPIER_KEY", KEY)
    with Server("--site-keys", f"my-site={KEY}") as server:
        script = example("js", "client.feed", server.http, "site-developers/sites")
        (installed / "site.js").write_text(script)
        printed = subprocess.check_output(["node", installed / "site.js"], text=True)
    assert printed.splitlines() == [
        "CREATED STARTED TURN DEADLINE",
        "DEADLINE DETAILS",
        "DETAILS",
        "TURN DEADLINE ENDED",
    ]


def test_the_manuals_bot_plays_a_tournament_and_hears_its_ranks(installed, tmp_path):
    (installed / "bot.js").write_text(example("js", "runBot", doc="bot-authors/writing-bots"))
    field = entering("random", f"cmd:node {installed}/bot.js")
    flags = ["--name", "js", "--games", 20, "--seed", 1, "--out", tmp_path]
    report = report_of("--game", "splendor", *field, *flags)
    assert [(s["name"], sum(s["faults"].values())) for s in report["standings"]] == [
        ("js", 0),
        ("random", 0),
    ]
    ranks = [f"rank {row['rank']}" for row in rows_in(tmp_path) if row["name"] == "js"]
    assert sorted((tmp_path / "logs/1-js.log").read_text().splitlines()) == sorted(ranks)


def test_a_bot_reports_its_errors_and_returns_after_a_restart(installed, tmp_path):
    script = shutil.copy(ROOT / "clients/typescript/test/thrower.js", installed)
    with ExitStack() as stack:
        flags = ["--port", reserve_port(stack)]
        first = stack.enter_context(coordinating(tmp_path, *flags))
        plan = {"game": "splendor", "options": {"max_rounds": 3}, "time_bank": {"seconds": 90}}
        owner = first.call("CreateLadder", ladder_id="js", plan=plan).owner_token
        added = first.call(
            "AddLadderBots", ladder_id="js", owner_token=owner, entrants=[{"name": "a"}]
        )
        token = added.entrant_tokens["a"]
        node = subprocess.Popen(["node", script, first.server.address, token])
        stack.callback(node.wait)
        stack.callback(node.kill)

        def games(organiser):
            return organiser.call("ListBotGames", token=token, page_size=1).games

        (lost,) = wait_until(lambda: games(first))
        assert (lost.version, lost.result.fault) == ("thrower", "crash")
        assert "Error: max_rounds 3, seconds 90" in lost.result.fault_detail
        first.server.stop()
        second = stack.enter_context(coordinating(tmp_path, *flags))
        (last,) = games(second)
        wait_until(lambda: games(second)[0].game > last.game)
        second.call("DeleteLadder", ladder_id="js", owner_token=owner)
        assert node.wait(60) == 0


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "clients/package-lock.json").read_text())["packages"]
    assert [name for name, each in packages.items() if "://" in each.get("resolved", "")] == []


def test_an_outage_is_told_once_and_a_frozen_socket_does_not_keep_node_running(installed):
    script = shutil.copy(ROOT / "clients/typescript/test/outage.js", installed)
    with Server() as server, Client(server.address) as client:
        session = client.create_session("splendor", 2)
        shown = subprocess.check_output(["node", script, server.http, session.id], text=True)
    assert shown == "false true\n"
