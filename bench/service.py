"""Measures real servers on loopback with the Go driver: python -m bench.service [PART ...]"""

import argparse
import json
import signal
from contextlib import ExitStack

from bench.capacity import growth, hold, watches
from bench.fairness import fairness
from bench.frontends import creation, pages, sockets, spectators
from bench.queues import erasure, queues
from bench.rig import BenchmarkRig, BenchmarkSizes, ResultRow, run_command
from bench.sites import feed, idle, lists
from bench.throughput import moves, multiplex, pooler, replicas, stream
from croupier._cli.tables import show, table

_PARTS = {
    part.__name__: part
    for part in (
        *(moves, multiplex, pooler, replicas, fairness, stream, hold, watches, growth),
        *(lists, idle, feed, queues, erasure, pages, spectators, creation, sockets),
    )
}
_STORES = ["memory", "sqlite", "postgresql"]
# The flags that size a benchmark, each with its default, least value, greatest value and help.
_SIZES: dict[str, tuple[float, float, float, str]] = {
    "seconds": (5.0, 0.1, 300, "the longest that moves are timed for"),
    "rounds": (3, 1, 25, "repeats, of which the median is given"),
    "clients": (64, 1, 1000, "callers at once, each on its own connection"),
    "games": (
        640,
        1,
        50_000,
        "moves, replicas, pages: games dealt, which may end the timing; creation: a third of them",
    ),
    "tables": (2000, 1, 2400, "multiplex: games played at once; as many more take their places"),
    "sessions": (10_000, 1, 20_000, "hold, idle: live sessions; sockets: how many"),
    "advance": (40, 0, 50, "hold: moves made in each session before the timing"),
    "watchers": (
        2000,
        0,
        10_000,
        "hold: watchers, each on its own connection; spectators: twice them",
    ),
    "watches": (100_000, 1, 1_000_000, "watches: how many to open and drop"),
    "stored": (1000, 1, 10_000, "growth, lists, queues, erasure: N"),
    "load": (1.0, 0.01, 10, "fairness: multiplies the size of each load"),
}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m bench.service",
        description="Measures real servers on loopback. Stores are written under TMPDIR.",
        epilog="\n".join(f"{name:12}{part.__doc__}" for name, part in _PARTS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="as below (default: all)")
    parser.add_argument("--stores", nargs="+", choices=_STORES, default=_STORES)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    for name, (default, _, _, about) in _SIZES.items():
        about += f" (default: {default})"
        parser.add_argument(f"--{name}", type=type(default), default=default, help=about)
    arguments = parser.parse_args()
    arguments.parts = arguments.parts or list(_PARTS)
    for part in set(arguments.parts) - set(_PARTS):
        parser.error(f"there is no part {part!r}; the parts are {', '.join(_PARTS)}")
    for name, (_, least, most, _) in _SIZES.items():
        if not least <= getattr(arguments, name) <= most:
            parser.error(f"--{name} takes {least} to {most}")
    if arguments.clients > min(arguments.games, arguments.sessions, arguments.tables):
        parser.error("--games, --tables and --sessions must each be at least --clients")
    return arguments


def _cell(value: str | float | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or isinstance(value, str):
        return value or "-"
    return f"{value:,.0f}" if isinstance(value, int) or value >= 1000 else f"{value:.2f}"


def main() -> None:
    arguments = _arguments()
    sizes = BenchmarkSizes(**{name: getattr(arguments, name) for name in _SIZES})
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Leaves no server behind.
    figures: dict[str, list[ResultRow]] = {}
    with ExitStack() as stack:
        rig = BenchmarkRig(stack, arguments.stores)
        for name in arguments.parts:
            part = _PARTS[name]
            figures[name] = [
                {"store": store, **row}
                for store in arguments.stores
                for row in part(rig, store, sizes)
            ]
            if figures[name] and not arguments.json:
                print(part.__doc__)
                rows = ([*map(_cell, row.values())] for row in figures[name])
                show(table(list(figures[name][0]), rows, left=()))
                print(flush=True)
    if arguments.json:
        print(json.dumps({"sizes": vars(sizes), **figures}, indent=2))


if __name__ == "__main__":
    run_command(main)
