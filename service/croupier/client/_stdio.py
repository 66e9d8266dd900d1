"""A program in any language as a bot: it reads a line of JSON, and answers with a line."""

import json
import shlex
import sys
from contextlib import suppress

from google.protobuf.message import Message

from croupier._library.child import ChildProcess
from croupier._library.errors import IllegalMove, InvalidSetup
from croupier._library.json_form import json_form
from croupier.client._bots import BotFailure
from croupier.client._turn import Turn
from croupier.v1.bot_service_pb2 import GameResult

_MOST_ANSWER_BYTES = 1000
_SECONDS_TO_FAIL_AT_START = 0.3


def words_of(command: str) -> list[str]:
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise InvalidSetup(f"cannot read the command {command!r}: {error}") from None
    if not words:
        raise InvalidSetup("the command is empty")
    return words


class StdioBot:
    needs = ("view", "legal_moves", "events", "results")

    def __init__(self, command: str) -> None:
        self._words = words_of(command)
        self._child: ChildProcess | None = None
        if (child := self._running()).has_ended(_SECONDS_TO_FAIL_AT_START):
            self._end()  # The program's output has gone to our standard error already.
            raise InvalidSetup(f"{self._words[0]} ended at once, with status {child.status}")

    def choose(self, turn: Turn) -> int | str:
        moves = [str(move) for move in turn.legal_moves]
        plain = {
            "action_ids": turn.action_ids,
            "moves": moves,
            # The id is sent as text, since JavaScript rounds numbers of 64 bits.
            "game_id": str(turn.game_id),
            "seat": turn.seat,
            "seconds_left": turn.seconds_left,
            "options": turn.options,
        }
        events = b",".join(map(_as_json, turn.events))
        self._say(b'%s,"events":[%s],"view":%s}' % (_line(plain)[:-1], events, _as_json(turn.view)))
        text = self._hear()
        move = int(text) if text.isdecimal() else text
        if move not in turn.action_ids and move not in moves:
            try:
                turn.sample().play(turn.seat, move)
            except IllegalMove:
                # Restart the program: after a stray line, each answer would come one turn late.
                self._end()
        return move

    def game_over(self, result: GameResult) -> None:
        outcome = {"scores": list(result.scores), "ranks": list(result.ranks)}
        line = {"game_id": str(result.game_id), "seat": result.seat, "result": outcome}
        if self._child:
            self._say(_line(line))

    def interrupt(self) -> None:
        """Kills the program from another thread, which fails the `choose` that waits for it."""
        if child := self._child:
            child.end()

    def close(self) -> None:
        if self._child:
            with suppress(OSError):
                self._child.pipes[0].close()
            self._end(0.5)

    def _running(self) -> ChildProcess:
        try:
            self._child = self._child or ChildProcess(self._words, {}, sys.stderr.write, talks=True)
        except OSError as error:
            raise InvalidSetup(f"{self._words[0]}: {error.strerror}") from None
        return self._child

    def _say(self, line: bytes) -> None:
        program = self._running().pipes[0]
        try:
            program.write(line + b"\n")
            program.flush()
        except OSError:
            raise BotFailure(self._end(1)) from None

    def _hear(self) -> str:
        while line := self._running().pipes[1].readline(_MOST_ANSWER_BYTES):
            # A program may print its move as a JSON string, so quotes are stripped.
            if text := line.decode("utf-8-sig", errors="replace").strip().strip('"'):
                return text
        raise BotFailure(self._end(1))

    def _end(self, grace_seconds: float = 0) -> str:
        """Stops the program and describes how it ended. The next turn starts the program again."""
        child, self._child = self._running(), None
        account = child.end(grace_seconds)
        for pipe in child.pipes:
            with suppress(OSError):
                pipe.close()
        return account


def _line(fields: object) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode()


def _as_json(message: Message) -> bytes:
    return json_form(message.DESCRIPTOR).write(message.SerializeToString())
