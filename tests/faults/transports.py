"""Seats whose moves share one stream or one batched call. They look like an `AsyncSeat`."""

import asyncio
from collections import defaultdict

from croupier.client import AsyncClient
from croupier.client._turn import SessionTurn
from tests.faults.games import PATIENCE_SECONDS
from tests.sockets import multiplex_over_sockets

WHOLE = ("view", "legal_moves", "events")


class _SharedTransport:
    @classmethod
    async def open(cls, replicas, stack, by_socket=False):
        client = AsyncClient([each.address for each in replicas], retry_seconds=PATIENCE_SECONDS)
        if by_socket:
            multiplex_over_sockets(client, replicas)
        await stack.enter_async_context(client)
        await client.list_games()  # A client gives up early on a server that never answered.
        transport = cls(client)
        stack.callback(asyncio.create_task(transport.run()).cancel)
        return transport

    def wrapping(self, seat):
        return _SeatOnSharedTransport(self, seat)


class _SeatOnSharedTransport:
    def __init__(self, transport, seat):
        self.number = seat.number
        self._transport, self._seat = transport, seat
        self._turns, self._decision = asyncio.Queue(), None

    async def watch(self, after):
        async for update in self._transport.watch(self._seat, after):
            self._turns.put_nowait(update)
            yield update
        self._turns.put_nowait(None)

    async def turns(self):
        while update := await self._turns.get():
            is_new = update.view.decision != self._decision
            if update.legal_moves and is_new and self.number not in update.view.conceded:
                self._decision = update.view.decision
                yield SessionTurn(update, self._seat.token)

    async def play(self, move):
        outcome = await self._transport.play(self._seat, move, self._decision)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


class Stream(_SharedTransport):
    def __init__(self, client):
        self._stream = client.multiplex(keep_open=True)
        self._updates, self._results = defaultdict(asyncio.Queue), defaultdict(asyncio.Queue)

    async def run(self):
        async for news in self._stream:
            queues = self._updates if news.move is None else self._results
            queues[news.token].put_nowait(news.error or news.update)

    async def watch(self, seat, after):
        self._stream.follow(seat.session_id, seat.token, after=after)
        while True:
            yield (update := await self._updates[seat.token].get())
            if update.session.HasField("result"):
                return

    def play(self, seat, move, decision):
        self._stream.play(seat.session_id, seat.token, move, decision=decision, needs=WHOLE)
        return self._results[seat.token].get()


class Batches(_SharedTransport):
    def __init__(self, client):
        self._client, self._waiting = client, asyncio.Queue()

    async def run(self):
        while True:
            batch = [await self._waiting.get()]
            batch += [self._waiting.get_nowait() for _ in range(self._waiting.qsize())]
            results = await self._client.make_moves([move for move, _ in batch])
            for (_, answer), result in zip(batch, results, strict=True):
                answer.set_result(result)

    def watch(self, seat, after):
        return seat.watch(after)

    def play(self, seat, move, decision):
        answer = asyncio.get_running_loop().create_future()
        self._waiting.put_nowait(((seat.session_id, seat.token, move, decision), answer))
        return answer
