"""Games that are played through the Python client, recording every update for later checks."""

import asyncio
import random
from collections import defaultdict
from contextlib import AsyncExitStack
from typing import NamedTuple

import croupier
from croupier.client import AsyncClient, Clock
from tests.sites.keys import KEY

PATIENCE_SECONDS = 300
LEAST_MOVES = 12
"""A lower bound on the moves that each seat makes in a game with no clock."""


class GamePlan(NamedTuple):
    game: str
    players: int
    bots: tuple[int, ...] = ()
    clock: Clock | None = None
    late: bool = False
    """Whether the game is created during a fault, and not before the first fault."""

    @property
    def people(self):
        return [seat for seat in range(self.players) if seat not in self.bots]

    @property
    def sets_the_pace(self):
        """Whether the game's moves count as progress. It must exist from the start and have no
        clock."""
        return not (self.clock or self.late)


PLANS = [
    GamePlan("splendor", 2),
    GamePlan("seven-wonders", 3),
    GamePlan("splendor", 3, bots=(0,)),
    GamePlan("seven-wonders", 4, bots=(1, 3)),
    GamePlan("splendor", 2, clock=Clock(per_move=1)),
    GamePlan("seven-wonders", 3, bots=(2,), clock=Clock(bank=2, increment=0.5)),
    GamePlan("splendor", 3, clock=Clock(per_move=2, forfeit=True)),
    GamePlan("splendor", 2, bots=(1,), late=True),
    GamePlan("seven-wonders", 3, late=True),
    GamePlan("seven-wonders", 3, bots=(0, 1, 2), late=True),
]


class MoveAllowance:
    """Limits how many moves may be made, so that games outlast the faults however fast the machine
    is."""

    def __init__(self):
        self.ration = asyncio.Semaphore(0)
        self.acknowledged = 0

    def allow(self, moves):
        for _ in range(moves):
            self.ration.release()

    async def trickle(self, moves, seconds):
        for _ in range(moves):
            self.allow(1)
            await asyncio.sleep(seconds / moves)


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


class PlayedGame:
    def __init__(self, number, addresses, pace, transport=None):
        """`transport` is one from `tests.faults.transports`. With none, each seat makes its own
        calls."""
        self._transport = transport
        self.plan = PLANS[number % len(PLANS)]
        self.may_start = asyncio.Event()
        self.seen = defaultdict(list)
        """The updates of each seat's watcher, and under None the spectator's."""
        self.acknowledged = defaultdict(list)
        """Each seat's moves, with the server's answer to each."""
        self._random = random.Random(number)
        self._addresses = addresses
        self._pace = pace
        self._clients = {}

    async def connect(self, stack: AsyncExitStack):
        for viewer in (None, *self.plan.people):
            client = AsyncClient(self._addresses, api_key=KEY, retry_seconds=PATIENCE_SECONDS)
            self._clients[viewer] = await stack.enter_async_context(client)
            await client.list_games()  # A client gives up early on a server that never answered.

    async def play(self):
        plan, host = self.plan, self._clients[None]
        if plan.late:
            await self.may_start.wait()
        session = await host.create_session(
            plan.game,
            plan.players,
            bots=dict.fromkeys(plan.bots, "heuristic"),
            clock=plan.clock,
            options={"max_rounds": 20} if plan.game == "splendor" else {},
        )
        self.id = session.id
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch(None, host.watch(self.id, after=0)))
            for number in plan.people:
                seat = await self._clients[number].join(self.id, number)
                seat = self._transport.wrapping(seat) if self._transport else seat
                tasks.create_task(self._watch(number, seat.watch(after=0)))
                tasks.create_task(self._decide(seat))

    async def _watch(self, viewer, updates):
        async for update in updates:
            self.seen[viewer].append(update)

    async def _decide(self, seat):
        async for turn in seat.turns():
            if self.plan.clock and (seat.number, turn.view.decision) == (0, 3):
                continue  # Lets the clock run out.
            await self._pace.ration.acquire()
            if not self.plan.sets_the_pace:
                self._pace.allow(1)
            move = self._random.choice(turn.legal_moves)
            try:
                answer = await seat.play(move)
            except croupier.OutOfTurn:
                assert self._transport, "a seat of the client waits for its next turn"
                answer = None
            if not (answer and answer.events):
                assert self.plan.clock, "only a clock may take a decision from its seat"
            else:
                self.acknowledged[seat.number].append((str(move), answer))
                self._pace.acknowledged += self.plan.sets_the_pace

    async def check(self):
        host = self._clients[None]
        session, self.record = await host.get_session(self.id), await host.record(self.id)
        assert self.record.is_over
        assert self.seen[None] == [update async for update in host.watch(self.id, after=0)]
        for updates in self.seen.values():
            assert [update.sequence for update in updates] == [*range(1, session.sequence + 1)]
        assert bool(self.timeouts) == bool(self.plan.clock)
        for seat in self.plan.people:
            moves = list(_moves_of(seat, self.seen[seat]))
            recorded = [text for mover, text in self.record.moves if mover == seat]
            assert [text for text, _ in moves] == recorded
            chosen = [
                (text, update)
                for text, update in moves
                if not _timed_out(update) and seat not in update.view.conceded
            ]
            acknowledged = self.acknowledged[seat]
            assert [text for text, _ in chosen] == [text for text, _ in acknowledged]
            assert [each for _, each in chosen] == [each for _, each in acknowledged]

    @property
    def timeouts(self):
        return sum(map(_timed_out, self.seen[None]))


def _timed_out(update):
    return any(event.HasField("timed_out") for event in update.events)


def _moves_of(seat, updates):
    for update in updates:
        for event in update.events:
            if event.HasField("moved") and event.moved.seat == seat:
                yield event.moved.text, update
            elif event.HasField("forfeited") and event.forfeited == seat:
                yield "forfeit", update
