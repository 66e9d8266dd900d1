"""The processes of the Python and `cmd:` bots, which we start, and start again after a fault."""

import asyncio
import shlex
import socket
import struct
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from croupier._competitions.entrants import worker
from croupier._competitions.entrants.connection import BotConnection, SendToBot
from croupier._competitions.entrants.logs import WriteLog
from croupier._competitions.roster import COMMAND_PREFIX
from croupier._core import BotClock
from croupier._hosting.refusal import Refusal
from croupier._library.child import BotFault, ChildProcess
from croupier._library.loopback import proxy_exemptions
from croupier.v1.bot_service_pb2 import Answers, Hello

ConnectToQueue = Callable[[Hello, SendToBot], BotConnection]

_LENGTH = struct.Struct("!i")
"""The length that precedes each message, as `multiprocessing.Connection` frames messages."""


@dataclass
class BotProcess(ABC):
    """A child process in which a local bot runs."""

    bot: str
    log: WriteLog
    start_seconds: float
    start_slots: asyncio.Semaphore
    """Limits how many bots start at once, so that none times out while it waits for a core."""
    clock: BotClock | None = field(default=None, init=False)
    _child: ChildProcess | None = field(default=None, init=False)

    async def start(
        self, connect: ConnectToQueue, is_connected: Callable[[], bool]
    ) -> BotFault | None:
        await self.end(0.5)
        async with self.start_slots:
            try:
                self._child = self._launch(connect)
            except (OSError, ValueError) as error:
                return BotFault("crash", str(error))
            self.clock = self._child.clock()
            until = time.monotonic() + self.start_seconds
            while not is_connected():
                if self._child.has_ended():
                    return BotFault("crash", self._failure_to_start(self._child, await self.end()))
                if time.monotonic() > until:
                    late = f"not ready in {self.start_seconds:g} s"
                    return BotFault("crash", f"{late}; {await self.end()}")
                await asyncio.sleep(0.01)
            self.clock.reset()
        return None

    async def end(self, grace_seconds: float = 0) -> str:
        """Ends the process, and returns a description with its exit status and last output."""
        return await asyncio.to_thread(self._child.end, grace_seconds) if self._child else ""

    async def end_after(self, fault: BotFault) -> BotFault:
        return await asyncio.to_thread(self._child.end_after, fault) if self._child else fault

    @abstractmethod
    def _launch(self, connect: ConnectToQueue) -> ChildProcess: ...

    def _failure_to_start(self, child: ChildProcess, description: str) -> str:
        return description


@dataclass
class CommandProcess(BotProcess):
    """A `cmd:` bot: a command that connects to our gRPC port as a remote bot does."""

    address: str
    token: str

    def _launch(self, connect: ConnectToQueue) -> ChildProcess:
        env = {"CROUPIER_ADDRESS": self.address, "CROUPIER_TOKEN": self.token}
        command = shlex.split(self.bot.removeprefix(COMMAND_PREFIX)) or [""]
        return ChildProcess(command, env | proxy_exemptions(self.address), self.log)


class WorkerProcess(BotProcess):
    """A Python bot in a worker process, so that its hang or crash harms no other bot."""

    async def end_after(self, fault: BotFault) -> BotFault:
        if fault.cause == "timeout" and self._child:
            self._child.signal(worker.TRACEBACK_SIGNAL)
        return await super().end_after(fault)

    def _launch(self, connect: ConnectToQueue) -> ChildProcess:
        ours, theirs = socket.socketpair()
        self._reading = asyncio.create_task(_read_from_worker(ours, connect))
        with theirs:
            # With -P, a file such as random.py in the current folder cannot replace a library.
            command = [sys.executable, "-Pm", worker.__name__, self.bot, str(theirs.fileno())]
            return ChildProcess(command, {}, self.log, [theirs.fileno()])

    def _failure_to_start(self, child: ChildProcess, description: str) -> str:
        return (child.status == worker.CANNOT_LOAD and child.last_output) or description


async def _read_from_worker(ours: socket.socket, connect: ConnectToQueue) -> None:
    reader, writer = await asyncio.open_connection(sock=ours)

    async def receive() -> bytes:
        return await reader.readexactly(*_LENGTH.unpack(await reader.readexactly(_LENGTH.size)))

    def send(message: bytes | Refusal | None) -> None:
        if not isinstance(message, bytes):
            writer.close()
        elif not writer.is_closing():
            writer.write(_LENGTH.pack(len(message)) + message)

    connection = None
    try:
        with suppress(EOFError, OSError):
            connection = connect(Hello.FromString(await receive()), send)
            while True:
                connection.receive(Answers.FromString(await receive()))
    finally:
        writer.close()
        if connection:
            connection.hang_up()
