"""Serves a tournament's `stdio:` bots. Each program has a thread, which plays its moves in Rust."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from croupier import _core
from croupier._competitions.conditions import GameConditions
from croupier._competitions.entrants.logs import WriteLog
from croupier._library.child import BotFault
from croupier._library.errors import InvalidSetup
from croupier._library.program import TrustedProgram, launch, wait_until_ready


class ProgramServer:
    """Serves one of the arena's decision queues to a program, and restarts it after a fault."""

    def __init__(
        self,
        arena: _core.Arena,
        queue_id: int,
        conditions: GameConditions,
        advance_games: Callable[[], object],
    ) -> None:
        """`advance_games` is called on the program's thread."""
        self.started: Future[BotFault | None] = Future()
        """Why the program's first start failed, if it did."""
        self.ended: Future[None] = Future()
        self._arena = arena
        self._queue_id = queue_id
        self._conditions = conditions
        self._advance_games = advance_games
        self._program: TrustedProgram | None = None
        self._is_stopped = False
        self._launching = threading.Lock()

    def begin(self, command: str, log: WriteLog, starts_at_once: bool) -> None:
        """Without `starts_at_once`, the program starts when its first decision comes."""
        self._command, self._log = command, log
        self._arena.configure_queue(self._queue_id, 1, True)
        threading.Thread(target=self._run, args=[starts_at_once], daemon=True).start()

    def kill(self) -> None:
        """Ends a program that is still busy after the arena has stopped."""
        with self._launching:
            self._is_stopped, program = True, self._program
        if program:
            program.process.end()

    def _run(self, starts_at_once: bool) -> None:
        try:
            self.started.set_result(self._start() if starts_at_once else None)
            while self._serve():
                self._advance_games()
            if self._program:
                self._program.close()
            self.ended.set_result(None)
        except BaseException as error:
            for future in (self.started, self.ended):
                if not future.done():
                    future.set_exception(error)

    def _serve(self) -> bool:
        """Plays until another thread has work to do. Returns False once the arena has stopped."""
        arena, queue_id = self._arena, self._queue_id
        if not (program := self._program):
            if not arena.wait_for_queue(queue_id):
                return False
            arena.take_results(queue_id, 2**32)  # A new process knows nothing of those games.
            if arena.queue_length(queue_id) and (fault := self._start()):
                arena.take_decisions(queue_id, 1).forfeit(*fault)
            return True
        reason, failed = arena.serve(queue_id, program.lines, self._conditions.move_timeout)
        if failed:
            failed[0].forfeit(*program.end_after(failed[1]))
        if reason in ("fault", "out_of_step"):
            program.process.end()
            self._program = None
        return reason != "stopped"

    def _start(self) -> BotFault | None:
        with self._launching:
            if self._is_stopped:
                return BotFault("crash", "the tournament has stopped")
            try:
                program = self._program = launch(self._command, self._log)
            except InvalidSetup as error:
                return BotFault("crash", str(error))
        if cause := wait_until_ready(program, self._command, self._conditions.start_seconds):
            self._program = None
            return BotFault("crash", f"{program.process.last_output}\n{cause}".lstrip())
        return None
