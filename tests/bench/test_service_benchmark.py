import json
import os
import shutil
import subprocess
import sys

import pytest

from bench.loads import LOADS
from bench.rig import BenchmarkSizes, DriverReport
from bench.throughput import beside
from tests.postgres import find_programs
from tests.servers import ROOT

IN_CI = os.environ.get("CI") == "true"
STORES = ["memory", "sqlite"] + (["postgresql"] if IN_CI or find_programs() else [])
SIZES = {"seconds": 0.2, "rounds": 1, "clients": 2, "games": 4, "sessions": 6, "advance": 3}
SIZES |= {"watchers": 6, "watches": 20, "stored": 2, "tables": 2, "load": 0.01}
TINY = [f"--{name}={size}" for name, size in SIZES.items()]

needs_go = pytest.mark.skipif(
    not IN_CI and not (shutil.which("go") and sys.platform == "linux"), reason="needs Go and Linux"
)


def bench(*arguments):
    command = [sys.executable, "-m", "bench.service", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@needs_go
@pytest.mark.parametrize("store", STORES)
def test_every_part_gives_its_figures(store):
    parts = ["moves", "multiplex", "replicas", "pooler", "stream", "hold", "watches", "growth"]
    done = bench(*parts, *TINY, "--json", "--stores", store)
    assert done.returncode == 0, done.stderr
    figures = json.loads(done.stdout)
    [moves], [hold], [watches] = figures["moves"], figures["hold"], figures["watches"]

    # Each client waits for its answer, so by Little's law the mean latency is at most this. On
    # a machine of any speed, a median cannot be over twice the mean.
    most_mean_ms = 1000 * SIZES["clients"] / moves["moves_per_s"]
    assert moves["p50_ms"] <= 2 * most_mean_ms
    assert (hold["sessions"], hold["watchers"], watches["watches"]) == (6, 6, 20)
    assert [row["stored"] for row in figures["growth"]] == [2, 20] * (store != "memory")
    streams = {row["legal_moves"]: row["decisions_per_s"] > 0 for row in figures["stream"]}
    assert streams == ({"ids": True, "messages": True} if store == "memory" else {})
    assert [row.pop("views") for row in figures["multiplex"]] == [True, False]
    assert [row["replicas"] for row in figures["replicas"]] == [1, 3] * (store == "postgresql")
    pooled = figures["pooler"]
    assert len(pooled) == (store == "postgresql" and bool(IN_CI or shutil.which("pgbouncer")))
    for row in (moves, hold, watches, *figures["growth"], *figures["multiplex"], *pooled):
        assert row.pop("store") == store
        assert all(figure > 0 for figure in row.values()), row


def test_a_comparison_reports_the_round_with_the_median_ratio():
    def rounds(*rates):
        return iter(
            [DriverReport(1, 1, rate, rate / 10, rate / 5, 0, 1) for rate in rates]
        ).__next__

    sizes = BenchmarkSizes(**SIZES | {"rounds": 3})
    row = beside(rounds(100, 400, 200), rounds(90, 80, 100), sizes)
    assert (row["least_ratio"], row["ratio"], row["most_ratio"]) == (0.2, 0.5, 0.9)
    assert (row["moves_per_s"], row["p50_ms"], row["p99_ms"]) == (100, 10, 20)
    assert (row["baseline_per_s"], row["baseline_p50_ms"], row["baseline_p99_ms"]) == (200, 20, 40)


@needs_go
def test_the_drivers_percentiles_pass_their_own_test():
    subprocess.run(["go", "test", "-vet=off", "./cmd/load"], cwd=ROOT / "clients/go", check=True)


@needs_go
def test_an_ordinary_game_is_measured_beside_every_load():
    done = bench("fairness", *TINY, "--json", "--stores", "sqlite")
    assert done.returncode == 0, done.stderr
    rows = json.loads(done.stdout)["fairness"]
    assert [row["load"] for row in rows] == list(LOADS)
    for row in rows:
        assert (
            min(
                row["moves"], row["move_p99_ms"], row["socket_move_p99_ms"], row["bot_reply_p99_ms"]
            )
            > 0
        )
        assert row["clock_late_p99_ms"] > 0, "the clock fired before its deadline"


@needs_go
def test_a_sites_lists_and_feed_are_measured():
    done = bench(
        "lists", "idle", "feed", "queues", "erasure", *TINY, "--json", "--stores", "sqlite"
    )
    assert done.returncode == 0, done.stderr
    figures = json.loads(done.stdout)
    assert [(row["stored"], row["to_move"]) for row in figures["lists"]] == [
        (200, False),
        (200, True),
    ]
    assert [row["sessions"] for row in figures["idle"]] == [6]
    assert [row["labels"] for row in figures["feed"]] == [2, 0, 2]
    assert [row["stored"] for row in figures["erasure"]] == [20, 200]
    assert all(row["ratio"] > 0 for part in ("lists", "feed", "queues") for row in figures[part])


@needs_go
def test_what_pages_do_is_measured_through_every_transport():
    parts = ["pages", "spectators", "creation", "sockets"]
    done = bench(*parts, *TINY, "--json", "--stores", "memory")
    assert done.returncode == 0, done.stderr
    figures = json.loads(done.stdout)
    for part in parts[:2]:
        transports = [row["transport"] for row in figures[part]]
        assert transports == ["websocket", "connect", "connect-json", "grpc"]
    assert [row["callers"] for row in figures["creation"]] == [1, 2, 1, 2]
    assert all(row["server_us"] > 0 for part in parts[:3] for row in figures[part])
    assert [row["sockets"] for row in figures["sockets"]] == [6]


@needs_go
def test_a_chosen_part_prints_its_table_alone():
    done = bench("watches", *TINY, "--stores", "memory")
    assert done.returncode == 0, done.stderr
    _title, heading, row = done.stdout.strip().splitlines()
    assert heading.split()[:2] == ["store", "watches"]
    assert row.split()[:2] == ["memory", "20"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["speed"], "there is no part 'speed'"),
        (["--seconds", "nan"], "--seconds takes 0.1 to 300"),
        (["--watches", "1000001"], "--watches takes 1 to 1000000"),
        (["--sessions", "3"], "at least --clients"),
    ],
)
def test_a_bad_argument_is_refused_by_name(arguments, cause):
    done = bench(*arguments)
    assert done.returncode == 2
    assert cause in done.stderr
