"""The service through each transport, by the server's processor time on SQLite. An idle call is
`GetServerInfo` on the same transport."""

import http.client
import struct
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any

import grpc
from google.protobuf.json_format import MessageToJson
from google.protobuf.message import Message

from bench.rig import BenchmarkError, ServerProcess, wait_until
from bench.survey.requests import IDLE_CALL, METADATA, METHODS, Call, ServiceFixture, path_of
from bench.survey.timing import Clock, SurveyRow, Work, seconds_for, time_of
from croupier.v1.multiplex_pb2 import Follow
from tests.sockets import open_socket

CHANNEL_OPTIONS = [("grpc.enable_http_proxy", 0), ("grpc.max_receive_message_length", -1)]
_MOST_CALLS = 200
_STREAMED_MESSAGE = 0.1
"""A further message of a stream counts as this share of an idle call."""


def transports(
    server: ServerProcess, fixture: ServiceFixture, channel: grpc.Channel, seconds: float
) -> Iterator[SurveyRow]:
    clock, table, calls = time_of(server.pid), fixture.table.name, fixture.calls()
    wait_until(lambda: _is_quiet(clock), "the ladder's last games")
    with closing(http.client.HTTPConnection(server.http.removeprefix("http://"))) as connection:
        interfaces: dict[str, Callable[[Call], Work]] = {
            "gRPC": lambda call: _by_grpc(channel, call),
            "Connect": lambda call: _by_connect(connection, "proto", call),
            "Connect, JSON": lambda call: _by_connect(connection, "json", call),
        }
        for name, work_of in interfaces.items():
            idle = seconds_for(work_of(IDLE_CALL), seconds, clock)
            for work in map(work_of, calls):
                yield SurveyRow.of(name, work, table, seconds_for(work, seconds, clock), idle)
    with open_socket(server.http) as socket:
        idle_work, *all_work = _by_socket(socket, fixture)
        idle = seconds_for(idle_work, seconds, clock)
        for work in all_work:
            yield SurveyRow.of("WebSocket", work, table, seconds_for(work, seconds, clock), idle)


def _is_quiet(clock: Clock) -> bool:
    before = clock()
    time.sleep(0.3)
    return clock() - before < 0.01


def _work(call: Call, encode: Callable[[Message], object], send: Callable[[Any], object]) -> Work:
    return Work(
        call.feature,
        send,
        call.engine_seconds,
        lambda: encode(call.new_request()),
        _MOST_CALLS,
        1 + (call.messages - 1) * _STREAMED_MESSAGE,
    )


def _by_grpc(channel: grpc.Channel, call: Call) -> Work:
    streams = METHODS[call.method].server_streaming
    method: Any = (channel.unary_stream if streams else channel.unary_unary)(path_of(call.method))

    def send(request: bytes) -> object:
        answer = method(request, metadata=METADATA)
        return list(answer) if streams else answer

    return _work(call, lambda request: request.SerializeToString(), send)


def _by_connect(connection: http.client.HTTPConnection, codec: str, call: Call) -> Work:
    streams = METHODS[call.method].server_streaming
    headers = dict(METADATA) | {"content-type": f"application/{'connect+' * streams}{codec}"}

    def encode(request: Message) -> bytes:
        body = (
            MessageToJson(request, indent=None).encode()
            if codec == "json"
            else request.SerializeToString()
        )
        return struct.pack(">BI", 0, len(body)) + body if streams else body

    def send(body: bytes) -> None:
        connection.request("POST", path_of(call.method), body, headers)
        answer = (response := connection.getresponse()).read()
        if response.status != 200 or (streams and not answer.endswith(b"{}")):
            raise BenchmarkError(f"{call.feature} failed: {answer[-300:]!r}")

    return _work(call, encode, send)


def _by_socket(socket: Any, fixture: ServiceFixture) -> list[Work]:
    """The first is an idle exchange: a follow that is refused for its form."""
    table, over, live = fixture.table, fixture.over, fixture.live

    def follow(asked: Follow) -> None:
        socket.send(follows=[asked])
        while not (response := socket.receive()).ends and asked.HasField("after_sequence"):
            pass
        if asked.session_id and any(end.HasField("refusal") for end in response.ends):
            raise BenchmarkError(f"a follow was refused: {response.ends}")

    def make(moves: list[Message]) -> None:
        socket.send(moves=moves)
        results: list[Any] = []
        while len(results) < len(moves):
            results += socket.receive().results
        if any(result.HasField("refusal") for result in results):
            raise BenchmarkError("a move was refused")

    snapshot = Follow(session_id=live.id, token=live.seat_tokens[table.seat])
    whole = Follow(id=1, session_id=over.id, token=over.seat_tokens[0], after_sequence=0)
    streamed = 1 + len(table.moves) * _STREAMED_MESSAGE
    return [
        Work("", lambda _: follow(Follow(id=2)), most_runs=_MOST_CALLS),
        Work("a snapshot", lambda _: follow(snapshot), table.move_seconds, most_runs=_MOST_CALLS),
        Work(
            "a whole game followed",
            lambda _: follow(whole),
            table.game_seconds,
            idle_calls=streamed,
        ),
        Work(
            "moves",
            make,
            table.count * table.move_seconds,
            lambda: [fixture.next_move() for _ in range(table.count)],
            _MOST_CALLS,
        ),
    ]
