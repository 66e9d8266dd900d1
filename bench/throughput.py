"""Moves a second through the service, each beside a baseline in the same run."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from statistics import median

from bench.rig import BenchmarkRig, BenchmarkSizes, DriverReport, ResultRow, ServerProcess, expect

_SLOW_FLUSH = {"commit_delay": 2000, "commit_siblings": 0}


def moves(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """Unary MakeMove in whole games, beside a handler that does nothing"""
    lone_ms = []

    def measure() -> DriverReport:
        with rig.serving(rig.empty_store(store)) as server:
            played = _play(rig, [server], sizes)
            expect("moves stored", server.metric("croupier_moves_total"), played.calls)
            duration = f"{min(sizes.seconds, 2):f}s"
            lone = rig.drive(server, "games", clients=1, sessions=64, duration=duration)
            lone_ms.append(lone.p50_ms)
            return played

    yield beside(lambda: _baseline(rig, sizes), measure, sizes) | {"lone_p50_ms": median(lone_ms)}


def multiplex(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """Whole games over one stream, which brings each turn, beside a handler that does nothing"""

    def measure(views: bool) -> DriverReport:
        flags = {"clients": sizes.clients, "sessions": 2 * sizes.tables, "at_once": sizes.tables}
        with rig.serving(rig.empty_store(store)) as server:
            duration = f"{sizes.seconds:f}s"
            played = rig.drive(server, "multiplex", views=views, duration=duration, **flags)
            expect("moves stored", server.metric("croupier_moves_total"), played.calls)
            return played

    for views in (True, False):
        figures = beside(lambda: _baseline(rig, sizes), partial(measure, views), sizes)
        yield {"views": views, **figures}


def replicas(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """Unary MakeMove on PostgreSQL with a 2 ms flush, beside the same with none added"""

    def measure(count: int, **settings: int) -> DriverReport:
        url = rig.empty_store(store, **settings)
        with ExitStack() as stack:
            servers = [stack.enter_context(rig.serving(url)) for _ in range(count)]
            played = _play(rig, servers, sizes)
            stored = sum(server.metric("croupier_moves_total") for server in servers)
            expect("moves stored", stored, played.calls)
            return played

    for count in (1, 3) if store == "postgresql" else ():
        figures = beside(partial(measure, count), partial(measure, count, **_SLOW_FLUSH), sizes)
        yield {"replicas": count, **figures}


def pooler(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """Unary MakeMove through PgBouncer in transaction mode, if installed, beside a direct URL"""

    def measure(new_store: Callable[[], str]) -> DriverReport:
        with rig.serving(new_store()) as server:
            played = _play(rig, [server], sizes)
            expect("moves stored", server.metric("croupier_moves_total"), played.calls)
            return played

    if store == "postgresql" and shutil.which("pgbouncer"):
        direct = partial(measure, partial(rig.empty_store, store))
        yield beside(direct, partial(measure, rig.empty_pooled_store), sizes)


def stream(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """A remote bot's decisions with observations, beside a handler that does nothing"""
    if store != "memory":  # Tournaments keep their results in a folder, whatever the store.
        return
    for legal_moves in ("ids", "messages"):
        pairs: list[tuple[float, float]] = []
        for _ in range(sizes.rounds):
            baseline = _baseline(rig, sizes).per_second
            with rig.serving(store, tournaments=True) as server:
                flags = {"duration": f"{sizes.seconds:f}s", "typed_moves": legal_moves != "ids"}
                with rig.driving(server, "bot", clients=1, **flags) as played:
                    expect("forfeits", server.metric("croupier_tournament_faults_total"), 0)
            rate = played.received / played.seconds
            pairs.append((rate / baseline, rate))
        pairs.sort()
        ratio, rate = pairs[(len(pairs) - 1) // 2]
        yield {
            "legal_moves": legal_moves,
            "decisions_per_s": rate,
            "baseline_per_s": rate / ratio,
            "ratio": ratio,
            "least_ratio": pairs[0][0],
            "most_ratio": pairs[-1][0],
        }


def beside(
    baseline: Callable[[], DriverReport], measure: Callable[[], DriverReport], sizes: BenchmarkSizes
) -> ResultRow:
    """Runs the baseline and the measurement in turn, and reports the round with the median ratio.
    Taking turns makes a busy spell of the machine affect both."""
    rounds = [(baseline(), measure()) for _ in range(sizes.rounds)]
    ranked = sorted((ours.per_second / base.per_second, ours, base) for base, ours in rounds)
    ratio, ours, base = ranked[(len(ranked) - 1) // 2]
    return {
        **ours.speed(),
        "server_us": ours.server_us,
        "baseline_per_s": base.per_second,
        "baseline_p50_ms": base.p50_ms,
        "baseline_p99_ms": base.p99_ms,
        "ratio": ratio,
        "least_ratio": ranked[0][0],
        "most_ratio": ranked[-1][0],
    }


def _play(rig: BenchmarkRig, servers: list[ServerProcess], sizes: BenchmarkSizes) -> DriverReport:
    flags = {"clients": sizes.clients, "sessions": sizes.games, "duration": f"{sizes.seconds:f}s"}
    ports = ",".join(str(server.port) for server in servers)
    return rig.drive(servers[0], "games", port=ports, **flags)


def _baseline(rig: BenchmarkRig, sizes: BenchmarkSizes) -> DriverReport:
    with rig.serving("memory", "bench.do_nothing") as server:
        return _play(rig, [server], sizes)
