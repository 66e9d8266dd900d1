"""The coordinator's side of a ladder's runners. Each stream of a runner plays one game at a
time."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from croupier import _core
from croupier._competitions.arena_loop import ArenaLoop
from croupier._competitions.ladders.file import LadderPlan
from croupier._competitions.ladders.submissions import StoredSubmission, TrialReport
from croupier._competitions.outcomes import GameChunk
from croupier._hosting.refusal import Reason, Refusal
from croupier.v1.bot_service_pb2 import Hello, PlayResponse
from croupier.v1.runner_service_pb2 import RunGamesRequest, RunGamesResponse

_NEEDS = Hello(with_events=True).SerializeToString()
_MOST_TEXT = 20_000


@dataclass(eq=False)
class RunnerGame:
    """A game with submitted bots, all of which one runner plays, so that they have like
    hardware."""

    chunk: GameChunk
    """The game, in whose line-up the seats of `submissions` are not filled in yet."""
    submissions: dict[int, StoredSubmission]
    builds: dict[int, TrialReport] = field(default_factory=dict)
    """By seat. If any has a problem, the game is not dealt."""
    logs: dict[int, str] = field(default_factory=dict)
    is_dealt: bool = False
    is_void: bool = False
    """Whether the runner was lost while one of its bots still had a move to make."""
    is_released: bool = False
    """Whether the runner has nothing more to say of this game."""


class RunnerPool:
    """Hands games to the runners' streams. `play` runs on the server's event loop, and any thread
    may call the other methods."""

    def __init__(self, arena_loop: ArenaLoop, plan: LadderPlan) -> None:
        self._arena_loop, self._arena, self._plan = arena_loop, arena_loop.arena, plan
        self._waiting = deque[RunnerGame]()
        self._streams: set[_RunnerStream] = set()
        self._is_closed = False

    @property
    def tables(self) -> int:
        return len(self._streams)

    @property
    def tables_per_bot(self) -> int:
        """One bot plays on at most half of the tables, so that a slow one cannot stop the rest."""
        return max(self.tables // 2, 1)

    @property
    def has_room(self) -> bool:
        """Whether to offer more games. Some always wait, so that no stream idles between
        two games."""
        return len(self._waiting) < 2 * self.tables

    def offer(self, game: RunnerGame, is_urgent: bool) -> None:
        (self._waiting.appendleft if is_urgent else self._waiting.append)(game)
        self._wake_idle_streams()

    def withdraw(self, game: RunnerGame) -> None:
        """Takes back a game, unless a runner has it already."""
        with suppress(ValueError):
            self._waiting.remove(game)
            game.is_released = True

    def disconnect(self, for_good: bool) -> None:
        """Ends every stream. Runners then connect again, if their tokens still work."""
        self._is_closed |= for_good
        for stream in self._streams.copy():
            stream.is_dismissed = True
            stream.wake()

    async def play(
        self, replies: AsyncIterator[RunGamesRequest]
    ) -> AsyncGenerator[RunGamesResponse]:
        stream = _RunnerStream(self._arena_loop, replies)
        self._streams.add(stream)
        stream.is_dismissed = self._is_closed
        game = None
        try:
            yield RunGamesResponse()
            while True:
                game = await self._next_game(stream)
                yield self._start(game)
                builds = (await stream.reply("builds")).builds.builds
                for seat, build in zip(game.submissions, builds, strict=True):
                    failure, output = build.failure[-_MOST_TEXT:], build.output[-_MOST_TEXT:]
                    game.builds[seat] = TrialReport(failure, output)
                if not any(build.problem for build in game.builds.values()):
                    async for message in self._decisions(game, stream):
                        yield message
                game.is_released, game = True, None
                self._wake_idle_streams()  # They may have passed over games of its bots.
        finally:
            self._streams.discard(stream)
            if game and not game.is_dealt:
                self.offer(game, is_urgent=True)
                game = None
            stream.close(game)
            self._wake_idle_streams()

    def _wake_idle_streams(self) -> None:
        for stream in self._streams.copy():
            if not stream.bots:
                stream.wake()

    async def _next_game(self, stream: "_RunnerStream") -> RunnerGame:
        stream.bots = []
        while True:
            held, most = (
                Counter(n for each in self._streams for n in each.bots),
                self.tables_per_bot,
            )
            for game in self._waiting.copy():
                bots = [submission.name for submission in game.submissions.values()]
                if all(held[name] < most for name in bots):
                    with suppress(ValueError):  # Another thread may have withdrawn it.
                        self._waiting.remove(game)
                        stream.bots = bots
                        return game
            await stream.wait()

    def _start(self, game: RunnerGame) -> RunGamesResponse:
        start = RunGamesResponse.Start(memory_mb=self._plan.memory_mb)
        start.move_timeout.FromNanoseconds(round(self._plan.conditions.move_timeout * 1e9))
        for seat, submission in game.submissions.items():
            start.seats.add(seat=seat, submission=submission.id, digest=submission.digest)
        return RunGamesResponse(start=start)

    async def _decisions(
        self, game: RunnerGame, stream: "_RunnerStream"
    ) -> AsyncGenerator[RunGamesResponse]:
        seats = enumerate(game.chunk.line_ups)
        line_up = [stream.entrant if seat in game.submissions else other for seat, other in seats]
        game.is_dealt = True
        self._arena_loop.submit(game.chunk._replace(line_ups=line_up))
        while not (results := self._arena.take_results(stream.queue_id, len(line_up))):
            if not (batch := self._arena.take_decisions(stream.queue_id, 1)):
                await stream.wait()
                continue
            stream.asked = batch
            encoded = batch.encode(0, 1, 0, self._plan.conditions.move_timeout, _NEEDS)
            yield RunGamesResponse(decision=PlayResponse.FromString(encoded).decisions)
            answer = (await stream.reply("answer")).answer
            if answer.fault:
                batch.charge(answer.seconds)
                batch.forfeit(answer.fault, answer.fault_detail)
            elif len(answer.answers.action_ids) == 1:
                batch.answer(answer.answers.SerializeToString(), answer.seconds)
            else:
                raise Refusal(Reason.BAD_REQUEST, "an answer has one move, or a fault")
            self._arena_loop.advance_soon()
        stream.is_game_over = True
        yield RunGamesResponse(
            end=RunGamesResponse.End(results=PlayResponse.FromString(results).results)
        )
        logs = (await stream.reply("logs")).logs.logs
        game.logs = {seat: logs[seat][-_MOST_TEXT:] for seat in game.submissions if logs.get(seat)}
        stream.is_game_over = False


class _RunnerStream:
    """One stream of a runner. To the arena it is one entrant, whichever bots it is playing."""

    def __init__(self, arena_loop: ArenaLoop, replies: AsyncIterator[RunGamesRequest]) -> None:
        self._arena_loop, self._arena, self._replies = arena_loop, arena_loop.arena, replies
        self.entrant = self._arena.add_entrant(None, 1)
        (self.queue_id,) = self._arena.queues_of(self.entrant)
        self.asked: _core.DecisionBatch | None = None
        self.bots: list[str] = []
        """The names of the submitted bots that it is playing."""
        self.is_dismissed = self.is_game_over = False
        self._changed, self._loop = asyncio.Event(), asyncio.get_running_loop()
        self._arena.configure_queue(self.queue_id, 1, True)
        arena_loop.watch_queue(self.queue_id, self.wake)

    def wake(self) -> None:
        with suppress(RuntimeError):  # The server's event loop has closed.
            self._loop.call_soon_threadsafe(self._changed.set)

    async def wait(self) -> None:
        if not self.is_dismissed:
            await self._changed.wait()
            self._changed.clear()
        self._check()

    async def reply(self, kind: str) -> RunGamesRequest:
        reply = await anext(self._replies, None)
        self._check()
        if reply is None or reply.WhichOneof("kind") != kind:
            raise Refusal(Reason.BAD_REQUEST, f"the runner's next message is `{kind}`")
        return reply

    def close(self, game: RunnerGame | None) -> None:
        """Lets go of a game in play. It is forfeited so that the arena ends it, and counts
        for none."""
        give_up: Callable[[], None] | None = None
        if game and not self.is_game_over:

            def give_up() -> None:
                for batch in (self.asked, self._arena.take_decisions(self.queue_id, 64)):
                    if batch:
                        game.is_void = True
                        batch.forfeit("disconnect", "the runner was lost")
                        self._arena_loop.advance_soon()
                if self._arena.take_results(self.queue_id, 64):
                    self._arena_loop.watch_queue(self.queue_id, None)

        self._arena_loop.watch_queue(self.queue_id, give_up)
        if game:
            game.is_released = True

    def _check(self) -> None:
        if self.is_dismissed:
            raise Refusal(Reason.SHUTTING_DOWN, "the ladder has ended this stream; connect again")
