"""Plays a ladder's games on a runner. Each bot is started for one game, and killed after it."""

import queue
import threading
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import ExitStack
from functools import partial
from typing import Any, NamedTuple

import grpc

from croupier._library.program import RunningProgram
from croupier._runner.builds import Build, BuildCache
from croupier._runner.sandbox import SandboxedProcess, Sandboxes
from croupier.client._blocking import blocking_items
from croupier.client._errors import ServiceError, service_error
from croupier.client._retries import RetryPolicy
from croupier.v1.bot_service_pb2 import Answers, Decisions
from croupier.v1.runner_service_pb2 import (
    DownloadSubmissionRequest,
    RunGamesRequest,
    RunGamesResponse,
)
from croupier.v1.runner_service_pb2_grpc import RunnerServiceStub
from croupier.v1.submission_pb2 import FilePiece

_START_SECONDS = 15
_SCRATCH_MB = 64
_SECONDS_TO_EXIT = 0.1
"""After its result, a bot has this long to print its last words."""


class Coordinator(NamedTuple):
    """How a runner reaches its ladder."""

    address: str
    channel: grpc.Channel
    ladder_id: str
    token: str
    metadata: Any

    def download(self, submission: int) -> Iterator[FilePiece]:
        request = DownloadSubmissionRequest(
            ladder_id=self.ladder_id, token=self.token, submission=submission
        )
        for part in RunnerServiceStub(self.channel).DownloadSubmission(
            request, metadata=self.metadata
        ):
            yield from part.pieces


class Runner:
    """Plays one game at a time on each thread that calls `play`."""

    def __init__(self, coordinator: Coordinator, sandboxes: Sandboxes) -> None:
        self.stopping = threading.Event()
        self._coordinator, self._sandboxes = coordinator, sandboxes
        self._builds = BuildCache(sandboxes, coordinator.download, self.stopping)
        self._playing: set[SandboxedProcess] = set()

    def stop(self) -> None:
        self.stopping.set()
        for process in self._playing.copy():
            process.stop()

    def play(
        self, on_connect: Callable[[], None], on_retry: Callable[[ServiceError], None]
    ) -> None:
        """Connects again after any outage. Raises the error that ends it, unless it is stopping."""
        address, channel, ladder_id, token, metadata = self._coordinator

        async def attempt() -> AsyncGenerator[None]:
            outbox = queue.SimpleQueue[RunGamesRequest | None]()
            outbox.put(
                RunGamesRequest(hello=RunGamesRequest.Hello(ladder_id=ladder_id, token=token))
            )
            call = RunnerServiceStub(channel).RunGames(iter(outbox.get, None), metadata=metadata)
            try:
                for message in call:
                    if message.HasField("start"):
                        self._play_game(message.start, call, outbox.put)
                    else:
                        on_connect()
                    yield
            except grpc.RpcError as error:
                raise service_error(error, address) from None
            finally:
                outbox.put(None)
                call.cancel()

        forever = float("inf")
        try:
            for _ in blocking_items(
                RetryPolicy(forever, forever, is_blocking=True).run(attempt, on_retry)
            ):
                pass
        except Exception:
            if not self.stopping.wait(1):  # The channel is closed just before the runner stops.
                raise

    def _play_game(
        self,
        start: RunGamesResponse.Start,
        messages: Iterator[RunGamesResponse],
        send: Callable[[RunGamesRequest], None],
    ) -> None:
        with ExitStack() as stack:
            reply, builds = RunGamesRequest.Builds(), dict[int, Build]()
            for seat in start.seats:
                build = stack.enter_context(self._builds.using(seat.submission, seat.digest))
                reply.builds.add(
                    submission=seat.submission, output=build.output, failure=build.failure
                )
                builds[seat.seat] = build
            send(RunGamesRequest(builds=reply))
            if any(build.failure for build in builds.values()):
                return
            bots = {
                seat: self._start(build, start.memory_mb, stack) for seat, build in builds.items()
            }
            move_timeout = start.move_timeout.ToNanoseconds() / 1e9
            for message in messages:
                if message.HasField("decision"):
                    bot = bots[message.decision.seats[0]]
                    send(RunGamesRequest(answer=self._answer(bot, message.decision, move_timeout)))
                    continue
                for result in message.end.results:
                    bots[result.seat].lines.tell(result.SerializeToString())
                    bots[result.seat].lines.close()
                for bot in bots.values():
                    bot.close(_SECONDS_TO_EXIT)
                logs = {seat: bot.process.log for seat, bot in bots.items()}
                send(RunGamesRequest(logs=RunGamesRequest.Logs(logs=logs)))
                return

    def _start(
        self, build: Build, memory_mb: int, stack: ExitStack
    ) -> RunningProgram[SandboxedProcess]:
        assert build.folder
        sandbox = self._sandboxes.settings(build.command, build.folder, memory_mb, _SCRATCH_MB)
        bot = RunningProgram(partial(SandboxedProcess, stack.enter_context(sandbox)))
        self._playing.add(bot.process)
        stack.callback(self._playing.remove, bot.process)
        stack.callback(bot.process.end)
        return bot

    def _answer(
        self, bot: RunningProgram[SandboxedProcess], decision: Decisions, move_timeout: float
    ) -> RunGamesRequest.Answer:
        seconds = 0.0
        if not (fault := bot.lines.wait_until_ready(_START_SECONDS)):
            bank = next(iter(decision.seconds_left), None)
            answer = bot.lines.decide(decision.SerializeToString(), move_timeout, bank)
            fault, seconds = answer.fault, answer.seconds
            if not fault:
                return RunGamesRequest.Answer(
                    answers=Answers.FromString(answer.answers), seconds=seconds
                )
        cause, detail = bot.end_after(fault)
        bot.process.wait_if_killed(self.stopping)
        return RunGamesRequest.Answer(seconds=seconds, fault=cause, fault_detail=detail)
