"""Games of random legal moves, played beforehand from seeds."""

import random
from typing import Any, TypedDict

from croupier._core import Credentials, NewSession, SiteKey, Table, create_session
from croupier._hosting.clock import now_ms
from croupier._library.setup import setup_json
from croupier._store.rows import Entry
from croupier.v1.session_service_pb2 import CreateSessionRequest

GAME = "splendor"
PLAYERS = 2
LONG = {"max_rounds": 1000}


class ScriptedMove(TypedDict):
    seat: int
    decision: int
    text: str
    action_id: int


class GameScript(TypedDict):
    game: str
    players: int
    seed: str
    moves: list[ScriptedMove]


def dealt(seed: int, **options: int) -> Table:
    return Table(GAME, setup_json(PLAYERS, options, seed))


def created(key: SiteKey | None = None, **fields: Any) -> NewSession:
    """A new session dealt from seed 0, to be written straight to a store."""
    request = CreateSessionRequest(game=GAME, players=PLAYERS, seed="0", **fields)
    return create_session(request.SerializeToString(), Credentials(key), 1000, now_ms())


def log_entries(moves: list[tuple[int, str]]) -> list[Entry]:
    """The entries that follow a new session's first entry, if its seats make these moves."""
    return [Entry(n, now_ms(), "move", seat, text) for n, (seat, text) in enumerate(moves, 2)]


def script(seed: int) -> GameScript:
    table, chooser = dealt(seed), random.Random(seed)
    moves: list[ScriptedMove] = []
    while not table.is_over:
        seat = table.to_move[0]
        move = chooser.choice(table.legal_moves(seat))
        moves.append(
            ScriptedMove(
                seat=seat, decision=table.decision(seat), text=str(move), action_id=move.action_id
            )
        )
        table.play(seat, move)
    return {"game": GAME, "players": PLAYERS, "seed": str(seed), "moves": moves}


def long_game(moves: int) -> list[tuple[int, str]]:
    """The moves of a very long Splendor game, dealt from seed 0 with the options `LONG`. The seats
    take all the gold, and then only take and return other tokens."""
    table, chooser = dealt(0, **LONG), random.Random(0)
    while table.move_count < moves:
        legal = list(map(str, table.legal_moves(seat := table.to_move[0])))
        reserves = [move for move in legal if move.startswith("reserve")]
        others = [move for move in legal if not move.startswith(("buy", "return Y"))]
        table.play(seat, chooser.choice(reserves or others))
    return table.moves_since(0)
