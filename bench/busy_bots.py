"""How busy a server keeps remote bots: python -m bench.busy_bots"""

import argparse
import json
import random
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import grpc

from bench.games import GAME, PLAYERS
from bench.rig import BenchmarkError
from croupier.client import ServiceError, Turn, run_bot
from croupier.v1 import ladder_service_pb2 as ladders
from croupier.v1 import tournament_service_pb2 as tournaments
from croupier.v1.ladder_service_pb2_grpc import LadderServiceStub
from croupier.v1.tournament_pb2 import Entrant, TournamentPlan
from croupier.v1.tournament_service_pb2_grpc import TournamentServiceStub
from tests.servers import Server

THINKING_SECONDS = 0.2
_WARM_UP_SECONDS = 5


class SleepingBot:
    """A remote bot that sleeps for a fixed time before each move."""

    def __init__(self) -> None:
        self.decisions = 0

    def choose(self, turn: Turn) -> int:
        time.sleep(THINKING_SECONDS)
        self.decisions += 1
        return random.choice(turn.action_ids)


class BatchingBot:
    """A remote bot that takes 20 ms for a batch of any size, as a neural network might."""

    needs = ("observation",)

    def __init__(self) -> None:
        self.sizes: list[int] = []

    def choose_batch(self, turns: list[Turn]) -> list[int]:
        time.sleep(0.02)
        self.sizes.append(len(turns))
        return [random.choice(turn.action_ids) for turn in turns]


@contextmanager
def tournament(channel: grpc.Channel, bots: list[str], games: int) -> Iterator[Mapping[str, str]]:
    stub, entrants = TournamentServiceStub(channel), [Entrant(bot=bot) for bot in bots]
    plan = TournamentPlan(game=GAME, players=PLAYERS, entrants=entrants, games=games)
    made = stub.CreateTournament(tournaments.CreateTournamentRequest(plan=plan))
    yield made.entrant_tokens
    owned = {"tournament_id": made.tournament.id, "owner_token": made.owner_token}
    ended = stub.CancelTournament(tournaments.CancelTournamentRequest(**owned))
    _check_faultless(ended.tournament.report.standings)


@contextmanager
def ladder(channel: grpc.Channel, bots: list[str], _games: int) -> Iterator[Mapping[str, str]]:
    stub, plan = LadderServiceStub(channel), ladders.LadderPlan(game=GAME)
    made = stub.CreateLadder(ladders.CreateLadderRequest(ladder_id="busy", plan=plan))
    owned: dict[str, Any] = {"ladder_id": "busy", "owner_token": made.owner_token}
    entrants = [Entrant(name=f"bot {number}", bot=bot) for number, bot in enumerate(bots)]
    yield stub.AddLadderBots(
        ladders.AddLadderBotsRequest(entrants=entrants, **owned)
    ).entrant_tokens
    _check_faultless(stub.GetLadder(ladders.GetLadderRequest(ladder_id="busy")).ladder.standings)
    stub.DeleteLadder(ladders.DeleteLadderRequest(**owned))


def _check_faultless(standings: Any) -> None:
    if any(any(standing.faults.values()) for standing in standings):
        raise BenchmarkError("a bot forfeited games")


def _connect(bot: Any, address: str, token: str) -> threading.Thread:
    def play() -> None:
        with suppress(ServiceError):  # The competition ends while the bot still plays.
            run_bot(bot, address, token, retry_seconds=0)

    (thread := threading.Thread(target=play, daemon=True)).start()
    return thread


def sleepers(server: Server, kind: Any, count: int, seconds: float) -> dict[str, float]:
    bots = [SleepingBot() for _ in range(count)]
    with (
        grpc.insecure_channel(server.address) as channel,
        kind(channel, ["remote"] * count, 100_000) as tokens,
    ):
        threads = [
            _connect(b, server.address, t) for b, t in zip(bots, tokens.values(), strict=True)
        ]
        time.sleep(_WARM_UP_SECONDS)
        before, began = sum(bot.decisions for bot in bots), time.perf_counter()
        time.sleep(seconds)
        rate = (sum(bot.decisions for bot in bots) - before) / (time.perf_counter() - began)
    for thread in threads:
        thread.join()
    return {"decisions_per_second": rate, "of_the_most": rate * THINKING_SECONDS / count}


def network(server: Server, games: int) -> dict[str, float]:
    bot = BatchingBot()
    with (
        grpc.insecure_channel(server.address) as channel,
        tournament(channel, ["random", "remote"], games) as tokens,
    ):
        _connect(bot, server.address, tokens["remote"]).join()
    first_full = bot.sizes.index(max(bot.sizes)) + 1
    return {"median_batch": statistics.median(bot.sizes), "first_full_batch": first_full}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, nargs="+", default=[30, 250], help="fields to try")
    parser.add_argument("--seconds", type=float, default=60, help="for each (default: 60)")
    parser.add_argument("--games", type=int, default=5000, help="of the network (default: 5000)")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server("--tournaments", folder) as server:
        figures = {"network": network(server, arguments.games)}
        for count in arguments.bots:
            for kind in (tournament, ladder):
                figures[f"{kind.__name__} of {count}"] = sleepers(
                    server, kind, count, arguments.seconds
                )
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
