"""A program in any language as a bot: it reads a line of JSON, and answers with a line."""

import math
import sys

from croupier._library.errors import InvalidSetup
from croupier._library.program import TrustedProgram, launch, wait_until_ready
from croupier.client._bots import BotFailure
from croupier.client._turn import Turn, decision_message
from croupier.v1.bot_service_pb2 import Answers, GameResult


class StdioBot:
    needs = ("view", "legal_moves", "events", "results")

    def __init__(self, command: str) -> None:
        self.move_timeout = math.inf
        """A program that has not answered after this long is started again."""
        self._command = command
        self._program: TrustedProgram | None = None
        self._running()

    def choose(self, turn: Turn) -> int | str:
        try:
            program = self._running()
        except InvalidSetup as error:
            raise BotFailure(str(error)) from None
        decision = decision_message(turn).SerializeToString()
        answer = program.lines.decide(decision, self.move_timeout, None)
        if not answer.is_legal:
            # After a stray line, each answer would come one turn late, so the program restarts.
            self._program = None
            if answer.fault:
                if answer.fault[0] == "timeout":
                    print(
                        f"Starting the program again: {answer.fault[1]}",
                        file=sys.stderr,
                        flush=True,
                    )
                raise BotFailure(program.end_after(answer.fault).detail)
            program.process.end()
        answers = Answers.FromString(answer.answers)
        return answers.texts.get(0, answers.action_ids[0])

    def game_over(self, result: GameResult) -> None:
        if self._program:
            self._program.lines.tell(result.SerializeToString())

    def close(self) -> None:
        if self._program:
            self._program.close()

    def _running(self) -> TrustedProgram:
        if not self._program:
            program = launch(self._command, sys.stderr.write)
            # The program's output has gone to our standard error already.
            if cause := wait_until_ready(program, self._command, math.inf):
                raise InvalidSetup(cause)
            self._program = program
        return self._program
