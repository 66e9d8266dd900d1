"""Checks that a real ladder's intervals contain the true ratings: python -m bench.ladder

Bots of known strength come, go and change, and the server is killed midway. Two simulated bots
decide their game at random, at the odds of their strengths, and the loser resigns. Against the
anchor a bot searches, and so would win. If it is to lose, it resigns only in place of its winning
move: otherwise its losses would end sooner than its wins, and be over-represented at any moment.
"""

import argparse
import random
import signal
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, NamedTuple

import grpc
from google.protobuf.duration_pb2 import Duration

from croupier._competitions.ladders.ratings import ANCHOR_RATING
from croupier.client import ServiceError, Turn
from croupier.client._bots import answers_to, hello_of
from croupier.client._remote_bot import stay_connected
from croupier.v1 import ladder_service_pb2 as pb
from croupier.v1.bot_service_pb2 import PlayRequest
from croupier.v1.ladder_service_pb2_grpc import LadderServiceStub
from croupier.v1.tournament_pb2 import Entrant
from tests.servers import Server, reserve_port

_SECONDS_BETWEEN_CHANGES = 0.5
_SECONDS_A_MOVE = 0.1
_WINNING_POINTS = 15


class OpenedGame(NamedTuple):
    truth: float
    game_id: int


class SharedResults(NamedTuple):
    """The state that all simulated bots share, through which they agree on who wins each game."""

    openings: dict[bytes, OpenedGame]
    """Each game in which a simulated bot has made the first move, keyed by its face-up cards."""
    wins: dict[int, bool]
    """By game id, whether that seat is to win."""
    anchored: set[int]
    """The game ids of seats that face the anchor."""


class SimulatedBot:
    needs = ("view", "legal_moves")

    def __init__(self, truth: float, shared: SharedResults) -> None:
        self.truth = truth
        self._is_leaving = False
        self._send: Callable[[PlayRequest], None] = lambda _request: None
        self._openings, self._wins, self._anchored = shared

    def choose(self, turn: Turn) -> int | str:
        time.sleep(_SECONDS_A_MOVE)
        view = turn.view
        market = b"".join(level.SerializeToString() for level in view.splendor.rows)
        if view.move_count == 0:
            self._openings[market] = OpenedGame(self.truth, turn.game_id)
            return turn.action_ids[0]  # Taking tokens leaves the market as it is.
        if turn.game_id not in self._wins:
            rival = self._openings.pop(market, None) if view.move_count == 1 else None
            lead = self.truth - (rival.truth if rival else ANCHOR_RATING)
            self._wins[turn.game_id] = random.random() < 1 / (1 + 10 ** (-lead / 400))
            if rival:
                self._wins[rival.game_id] = not self._wins[turn.game_id]
            else:
                self._anchored.add(turn.game_id)
        is_to_win = self._wins[turn.game_id]
        if turn.game_id not in self._anchored:
            return turn.action_ids[0] if is_to_win else "resign"
        game = turn.sample()
        game.play(turn.seat, move := game.bot_move(turn.seat, "mcts:iterations=100"))
        return str(move) if is_to_win or game.scores[turn.seat] < _WINNING_POINTS else "resign"

    def on_open(self, send: Callable[[PlayRequest], None]) -> None:
        self._send = send
        if self._is_leaving:
            self.leave()

    def leave(self) -> None:
        """Finishes the games in play and goes. Hanging up would lose them."""
        self._is_leaving = True
        self._send(PlayRequest(leave=True))


class SimulatedBots:
    def __init__(self, address: str, tokens: dict[str, str]) -> None:
        self.truths: dict[tuple[str, str], float] = {}
        self._address = address
        self._tokens = tokens
        self._playing: dict[str, SimulatedBot] = {}
        self._versions: dict[str, int] = {}
        self._lots = SharedResults({}, {}, set())

    def change(self, name: str) -> None:
        """Connects the bot if it is absent; otherwise disconnects it or starts a new version."""
        bot, version = self._playing.pop(name, None), self._versions.setdefault(name, 1)
        if bot and random.random() < 0.7:
            bot.leave()
            return
        truth = self.truths.get((name, str(version)), random.gauss(ANCHOR_RATING + 200, 300))
        if bot:
            version = self._versions[name] = version + 1
            truth += random.gauss(30, 100)
        self.truths[name, str(version)] = truth
        self._playing[name] = SimulatedBot(truth, self._lots)
        threading.Thread(target=self._play, args=(name, self._playing[name], version)).start()

    def _play(self, name: str, bot: SimulatedBot, version: int) -> None:
        hello, answer = hello_of(bot, self._tokens[name], str(version)), partial(answers_to, bot)
        with suppress(ServiceError):
            stay_connected(self._address, None, hello, answer, 60, on_open=bot.on_open)


def trial(bots: int, seconds: float) -> list[tuple[bool, pb.LadderRating]]:
    """Each rated bot, and whether its interval holds its true rating."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        flags = ["--tournaments", folder, "--port", reserve_port(stack)]
        server = stack.enter_context(Server(*flags))
        stub = LadderServiceStub(stack.enter_context(grpc.insecure_channel(server.address)))
        plan = pb.LadderPlan(game="splendor", move_timeout=Duration(seconds=600))
        made = stub.CreateLadder(pb.CreateLadderRequest(ladder_id="truth", plan=plan))
        owned: dict[str, Any] = {"ladder_id": "truth", "owner_token": made.owner_token}
        names = [f"bot {number}" for number in range(bots)]
        entrants = [Entrant(name=name) for name in names]
        added = stub.AddLadderBots(pb.AddLadderBotsRequest(entrants=entrants, **owned))
        field = SimulatedBots(server.address, dict(added.entrant_tokens))
        for name in names[: bots * 4 // 5]:
            field.change(name)
        for is_killed in (True, False):
            until = time.monotonic() + seconds / 2
            while time.monotonic() < until:
                time.sleep(_SECONDS_BETWEEN_CHANGES)
                field.change(random.choice(names))
            if is_killed:
                server.stop(signal.SIGKILL)
                server = stack.enter_context(Server(*flags))
        ladder = stub.GetLadder(pb.GetLadderRequest(ladder_id="truth"), wait_for_ready=True).ladder
        stub.DeleteLadder(pb.DeleteLadderRequest(**owned))
    rated = [(s.name, s.rating) for s in ladder.standings if s.name in names and s.rating.games]
    held = [(r.rating_low <= field.truths[n, r.version] <= r.rating_high, r) for n, r in rated]
    faults = sum(sum(standing.faults.values()) for standing in ladder.standings)
    margins = sorted(r.rating_high - r.rating for _, r in held)
    anchor = next(each.rating for each in ladder.standings if each.name == "anchor")
    error = statistics.fmean(r.rating - field.truths[name, r.version] for name, r in rated)
    print(
        f"{ladder.games:,} games, {anchor.games:,} of the anchor; {len(field.truths)} versions,"
        f" {faults} faults; mean error {error:+.0f};"
        f" median interval ±{margins[len(margins) // 2]:.0f};"
        f" {sum(holds for holds, _ in held)} of {len(held)} hold the truth",
        flush=True,
    )
    return held


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=240, help="of each trial")
    parser.add_argument("--trials", type=int, default=8)
    arguments = parser.parse_args()
    trials = (trial(arguments.bots, arguments.seconds) for _ in range(arguments.trials))
    held = [holds for each in trials for holds, _ in each]
    print(f"{sum(held) / len(held):.1%} of {len(held)} intervals hold the truth")


if __name__ == "__main__":
    main()
