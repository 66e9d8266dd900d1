"""A site's queue, its webhook, and erasing one of its players."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack

from aiohttp import web

from bench.rig import BenchmarkRig, BenchmarkSizes, ResultRow, expect
from bench.sites import KEY, SITE_KEYS, fill, site_client
from croupier.client import AsyncClient

_SECRET = "whsec_" + "A" * 32


def queues(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """2 N users seek at once, beside creating their games outright; and a webhook's rate"""
    yield asyncio.run(_seek_and_receive(rig, store, sizes.stored))


def erasure(rig: BenchmarkRig, store: str, sizes: BenchmarkSizes) -> Iterator[ResultRow]:
    """Exporting and erasing a player of 20 games, with 10 N and 100 N sessions in the feed"""
    if store == "memory":  # Another process cannot fill the memory store.
        return
    for count in (10 * sizes.stored, 100 * sizes.stored):
        asyncio.run(fill(url := rig.empty_store(store), count, live_one_in=5))
        with rig.serving(url, site_keys=SITE_KEYS) as server, ExitStack() as stack:
            site = site_client(server, stack)
            site.erase_player("nobody")  # PostgreSQL numbers a feed's changes at its first read.
            began = time.perf_counter()
            expect("sessions exported", len(site.export_player("north 0").sessions), 20)
            exported = time.perf_counter()
            site.erase_player("north 0")
            erased = time.perf_counter()
            expect("changes left", len(site.export_player("north 0").changes), 0)
        yield {
            "stored": count,
            "export_ms": 1000 * (exported - began),
            "erase_ms": 1000 * (erased - exported),
        }


async def _seek_and_receive(rig: BenchmarkRig, store: str, games: int) -> ResultRow:
    arrivals, is_open, has_all = list[float](), asyncio.Event(), asyncio.Event()

    async def receive(request: web.BaseRequest) -> web.Response:
        await is_open.wait()
        await request.read()
        arrivals.append(time.perf_counter())
        if len(arrivals) == 2 * games:
            has_all.set()
        return web.Response(status=204)

    await (receiver := web.ServerRunner(web.Server(receive))).setup()
    await web.TCPSite(receiver, "127.0.0.1", 0).start()
    url = f"http://127.0.0.1:{receiver.addresses[0][1]}"
    webhooks = json.dumps({"site": "bench", "url": url, "secret": _SECRET})
    with rig.serving(rig.empty_store(store), site_keys=SITE_KEYS, webhooks=webhooks) as server:
        async with AsyncClient(f"127.0.0.1:{server.port}", api_key=KEY) as site:
            await site.create_queue("blitz", "splendor", 2)
            feed = site.feed()

            async def seconds_to_games(
                call: Callable[[int], Awaitable[object]], calls: int
            ) -> float:
                began = time.perf_counter()
                await asyncio.gather(*map(call, range(calls)))
                for _ in range(games):
                    await anext(feed)
                return time.perf_counter() - began

            def create(number: int) -> Awaitable[object]:
                return site.create_session(
                    "splendor", 2, player_ids={0: f"a{number}", 1: f"b{number}"}
                )

            outright = await seconds_to_games(create, games)
            seeking = await seconds_to_games(lambda n: site.seek("blitz", f"u{n}"), 2 * games)
            await feed.aclose()
            is_open.set()
            await has_all.wait()
    await receiver.cleanup()
    return {
        "seek_s": seeking,
        "create_s": outright,
        "ratio": seeking / outright,
        "deliveries_per_s": (len(arrivals) - 1) / (arrivals[-1] - arrivals[0]),
    }
