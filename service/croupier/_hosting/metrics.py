"""The server's Prometheus metrics."""

import os
from collections.abc import Iterable, Mapping
from functools import cache, partial
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.metrics_core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead
from prometheus_client.process_collector import ProcessCollector
from prometheus_client.registry import Collector

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
"""With several workers, each writes its metrics to this folder, so any can report them all."""

_LATENCY_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


def forget_worker(pid: int) -> None:
    mark_process_dead(pid)  # type: ignore[no-untyped-call]
    Path(os.environ[SHARED_FOLDER_VARIABLE], f"{pid}.worker").unlink(missing_ok=True)


class _WorkerProcessCollector(Collector):
    """Collects the `process_` metrics of every worker process, labelled by `pid`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        (folder / f"{os.getpid()}.worker").touch()

    def collect(self) -> Iterable[Metric]:
        families: dict[str, Metric] = {}
        for marker in self._folder.glob("*.worker"):
            for own in ProcessCollector(pid=partial(str, marker.stem), registry=None).collect():
                family = families.setdefault(
                    own.name, Metric(own.name, own.documentation, own.type)
                )
                for sample in own.samples:
                    family.add_sample(sample.name, {"pid": marker.stem}, sample.value)
        return families.values()


class Metrics(Collector):
    """The Prometheus counters, gauges and histograms of one server."""

    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        self._live_sessions: Mapping[str, int] = {}
        self._registry.register(self)
        if folder := os.environ.get(SHARED_FOLDER_VARIABLE):
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
            self._registry.register(_WorkerProcessCollector(Path(folder)))
            registry = None
        else:
            registry = self._registry
            ProcessCollector(registry=registry)
        labels = ["method", "code"]
        rpcs = Counter("croupier_rpcs", "Finished calls.", labels, registry=registry)
        latency = Histogram(
            "croupier_rpc_duration_seconds",
            "How long unary calls took.",
            labels,
            buckets=_LATENCY_BUCKETS,
            registry=registry,
        )
        moves = Counter("croupier_moves", "Moves stored.", ["game"], registry=registry)
        # Finding a metric by its labels costs more than counting, so each lookup is cached.
        self._rpcs, self._latency = cache(rpcs.labels), cache(latency.labels)
        self._moves = cache(moves.labels)
        self.finished_games = Counter(
            "croupier_finished_games", "Games played to an end.", ["game"], registry=registry
        )
        self.damaged_sessions = Counter(
            "croupier_damaged_sessions", "Sessions whose log does not replay.", registry=registry
        )
        self.lost_histories = Counter(
            "croupier_lost_histories", "Sessions whose steps the store has lost.", registry=registry
        )
        self.tournament_games = Counter(
            "croupier_tournament_games", "Tournament games played.", ["game"], registry=registry
        )
        self.tournament_faults = Counter(
            "croupier_tournament_faults", "Games that bots forfeited.", ["cause"], registry=registry
        )
        self.running_tournaments = Gauge(
            "croupier_running_tournaments",
            "Tournaments being played.",
            registry=registry,
            multiprocess_mode="livesum",
        )
        self.held_up_competitions = Gauge(
            "croupier_held_up_competitions",
            "Tournaments and ladders that have failed, cannot be read or wait for a cluster.",
            registry=registry,
            multiprocess_mode="livesum",
        )
        self.ladder_games = Counter(
            "croupier_ladder_games", "Ladder games counted.", ["ladder"], registry=registry
        )
        self.ladder_faults = Counter(
            "croupier_ladder_faults",
            "Ladder games that bots forfeited.",
            ["ladder", "cause"],
            registry=registry,
        )
        self.ladder_bots = Gauge(
            "croupier_ladder_connected_bots",
            "Remote bots that a ladder can pair.",
            ["ladder"],
            registry=registry,
            multiprocess_mode="livesum",
        )
        self.webhook_attempts = Counter(
            "croupier_webhook_attempts",
            "Requests to sites' webhooks.",
            ["site", "outcome"],
            registry=registry,
        )
        self.webhook_lag = Gauge(
            "croupier_webhook_lag_seconds",
            "The age of the change that a webhook is being sent.",
            ["site", "webhook"],
            registry=registry,
            multiprocess_mode="livemax",
        )
        self.watchers = Gauge(
            "croupier_watchers", "Open watches.", registry=registry, multiprocess_mode="livesum"
        )
        self.store_up = Gauge(
            "croupier_store_up",
            "Whether the store can be written.",
            registry=registry,
            multiprocess_mode="livemin",
        )

    def rpc_ended(self, method: str, code: str, seconds: float | None) -> None:
        self._rpcs(method, code).inc()
        if seconds is not None:
            self._latency(method, code).observe(seconds)

    def moves_stored(self, game: str, count: int) -> None:
        self._moves(game).inc(count)

    def exposition(self, live_sessions: Mapping[str, int]) -> bytes:
        self._live_sessions = live_sessions
        return generate_latest(self._registry)

    def collect(self) -> Iterable[Metric]:
        """The metrics that come from the store, and so are the same on every worker and replica."""
        live = GaugeMetricFamily("croupier_live_sessions", "Unfinished sessions.", labels=["game"])
        for game, count in self._live_sessions.items():
            live.add_metric([game], count)
        return [live]
