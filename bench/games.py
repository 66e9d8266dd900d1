"""Games of random legal moves, played beforehand from seeds."""

import random
from typing import TypedDict

from croupier._core import Table
from croupier._library.setup import setup_json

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
