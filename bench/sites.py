"""A site's backend: a player's list in a growing store, an idle feed, and what the feed costs."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from statistics import median

from bench import games
from bench.rig import (
    BenchmarkRig,
    BenchmarkSizes,
    DriverReport,
    ResultRow,
    ServerProcess,
    expect,
    wait_until,
)
from bench.throughput import beside
from croupier._core import SiteKey
from croupier._store import open_store
from croupier.client import Client, ServiceError

KEY = "bench-key-0123456789"
SITE_KEYS = f"bench={KEY}"
_GAMES_EACH = 20
_READS = 100
_BATCH = 100
_SITE = SiteKey(KEY, "bench", is_admin=False)
_THREE_DAYS = {"per_move": {"seconds": 3 * 86_400}, "on_expiry": "EXPIRY_FORFEIT"}
_TERMS = {"private": True, "start": "START_MODE_AT_ONCE", "clock": _THREE_DAYS}


def lists(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """Median times for a player's lists, with 10 N and 100 N of a site's sessions stored"""
    if store == "memory":  # Another process cannot fill the memory store.
        return
    counts = (10 * sizes.stored, 100 * sizes.stored)
    with ExitStack() as stack:
        sites = []
        for count in counts:
            asyncio.run(fill(url := rig.empty_store(store), count, live_one_in=5))
            sites.append(
                site_client(stack.enter_context(rig.serving(url, site_keys=SITE_KEYS)), stack)
            )
        for to_move in (False, True):
            wanted = _GAMES_EACH // 5 if to_move else _GAMES_EACH
            # The two stores are timed in turn, so that a busy spell of the machine affects both.
            rounds = [[_list_ms(site, to_move, wanted) for site in sites] for _ in range(_READS)]
            small, large = map(median, zip(*rounds, strict=True))
            yield {
                "stored": counts[1],
                "to_move": to_move,
                "ms": large,
                "with_a_tenth_ms": small,
                "ratio": large / small,
            }


def idle(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """The server's share of a core while one stream follows live games that have clocks"""
    if store == "memory":
        return
    asyncio.run(fill(url := rig.empty_store(store), sizes.sessions, live_one_in=1))
    with rig.serving(url, site_keys=SITE_KEYS) as server, ExitStack() as stack:
        unfollowed, seen = _percent_of_a_core(server, sizes.seconds), set[str]()
        site = site_client(server, stack)

        def follow() -> None:
            with suppress(ServiceError):  # Closing the client ends the stream.
                seen.update(change.session.id for change in site.feed())

        threading.Thread(target=follow, daemon=True).start()
        wait_until(lambda: len(seen) == sizes.sessions, "the feed to catch up")
        followed = _percent_of_a_core(server, sizes.seconds)
        expect("open streams", server.metric("croupier_watchers"), 1)
        yield {"sessions": sizes.sessions, "percent": followed, "with_no_stream": unfollowed}


def feed(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """Moves in sessions that a key made, which fill its feed, beside the same with no key"""
    duration = f"{sizes.seconds:f}s"
    workloads = {
        "games": {"sessions": sizes.games},
        "multiplex": {"sessions": 2 * sizes.tables, "at_once": sizes.tables},
    }

    def measure(workload: str, **keyed: object) -> DriverReport:
        flags = {"clients": sizes.clients, "duration": duration, **workloads[workload], **keyed}
        with rig.serving(rig.empty_store(store), site_keys=SITE_KEYS if keyed else "") as server:
            return rig.drive(server, workload, **flags)

    for workload, labels in (("games", 2), ("multiplex", 0), ("multiplex", 2)):
        keyed = partial(measure, workload, key=KEY, labels=labels)
        yield {
            "work": workload,
            "labels": labels,
            **beside(partial(measure, workload), keyed, sizes),
        }


def site_client(server: ServerProcess, stack: ExitStack) -> Client:
    return stack.enter_context(Client(f"127.0.0.1:{server.port}", api_key=KEY))


def _list_ms(site: Client, to_move: bool, wanted: int) -> float:
    began = time.perf_counter()
    expect(
        "sessions listed",
        len(list(site.list_sessions(player_id="north 0", to_move=to_move))),
        wanted,
    )
    return (time.perf_counter() - began) * 1000


def _percent_of_a_core(server: ServerProcess, seconds: float) -> float:
    before = server.cpu_seconds()
    time.sleep(seconds)
    return 100 * (server.cpu_seconds() - before) / seconds


async def fill(url: str, count: int, live_one_in: int) -> None:
    """Fills a store with a site's sessions, with every player's games spread evenly through it."""
    store, pairs = await open_store(url), max(count // _GAMES_EACH, 1)

    async def store_game(number: int) -> None:
        turn, pair = divmod(number, pairs)
        new = games.created(_SITE, player_ids={0: f"north {pair}", 1: f"south {pair}"}, **_TERMS)
        await store.create(new.row)
        if turn % live_one_in:
            last = games.log_entries([(0, "resign")])
            assert not await store.append([new.session.after(last).row(last, new.session)])

    try:
        for start in range(0, count, _BATCH):
            await asyncio.gather(*map(store_game, range(start, min(start + _BATCH, count))))
    finally:
        await store.close()
