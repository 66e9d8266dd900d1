"""The game that a request to create a session asks for."""

import json

from croupier._api.fields import json_text, optional
from croupier._core import Table
from croupier._library.errors import InvalidSetup
from croupier.v1.session_service_pb2 import CreateSessionRequest


def starts_midway(request: CreateSessionRequest) -> bool:
    return request.WhichOneof("chance") in ("position", "from_record")


def new_table(request: CreateSessionRequest) -> Table:
    if starts_midway(request):
        return _from_position(request)
    options, seed = json_text(request.options), json.dumps(optional(request, "seed"))
    deal = json_text(request.deal) if request.HasField("deal") else "null"
    setup = f'{{"players":{request.players},"options":{options},"seed":{seed},"deal":{deal}}}'
    return Table(request.game, setup)


def _from_position(request: CreateSessionRequest) -> Table:
    if request.options.fields:
        raise InvalidSetup("a position or a record brings its own options, so give none beside it")
    if request.HasField("position"):
        table = Table.from_position(request.position, None).restarted(None)
    else:
        moment = request.from_record
        table = Table.replay(moment.record, in_secret=True).restarted(
            optional(moment, "move_count")
        )
    if request.game.strip().lower() not in ("", table.game):
        raise InvalidSetup(f"the position is of {table.game}, not {request.game[:40]!r}")
    if request.players not in (0, table.players):
        raise InvalidSetup(f"the position has {table.players} seats, not {request.players}")
    if table.is_over:
        raise InvalidSetup("the game is over in that position; choose an earlier move")
    return table
