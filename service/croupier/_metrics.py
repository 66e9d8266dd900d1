"""The server's Prometheus metrics."""

from collections.abc import Mapping

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.process_collector import ProcessCollector

_LATENCY_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        labels = ["method", "code"]
        self._rpcs = Counter("croupier_rpcs", "Finished calls.", labels, registry=registry)
        self._latency = Histogram(
            "croupier_rpc_duration_seconds",
            "How long unary calls took.",
            labels,
            buckets=_LATENCY_BUCKETS,
            registry=registry,
        )
        self.moves = Counter("croupier_moves", "Moves stored.", ["game"], registry=registry)
        self.finished_games = Counter(
            "croupier_finished_games", "Games played to an end.", ["game"], registry=registry
        )
        self.watchers = Gauge("croupier_watchers", "Open watches.", registry=registry)
        self._live = Gauge(
            "croupier_live_sessions", "Unfinished sessions.", ["game"], registry=registry
        )

    def rpc_ended(self, method: str, code: str, seconds: float | None) -> None:
        self._rpcs.labels(method, code).inc()
        if seconds is not None:
            self._latency.labels(method, code).observe(seconds)

    def exposition(self, live_sessions: Mapping[str, int]) -> bytes:
        for game, count in live_sessions.items():
            self._live.labels(game).set(count)
        return generate_latest(self._registry)
