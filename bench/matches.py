"""Matches between two bots, of which one may come from another build of the extension."""

import importlib.machinery
import importlib.util
import math
import statistics
import time
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from croupier import _core
from croupier._library.setup import setup_json


@dataclass(frozen=True)
class MatchSetup:
    title: str
    game: str
    players: int
    options: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class MatchSide:
    bot: str
    extension: str | None = None
    """The path of another build's `_core` library."""


def match(
    table: MatchSetup, sides: tuple[MatchSide, MatchSide], games: int, workers: Executor
) -> str:
    """Plays a match. Reports the first side's Elo lead, and each side's processor time a move."""
    deals = range(-(-games // table.players))
    scores, *times = zip(*workers.map(partial(_play_deal, table, sides), deals), strict=True)
    score = statistics.fmean(scores)
    doubt = 1.96 * statistics.stdev(scores) / math.sqrt(len(scores))
    lead, low, high = (_elo(score + offset) for offset in (0, -doubt, doubt))
    first, second = (1000 * statistics.fmean(side) for side in times)
    return (
        f"{table.title}, {len(deals) * table.players} games: {lead:+.0f} Elo"
        f" ({low:+.0f} to {high:+.0f}), at {first:.2f} and {second:.2f} ms a move"
    )


def _play_deal(
    table: MatchSetup, sides: tuple[MatchSide, MatchSide], deal: int
) -> tuple[float, ...]:
    """Plays one deal in each rotation of the seats. Returns the share of pairs of rivals that the
    first side wins, and each side's mean processor time for a move."""
    seconds: tuple[list[float], list[float]] = ([], [])
    results: list[float] = []
    for rotation in range(table.players):
        held = [((seat + rotation) % table.players + deal) % 2 for seat in range(table.players)]
        setup = setup_json(table.players, table.options, deal)
        games = [_extension(side.extension).Table(table.game, setup) for side in sides]
        while to_move := games[0].to_move:
            seat, side = to_move[0], held[to_move[0]]
            seed, began = deal << 20 | rotation << 16 | games[0].move_count, time.process_time()
            move = str(games[side].choose(seat, sides[side].bot, seed))
            seconds[side].append(time.process_time() - began)
            for game in games:
                game.play(seat, move)
        results += _pairs(held, games[0].ranks)
    return statistics.fmean(results), *map(statistics.fmean, seconds)


def _pairs(held: list[int], ranks: list[int]) -> Iterable[float]:
    ours, theirs = ([r for r, by in zip(ranks, held, strict=True) if by == s] for s in (0, 1))
    return ((own < other) + (own == other) / 2 for own in ours for other in theirs)


def _elo(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


@cache
def _extension(path: str | None) -> Any:
    if path is None:
        return _core
    loader = importlib.machinery.ExtensionFileLoader("other._core", path)
    spec = importlib.machinery.ModuleSpec(loader.name, loader, origin=path)
    loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module
