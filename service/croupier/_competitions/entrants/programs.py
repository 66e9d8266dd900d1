"""Bots that we start ourselves, and start again after a fault."""

import asyncio
import shlex
import socket
import struct
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress

from croupier._hosting.refusal import Refusal
from croupier._library.child import Child
from croupier._library.loopback import proxy_exemptions
from croupier._competitions.entrants import worker
from croupier._competitions.entrants.connection import BotFault, BotConnection
from croupier.client._loading import STDIO_PREFIX
from croupier.v1.bot_service_pb2 import Answers, Hello

Admit = Callable[[BotConnection], Awaitable[None]]
Log = Callable[[str], object]

_LENGTH = struct.Struct("!i")
"""Before each message, as `multiprocessing.Connection` frames them."""


class BotProcess(ABC):
    def __init__(self, log: Log, connect_timeout: float, turns: asyncio.Semaphore) -> None:
        """With `turns` only a few start at once, so that none is late for want of a core."""
        self._log = log
        self._connect_timeout = connect_timeout
        self._turns = turns
        self._child: Child | None = None

    async def start(self, admit: Admit, is_connected: Callable[[], bool]) -> BotFault | None:
        await self.end(0.5)
        async with self._turns:
            try:
                self._child = await self._launch(admit)
            except (OSError, ValueError) as error:
                return BotFault("crash", str(error))
            until = time.monotonic() + self._connect_timeout
            while not is_connected():
                if self._child.has_ended():
                    return BotFault("crash", await self.end())
                if time.monotonic() > until:
                    late = f"not ready in {self._connect_timeout:g} s"
                    return BotFault("crash", f"{late}; {await self.end()}")
                await asyncio.sleep(0.01)
        return None

    async def end(self, grace_seconds: float = 0) -> str:
        """Describes the process's end."""
        return await asyncio.to_thread(self._child.end, grace_seconds) if self._child else ""

    async def end_after(self, failure: BotFault) -> BotFault:
        """The failure, with all that the process tells of it."""
        account = await self.end(0.05 if failure.cause == "timeout" else 2)
        if self._child and self._child.status is not None:
            return BotFault("crash", account)
        return failure._replace(detail=f"{failure.detail}; {account}")

    @abstractmethod
    async def _launch(self, admit: Admit) -> Child: ...


class CommandProcess(BotProcess):
    """A command that connects to us as a remote bot."""

    def __init__(
        self,
        command: str,
        address: str,
        token: str,
        log: Log,
        connect_timeout: float,
        turns: asyncio.Semaphore,
    ) -> None:
        super().__init__(log, connect_timeout, turns)
        self._command = command
        self._env = {"CROUPIER_ADDRESS": address, "CROUPIER_TOKEN": token}
        self._env |= proxy_exemptions(address)

    async def _launch(self, admit: Admit) -> Child:
        return Child(shlex.split(self._command) or [""], self._env, self._log)


class WorkerProcess(BotProcess):
    """A Python or stdio bot, in a process of ours so that a hang or a crash harms no other."""

    def __init__(
        self, bot: str, log: Log, connect_timeout: float, turns: asyncio.Semaphore
    ) -> None:
        super().__init__(log, connect_timeout, turns)
        self._bot = bot
        self._reading: asyncio.Task[None] | None = None

    async def start(self, admit: Admit, is_connected: Callable[[], bool]) -> BotFault | None:
        failure = await super().start(admit, is_connected)
        if failure and self._child and self._child.status == worker.CANNOT_LOAD:
            return failure._replace(detail=self._child.last_output or failure.detail)
        return failure

    async def end_after(self, failure: BotFault) -> BotFault:
        if failure.cause == "timeout" and self._bot.startswith(STDIO_PREFIX):
            failure = failure._replace(detail=f"{failure.detail} (is each line flushed?)")
        elif failure.cause == "timeout" and self._child:
            self._child.signal(worker.TRACEBACK_SIGNAL)
        return await super().end_after(failure)

    async def _launch(self, admit: Admit) -> Child:
        ours, theirs = socket.socketpair()
        self._reading = asyncio.create_task(_read(ours, admit))
        with theirs:
            # -P: a file such as random.py in the current folder must not replace a library.
            command = [sys.executable, "-Pm", worker.__name__, self._bot, str(theirs.fileno())]
            return Child(command, {}, self._log, [theirs.fileno()])


async def _read(connection: socket.socket, admit: Admit) -> None:
    reader, writer = await asyncio.open_connection(sock=connection)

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
            connection = BotConnection(Hello.FromString(await receive()), send, asyncio.get_running_loop())
            await admit(connection)
            while True:
                connection.hear(Answers.FromString(await receive()))
    finally:
        writer.close()
        if connection:
            connection.hang_up()
