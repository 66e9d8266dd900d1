"""What a server holds: memory for sessions and watches, and times as its store grows."""

import asyncio
from collections.abc import Iterator
from statistics import median

from bench import archive
from bench.rig import (
    BenchmarkRig,
    BenchmarkSizes,
    DriverReport,
    ResultRow,
    ServerProcess,
    expect,
    wait_until,
)

_PAGE_SIZE = 50
_PAGE_READS = 30


def hold(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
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
            expect("open watches", server.metric("croupier_watchers"), sizes.watchers)
            expect("finished games", server.metric("croupier_finished_games_total"), 0)
            yield {
                "sessions": sizes.sessions,
                "watchers": sizes.watchers,
                "empty_mb": empty,
                "resident_mb": server.megabytes(),
                "peak_mb": server.megabytes("VmHWM"),
                **played.speed(),
                "updates": played.received,
            }


def watches(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """Memory around watches that are opened and dropped, after a tenth as many to warm up"""
    with rig.serving(rig.empty_store(store)) as server:

        def drop(count: int) -> DriverReport:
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


def growth(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """Median times for one client, with N and 10 N finished games in the store"""
    if store == "memory":  # A memory store cannot be filled from outside its server.
        return
    page = min(_PAGE_SIZE, sizes.stored)
    for count in (sizes.stored, 10 * sizes.stored):
        url, starts = rig.empty_store(store), []
        asyncio.run(archive.fill(url, count))
        for _ in range(sizes.rounds):
            with rig.serving(url) as server:
                starts.append(server.start_seconds * 1000)
        with rig.serving(url) as server:
            duration = f"{sizes.seconds:f}s"
            played = rig.drive(server, "games", clients=1, sessions=20, duration=duration)
            yield {
                "stored": count,
                "start_ms": median(starts),
                "move_ms": played.p50_ms,
                # The pages start below the games just played, so that the server's cache does not
                # help.
                "newest_page_ms": _page_ms(rig, server, page, page_token=count + 1),
                "oldest_page_ms": _page_ms(rig, server, page, page_token=page + 1),
                "no_match_page_ms": _page_ms(rig, server, 0, status="lobby"),
            }


def _page_ms(rig: BenchmarkRig, server: ServerProcess, sessions: int, **flags: object) -> float:
    size = sessions or _PAGE_SIZE
    read = rig.drive(server, "list", clients=1, calls=_PAGE_READS, page_size=size, **flags)
    expect("sessions listed", read.received, sessions * _PAGE_READS)
    return read.p50_ms
