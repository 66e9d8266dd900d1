"""A request for each feature of the service, for any transport to send."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

import grpc
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from bench.rig import wait_until
from bench.survey.tables import SEARCH, SurveyTable
from croupier.client import Client, CreatedSession
from croupier.v1 import (
    game_service_pb2,
    ladder_service_pb2,
    session_service_pb2,
    site_service_pb2,
    tournament_service_pb2,
)
from croupier.v1.tournament_pb2 import TOURNAMENT_STATUS_FINISHED

KEY = "the-key-of-the-survey"
METADATA = (("authorization", f"Bearer {KEY}"),)
_FILES = (
    *(game_service_pb2, ladder_service_pb2, session_service_pb2),
    *(site_service_pb2, tournament_service_pb2),
)
METHODS: dict[str, MethodDescriptor] = {
    method.name: method
    for file in _FILES
    for service in file.DESCRIPTOR.services_by_name.values()
    for method in service.methods
}


def path_of(method: str) -> str:
    return f"/{METHODS[method].containing_service.full_name}/{method}"


def request_for(method: str, **fields: Any) -> Message:
    return GetMessageClass(METHODS[method].input_type)(**fields)


class Call(NamedTuple):
    feature: str
    method: str
    new_request: Callable[[], Message]
    engine_seconds: float = 0
    messages: int = 1
    """How many messages the answer has, if it is a stream."""


IDLE_CALL = Call("", "GetServerInfo", lambda: request_for("GetServerInfo"))


class ServiceFixture:
    """Sessions, a tournament and a ladder of one table on a server, and the calls that use them."""

    def __init__(self, table: SurveyTable, client: Client, channel: grpc.Channel) -> None:
        self.table, self.client, self._channel = table, client, channel
        self.live, self.over = (
            self.session(len(table.halfway.moves)),
            self.session(len(table.moves)),
        )
        for _ in range(table.count):
            self.session()
        self._plan = {"game": table.game, "players": table.players}
        self._entrants = [
            {"bot": "random", "name": str(n)} for n in range(table.players + table.count // 5)
        ]
        self._moving: list[Message] = []

    def send(self, method: str, **fields: Any) -> Any:
        call: Any = self._channel.unary_unary(path_of(method))
        answer = call(request_for(method, **fields).SerializeToString(), metadata=METADATA)
        return GetMessageClass(METHODS[method].output_type).FromString(answer)

    def session(self, moves: int = 0, **terms: Any) -> CreatedSession:
        """A session of the table's game with every seat taken, after that many of its moves."""
        table = self.table
        ids = {seat: f"player {seat}" for seat in range(table.players)}
        made = self.client.create_session(
            table.game,
            table.players,
            seed=table.seed,
            player_ids=ids,
            labels={"league": "a", "round": "1"},
            hints=True,
            **terms,
        )
        self.send("BatchMakeMoves", moves=self.moves_of(made)[:moves])
        return made

    def moves_of(self, session: CreatedSession) -> list[Message]:
        decisions, moves = [0] * self.table.players, []
        for seat, text in self.table.moves:
            fields = {"token": session.seat_tokens[seat], "decision": decisions[seat], "text": text}
            moves.append(
                request_for("MakeMove", session_id=session.id, request_id=_new_id(), **fields)
            )
            decisions[seat] += 1
        return moves

    def next_move(self) -> Message:
        self._moving = self._moving or self.moves_of(self.session())
        return self._moving.pop(0)

    def calls(self) -> list[Call]:
        return [*self._session_calls(), *self._game_calls(), *self._competition_calls()]

    def _session_calls(self) -> list[Call]:
        table, live, over = self.table, self.live, self.over
        move, whole = table.move_seconds, table.game_seconds
        seat = {"session_id": live.id, "token": live.seat_tokens[table.seat]}
        setup = {"game": table.game, "players": table.players}
        text = table.moves[len(table.halfway.moves)][1]

        def as_owner(method: str, session: CreatedSession, **fields: Any) -> Message:
            return request_for(
                method, session_id=session.id, owner_token=session.owner_token, **fields
            )

        def join() -> Message:
            made = self.client.create_session(table.game, table.players)
            return request_for("JoinSession", session_id=made.id, request_id=_new_id())

        def pause() -> Message:
            made, proposal = self.session(owner_may=["pause"]), {"manner": "MANNER_PAUSE"}
            return request_for(
                "Propose", session_id=made.id, token=made.owner_token, proposal=proposal
            )

        def rematch() -> Message:
            made = self.session(len(table.moves))
            return request_for("Rematch", session_id=made.id, token=made.owner_token)

        def batch() -> Message:
            return request_for(
                "BatchMakeMoves", moves=[self.next_move() for _ in range(table.count)]
            )

        return [
            _changing(
                "CreateSession", lambda: request_for("CreateSession", **setup, request_id=_new_id())
            ),
            _changing("JoinSession", join),
            _changing(
                "StartSession", lambda: as_owner("StartSession", self.session(start="by_owner"))
            ),
            _changing("ReissueToken", lambda: as_owner("ReissueToken", self.session())),
            _changing("FreeSeat", lambda: as_owner("FreeSeat", self.session(), bot="random")),
            _changing("DeleteSession", lambda: as_owner("DeleteSession", self.session())),
            _changing("Propose", pause),
            _changing("Rematch", rematch),
            _changing("MakeMove", self.next_move, move),
            _changing("BatchMakeMoves", batch, table.count * move),
            _reading("GetSession", session_id=live.id),
            _reading("GetView", move, **seat),
            _reading("GetView", whole / 2, ", of an earlier move", **seat, move_count=10),
            _reading("ListLegalMoves", move, **seat, with_blocked=True),
            _reading("CheckMove", move, **seat, text=text),
            _reading("GetRecord", whole, session_id=over.id),
            _reading("GetSeatToken", session_id=live.id, player_id="player 0"),
            _reading("ListSessions", page_size=table.count),
            _reading(
                "ListSessions", 0, ", of a player", player_id="player 0", page_size=table.count
            ),
            _reading(
                "ListSessions",
                0,
                ", by labels",
                labels={"league": "a", "round": "1"},
                page_size=table.count,
            ),
            _reading("ListChanges", page_size=table.count),
            _reading(
                "WatchSession",
                whole,
                session_id=over.id,
                token=over.seat_tokens[0],
                after_sequence=0,
            )._replace(messages=len(table.moves)),
        ]

    def _game_calls(self) -> list[Call]:
        table, count = self.table, self.table.count
        whole, game = table.game_seconds, table.halfway
        item, record = {"position": game.position()}, table.finished.dumps()
        played = item | {"moves": [{"seat": table.seat, "text": table.moves[len(game.moves)][1]}]}
        sampled = {"view": game.view(table.seat), "count": 1}
        return [
            _reading("ListGames"),
            _reading("ReplayRecord", whole, record=record),
            _reading("BatchListLegalMoves", count * whole / 2, items=[item] * count),
            _reading("BatchPlayMoves", count * whole / 2, items=[played] * count),
            _reading("BatchSample", count * whole / 2, items=[sampled] * count),
            _reading("BatchScore", count * whole, positions=[table.finished.position()] * count),
            _reading("AnalysePosition", table.search_seconds, **item, seat=table.seat, bot=SEARCH),
        ]

    def _competition_calls(self) -> list[Call]:
        games, whole = 20 * self.table.count, self.table.game_seconds
        plan = self._plan | {"entrants": self._entrants, "games": games}
        made = self.send("CreateTournament", plan=plan)
        tournament = {"tournament_id": made.tournament.id}
        wait_until(
            lambda: (
                self.send("GetTournament", **tournament).tournament.status
                == TOURNAMENT_STATUS_FINISHED
            ),
            "a tournament",
        )
        ladder = {"ladder_id": _new_id()}
        owned = ladder | {
            "owner_token": self.send("CreateLadder", **ladder, plan=self._plan).owner_token
        }
        self.send("AddLadderBots", **owned, entrants=self._entrants)
        wait_until(lambda: self.send("ListLadderGames", **ladder, name="0").games, "a ladder")
        self.send("UpdateLadder", **owned, frozen=True)
        [first, *_] = self.send("ListLadderGames", **ladder, name="0").games
        return [
            _reading("GetTournament", **tournament),
            _reading("ListTournaments"),
            _reading("ListHeadToHead", **tournament, name="0"),
            _reading("GetTournamentGame", whole, **tournament, game=1, token=made.owner_token),
            _reading("GetLadder", **ladder),
            _reading("ListLadders"),
            _reading("ListLadderGames", **ladder, name="0", page_size=self.table.count),
            _reading("GetLadderGame", whole, **ladder, game=first.game),
            _reading("GetRatingHistory", **ladder, name="0"),
        ]


def _reading(method: str, engine_seconds: float = 0, which: str = "", /, **fields: Any) -> Call:
    request = request_for(method, **fields)
    return Call(method + which, method, lambda: request, engine_seconds)


def _changing(method: str, new_request: Callable[[], Message], engine_seconds: float = 0) -> Call:
    return Call(method, method, new_request, engine_seconds)


def _new_id() -> str:
    return os.urandom(16).hex()
