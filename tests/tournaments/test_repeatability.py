"""One seed fixes a tournament, however it is run."""

import json
import os
import shutil
import signal
from contextlib import contextmanager
from pathlib import Path

import distributed
import pytest

from croupier.v1.tournament_pb2 import TournamentReport
from tests.servers import wait_until
from tests.tournaments.organiser import coordinating
from tests.tournaments.running import (
    command,
    entering,
    refusal_of,
    report_of,
    rows_in,
    started,
    wait_for_bots_to_end,
)

SEEDED = ["--game", "splendor", "--seed", 1]
PAIR = [*SEEDED, *entering("random", "heuristic"), "--games", 10]


def league(pairing, bots):
    field = entering("random", "heuristic", "mcts:iterations=2", "heuristic", f"{bots}:GatedBot")
    size = ["--games", 81, "--option", "max_rounds=15"]
    return [*SEEDED, *field, "--name", "held", "--format", pairing, *size]


@pytest.fixture(scope="module", params=["round-robin", "swiss"])
def pairing(request):
    return request.param


@pytest.fixture(scope="module")
def expected(pairing, tmp_path_factory):
    folder = tmp_path_factory.mktemp("one-worker")
    bots = shutil.copy(Path(__file__).with_name("bots.py"), folder)
    report = report_of(*league(pairing, bots), "--workers", 1, "--out", folder / "out")
    assert report["games"] == 81
    assert not any(any(standing["faults"].values()) for standing in report["standings"])
    return report, rows_in(folder / "out")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path_factory.mktemp("dask")),
    ) as running:
        yield running.scheduler_address


@contextmanager
def held_midway(out, *flags):
    """Starts a tournament and waits until its gated bot blocks. Yields the command's process, and
    the id of the process that started that bot."""
    gate, holders = out.with_name("gate"), out.with_name("holders")
    gate.touch()
    holders.touch()
    with started("tournament", *flags, "--out", out, "--json", "--move-timeout", 600) as process:
        wait_until(lambda: holders.read_text() or process.poll() is not None)
        assert process.poll() is None, process.stderr.read()
        yield process, int(holders.read_text().split()[0])


def test_several_workers_play_the_same_games_as_one(pairing, expected, bots, out):
    report = report_of(*league(pairing, bots), "--workers", 3, "--out", out)
    assert (report, rows_in(out)) == expected


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT], ids=lambda each: each.name)
def test_a_stopped_run_resumes_to_the_same_games(pairing, expected, bots, out, number):
    flags = league(pairing, bots)
    with held_midway(out, *flags, "--workers", 2) as (process, _holder):
        assert "another process is writing" in refusal_of("tournament", *flags, "--out", out)
        process.send_signal(number)
        output, errors = process.communicate()
    wait_for_bots_to_end(out.parent)
    kept = len(rows_in(out)) // 2
    assert 0 < kept < 81
    if number == signal.SIGINT:
        assert errors.endswith(f"stopped after {kept} games; the same command resumes\n")
        report = json.loads(output)
        assert (report["games"], report["key"], report["key_commitment"]) == (kept, "", "")
    out.with_name("gate").unlink()
    assert (report_of(*flags, "--out", out), rows_in(out)) == expected


def test_a_cluster_that_loses_a_worker_plays_the_same_games(pairing, expected, bots, out, cluster):
    with held_midway(out, *league(pairing, bots), "--cluster", cluster) as (process, worker):
        os.kill(worker, signal.SIGKILL)
        out.with_name("gate").unlink()
        output, errors = process.communicate()
    assert process.returncode == 0, errors
    assert (json.loads(output), rows_in(out)) == expected
    wait_for_bots_to_end(out.parent)


def test_a_sequential_test_stops_at_the_same_game(out, cluster):
    flags = [*SEEDED, *entering("heuristic", "heuristic"), "--sprt", "0,30"]
    report = report_of(*flags, "--workers", 1, "--out", out)
    assert report["sprt"]["verdict"] != "undecided"
    assert 20 < report["games"] == len(rows_in(out)) / 2 < report["planned_games"]
    assert report_of(*flags, "--workers", 4) == report
    assert report_of(*flags, "--cluster", cluster) == report
    assert report_of(*flags, "--out", out) == report
    max(out.glob("games/part-*")).unlink()
    assert report_of(*flags, "--out", out) == report


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (["--games", 12], "games"),
        (["--seed", 2], "seed"),
        (["--bot", "random"], "entrants"),
        (["--option", "target=10"], "options"),
        (["--independent-deals"], "independent_deals"),
    ],
)
def test_a_changed_plan_does_not_resume(out, change, named):
    report = report_of(*PAIR, "--out", out)
    assert f"differs in {named};" in refusal_of("tournament", *PAIR, *change, "--out", out)
    assert report_of(*PAIR, "--move-timeout", 9, "--out", out) == report


def test_a_bot_may_change_only_until_it_has_played(bots, out):
    flags, source = (
        [*PAIR, "--bot", f"{bots}:DeterministicBot", "--out", out],
        Path(bots).read_text(),
    )
    Path(bots).write_text(
        source.replace("class DeterministicBot", "class MisspeltBot").partition("class GatedBot")[0]
    )
    assert "has no class DeterministicBot" in command("tournament", *flags)[2]
    Path(bots).write_text(source)
    assert report_of(*flags) == report_of(*flags)
    Path(bots).write_text(source + "# Better now.\n")
    assert f"differs in {bots};" in refusal_of("tournament", *flags)


def test_a_damaged_part_is_named(out):
    report_of(*PAIR, "--out", out)
    part = min(out.glob("games/part-*"))
    part.write_bytes(part.read_bytes()[:100])
    assert f"{part} is damaged" in refusal_of("tournament", *PAIR, "--out", out)


def test_a_server_plays_built_in_bots_on_its_cluster(cluster, tmp_path):
    with (
        distributed.Client(cluster, set_as_default=False) as dask,
        coordinating(tmp_path, "--cluster", cluster) as organiser,
    ):

        def tasks_run():
            return sum(dask.run(lambda dask_worker: dask_worker.state.executed_count).values())

        before = tasks_run()
        created = organiser.create("random", "heuristic", games=10, seed="1")
        report = organiser.finish(created.tournament.id).report
        assert report == TournamentReport(**report_of(*PAIR))
        after = tasks_run()
        assert after > before

        owner = organiser.call("CreateLadder", ladder_id="far", plan={"game": "splendor"})
        claim = {"ladder_id": "far", "owner_token": owner.owner_token}
        organiser.call("AddLadderBots", entrants=[{"bot": "random"}], **claim)
        wait_until(lambda: tasks_run() > after + 4)
        wait_until(lambda: organiser.call("GetLadder", ladder_id="far").ladder.games > 20)
        standings = organiser.call("GetLadder", ladder_id="far").ladder.standings
        assert [standing.name for standing in standings] == ["anchor", "random"]
