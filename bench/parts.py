"""The measurements. Each gives rows of figures for one store."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from bench import archive
from bench.rig import Failure, Report, Rig, Server, wait_until

Row = dict[str, str | float | None]

_PAGE_SIZE = 50
_PAGE_READS = 30


@dataclass(frozen=True)
class Sizes:
    seconds: float
    rounds: int
    clients: int
    games: int
    sessions: int
    advance: int
    watchers: int
    watches: int
    stored: int


def moves(rig: Rig, store: str, sizes: Sizes) -> Iterator[Row]:
    """Unary MakeMove in whole games, beside a handler that does nothing"""
    pairs: list[tuple[float, Report, Report]] = []
    for _ in range(sizes.rounds):  # In turns, so that a busy spell falls on both.
        baseline = _baseline(rig, sizes)
        with rig.serving(rig.empty_store(store)) as server:
            played = _play(rig, server, sizes)
            _expect("moves stored", server.metric("croupier_moves_total"), played.calls)
        pairs.append((played.per_second / baseline.per_second, played, baseline))
    pairs.sort()
    ratio, played, baseline = pairs[(len(pairs) - 1) // 2]
    yield {
        **_speed(played),
        "baseline_per_s": baseline.per_second,
        "baseline_p50_ms": baseline.p50_ms,
        "baseline_p99_ms": baseline.p99_ms,
        "ratio": ratio,
        "least_ratio": pairs[0][0],
        "most_ratio": pairs[-1][0],
    }


def stream(rig: Rig, store: str, sizes: Sizes) -> Iterator[Row]:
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
                    _expect("forfeits", server.metric("croupier_tournament_faults_total"), 0)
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


def hold(rig: Rig, store: str, sizes: Sizes) -> Iterator[Row]:
    """Moves that go round many live, watched sessions"""
    with rig.serving(rig.empty_store(store)) as server:
        empty = server.megabytes()
        with rig.driving(
            server,
            "hold",
            clients=sizes.clients,
            sessions=sizes.sessions,
            advance=sizes.advance,
            watchers=sizes.watchers,
            duration=f"{sizes.seconds:f}s",
        ) as played:
            _expect("open watches", server.metric("croupier_watchers"), sizes.watchers)
            _expect("finished games", server.metric("croupier_finished_games_total"), 0)
            yield {
                "sessions": sizes.sessions,
                "watchers": sizes.watchers,
                "empty_mb": empty,
                "resident_mb": server.megabytes(),
                "peak_mb": server.megabytes("VmHWM"),
                **_speed(played),
                "updates": played.received,
            }


def watches(rig: Rig, store: str, sizes: Sizes) -> Iterator[Row]:
    """Memory around watches that are opened and dropped, after a tenth as many to warm up"""
    with rig.serving(rig.empty_store(store)) as server:

        def drop(count: int) -> Report:
            clients = sizes.clients
            with rig.driving(
                server, "watches", clients=clients, sessions=clients, calls=count
            ) as report:
                wait_until(lambda: not server.metric("croupier_watchers"), "the watches to end")
                return report

        empty = server.megabytes()
        drop(max(sizes.watches // 10, 1))
        before = server.megabytes()
        dropped = drop(sizes.watches)
        yield {
            "watches": dropped.calls,
            "watches_per_s": dropped.per_second,
            "empty_mb": empty,
            "before_mb": before,
            "after_mb": server.megabytes(),
        }


def growth(rig: Rig, store: str, sizes: Sizes) -> Iterator[Row]:
    """Median times for one client, with N and 10 N finished games in the store"""
    page = min(_PAGE_SIZE, sizes.stored)
    for count in (sizes.stored, 10 * sizes.stored):
        url, module, starts = rig.empty_store(store), [], []
        if store == "memory":  # It always starts empty, so it has no start-up to compare.
            module = ["bench.archive", str(count)]
        else:
            asyncio.run(archive.fill(url, count))
            for _ in range(sizes.rounds):
                with rig.serving(url) as server:
                    starts.append(server.start_seconds * 1000)
        with rig.serving(url, *module) as server:
            duration = f"{sizes.seconds:f}s"
            played = rig.drive(server, "games", clients=1, sessions=20, duration=duration)
            yield {
                "stored": count,
                "start_ms": median(starts) if starts else None,
                "move_ms": played.p50_ms,
                # Pages that start below the games just played, which the server has cached.
                "newest_page_ms": _page_ms(rig, server, page, page_token=count + 1),
                "oldest_page_ms": _page_ms(rig, server, page, page_token=page + 1),
                "no_match_page_ms": _page_ms(rig, server, 0, status="lobby"),
            }


def _play(rig: Rig, server: Server, sizes: Sizes) -> Report:
    duration = f"{sizes.seconds:f}s"
    return rig.drive(
        server, "games", clients=sizes.clients, sessions=sizes.games, duration=duration
    )


def _baseline(rig: Rig, sizes: Sizes) -> Report:
    with rig.serving("memory", "bench.do_nothing") as server:
        return _play(rig, server, sizes)


def _page_ms(rig: Rig, server: Server, sessions: int, **flags: object) -> float:
    size = sessions or _PAGE_SIZE
    read = rig.drive(server, "list", clients=1, calls=_PAGE_READS, page_size=size, **flags)
    _expect("sessions listed", read.received, sessions * _PAGE_READS)
    return read.p50_ms


def _speed(played: Report) -> Row:
    return {"moves_per_s": played.per_second, "p50_ms": played.p50_ms, "p99_ms": played.p99_ms}


def _expect(what: str, found: float, wanted: int) -> None:
    if found != wanted:
        raise Failure(f"{what}: {found:.0f}, not {wanted}")
