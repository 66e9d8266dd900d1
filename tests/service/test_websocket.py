"""`Multiplex` on a WebSocket has the limits and the promise that it has over gRPC."""

import random
import signal
import socket
import uuid
from contextlib import ExitStack

import pytest
from websockets import InvalidStatus

from croupier._api.rpc import MAX_MESSAGE_BYTES
from croupier.client import Client
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.multiplex_pb2 import Follow
from tests.servers import Server, wait_until
from tests.service.test_multiplex import follow, move, reasons, seated
from tests.sockets import open_socket
from tests.web.test_http import ask

FRIEND = "https://friend.example"


@pytest.mark.parametrize(("game", "players"), [("splendor", 2), ("seven-wonders", 4)])
def test_each_seats_socket_gets_what_its_watch_gets(server, client, game, players):
    seats, chance = seated(client, game, players), random.Random(0)
    with ExitStack() as stack:
        sockets = [stack.enter_context(open_socket(server.http)) for _ in seats]
        seen = [[] for _ in seats]

        def catch_up(sequence):
            for each, updates in zip(sockets, seen, strict=True):
                while not updates or updates[-1].sequence < sequence:
                    response = each.receive()
                    assert set(reasons(response.results)) <= {""}
                    updates += [update.update for update in response.updates]

        for seat, each in zip(seats, sockets, strict=True):
            each.send(follows=[follow(seat, after_sequence=0)])
        catch_up(1 + players)
        while to_move := seen[0][-1].view.to_move:
            text = chance.choice(seen[to_move[0]][-1].legal_moves).text
            sockets[to_move[0]].send(moves=[move(seats[to_move[0]], text)])
            catch_up(seen[0][-1].sequence + 1)
    assert seen[0][-1].session.HasField("result")
    assert seen == [list(seat.watch(after=0)) for seat in seats]


def test_a_move_that_is_sent_again_on_another_socket_is_made_once(server, client):
    seat, _ = seated(client)
    request, answers = move(seat, "take WUG", request_id=uuid.uuid4().hex), []
    for _ in range(2):
        with open_socket(server.http) as stream:
            stream.send(moves=[request])
            answers.append(stream.receive())
    assert answers[0] == answers[1]
    assert answers[0].results[0].update.view.move_count == seat.view().move_count == 1


def test_a_wrong_token_fails_its_move_or_follow_alone(server, client):
    seat, _ = seated(client)
    guess = {"session_id": seat.session_id, "token": "guess"}
    with open_socket(server.http) as stream:
        stream.send(follows=[Follow(id=7, **guess)])
        [end] = stream.receive().ends
        assert (end.follow_id, end.refusal.reason) == (7, "TOKEN_WRONG")
        stream.send(moves=[pb.MakeMoveRequest(**guess, text="take WUG")])
        assert reasons(stream.receive().results) == ["TOKEN_WRONG"]
        stream.send(moves=[move(seat, "take WUG")])
        assert stream.receive().results[0].number == 1


def test_an_idle_socket_gets_heartbeats_and_pongs_and_outlasts_the_time_for_a_request():
    with Server("--http-read-timeout", "1s") as server, open_socket(server.http) as stream:
        assert stream.connection.recv(60) == b""
        assert stream.connection.ping().wait(60)
        assert server.metric("croupier_watchers") == 1
        stream.connection.close()
        wait_until(lambda: server.metric("croupier_watchers") == 0)


@pytest.mark.parametrize(
    ("frame", "code", "words"),
    [
        ("{}", 4003, "BAD_REQUEST: send each MultiplexRequest as a binary frame"),
        (b"\xff", 4003, "BAD_REQUEST: "),
        pytest.param(bytes(MAX_MESSAGE_BYTES + 1), 1009, "", id="too large"),
    ],
)
def test_a_bad_frame_closes_the_socket_with_its_cause(server, frame, code, words):
    with open_socket(server.http) as stream:
        stream.connection.send(frame)
        closed_with, text = stream.closing()
    assert (closed_with, text[: len(words)]) == (code, words)


def test_a_frame_may_be_as_large_as_the_limit(server):
    request = pb.MultiplexRequest(follows=[Follow(session_id="x" * (MAX_MESSAGE_BYTES - 8))])
    assert request.ByteSize() == MAX_MESSAGE_BYTES
    with open_socket(server.http) as stream:
        stream.send(follows=request.follows)
        assert stream.receive().ends[0].refusal.code


def test_moves_before_a_bad_frame_are_answered(server, client):
    seat, _ = seated(client)
    with open_socket(server.http) as stream:
        stream.send(moves=[move(seat, "take WUG")])
        stream.connection.send(b"\xff")
        assert reasons(stream.receive().results) == [""]
        assert stream.closing()[0] == 4003


def opens(server, origin, **headers):
    try:
        with open_socket(server.http, origin=origin, additional_headers=headers):
            return True
    except InvalidStatus as refusal:
        assert refusal.response.status_code == 403
        assert b"--cors-origins" in refusal.response.body
        return False


def test_only_the_servers_own_pages_and_listed_origins_may_open_a_socket(server):
    strangers = [FRIEND, "null", "", "http://127.0.0.1:1", f"{server.http}.evil.example"]
    assert [each for each in strangers if opens(server, each)] == []
    assert opens(server, None)
    assert opens(server, server.http)
    with Server("--cors-origins", FRIEND, "--allow-open-access") as public:
        assert opens(public, FRIEND)
        assert not opens(public, "https://stranger.example")
        assert opens(public, "https://games.example", **{"x-forwarded-host": "games.example"})


def test_a_request_that_lost_its_upgrade_on_the_way_is_told_so(server):
    status, _, body = ask(server, "/ws")
    assert (status, b"Upgrade" in body) == (426, True)


def test_a_private_server_refuses_a_socket_that_came_through_a_proxy(server):
    with open_socket(server.http, additional_headers={"x-forwarded-for": "192.0.2.1"}) as stream:
        code, text = stream.closing()
    assert (code, text.partition(":")[0]) == (4016, "KEY_MISSING")


def test_each_move_counts_against_the_rate_limit():
    with Server("--rate-limit", 20) as server, Client(server.address) as client:
        seat, _ = seated(client)
        with open_socket(server.http) as stream:
            stream.send(moves=[move(seat, "take WWW")] * 100)
            results = []
            while len(results) < 100:
                results += stream.receive().results
    assert reasons(results)[:20] == ["ILLEGAL_MOVE"] * 20
    assert reasons(results)[40:] == ["RATE_LIMITED"] * 60


def test_a_socket_with_one_follow_takes_one_place_among_the_watchers():
    with Server("--max-watchers", 2) as server, Client(server.address) as client:
        seat, _ = seated(client)
        with open_socket(server.http) as first, open_socket(server.http) as second:
            for stream in (first, second):
                stream.send(follows=[follow(seat)])
                assert stream.receive().updates
            with open_socket(server.http) as third:
                assert third.closing() == (4008, "LIMIT_REACHED: this server allows 2 open watches")
            first.send(follows=[follow(seat, 1)])
            assert first.receive().ends[0].refusal.reason == "LIMIT_REACHED"


def test_at_the_limit_the_address_with_the_most_watchers_makes_room_for_others():
    flags = ("--max-watchers", 6, "--trusted-proxies", "127.0.0.1", "--allow-open-access")
    with Server(*flags) as server, Client(server.address) as client, ExitStack() as stack:
        seat, _ = seated(client)

        def opened(address, follows):
            headers = {"x-forwarded-for": address}
            stream = stack.enter_context(open_socket(server.http, additional_headers=headers))
            for number in range(follows):
                stream.send(follows=[follow(seat, number)])
                assert stream.receive().updates
            return stream

        older, newer = opened("192.0.2.1", 4), opened("192.0.2.1", 2)
        second = opened("192.0.2.2", 1)
        (end,) = newer.receive().ends
        assert (end.follow_id, end.refusal.reason) == (1, "OVERLOADED")
        opened("192.0.2.3", 1)
        cause = "this server allows 6 open watches, and your address has the most"
        assert newer.closing() == (4014, f"OVERLOADED: {cause}")
        assert opened("192.0.2.1", 0).closing()[0] == 4008
        second.send(follows=[follow(seat, 1)])
        assert second.receive().updates
        assert [end.follow_id for end in older.receive().ends] == [3]
        second.send(follows=[follow(seat, 2)])
        assert second.receive().ends[0].refusal.reason == "LIMIT_REACHED"
        assert server.metric("croupier_watchers") == 6
        stack.close()
        wait_until(lambda: server.metric("croupier_watchers") == 0)


def test_the_log_tells_once_why_sockets_are_refused():
    with Server() as server:
        with open_socket(server.http, subprotocols=["chat"]):
            pass
        for _ in range(3):
            with pytest.raises(InvalidStatus), open_socket(server.http, origin="http://127.0.0.1"):
                pass
        wait_until(lambda: "a proxy must pass on Host with its port" in server.log())
        assert server.log().count("a WebSocket was refused") == 1
        assert "chat" not in server.log()


def test_a_stopping_server_tells_its_sockets_to_resume():
    with Server() as server, open_socket(server.http) as stream:
        wait_until(lambda: server.metric("croupier_watchers") == 1)
        server.process.send_signal(signal.SIGTERM)
        assert stream.closing() == (4014, "SHUTTING_DOWN: the server is stopping; resume the watch")
        assert server.process.wait(60) == 0
        assert "traceback" not in server.log().lower()


def test_a_socket_that_stops_reading_is_dropped_and_holds_up_nobody():
    with Server("--watch-write-timeout", "1s") as server, Client(server.address) as client:
        seats = seated(client, "seven-wonders", 7)
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", int(server.http.rpartition(":")[2])))
        with open_socket(server.http, sock=narrow, max_queue=1, close_timeout=0) as stalled:
            stalled.send(follows=[follow(seats[0], each, after_sequence=0) for each in range(900)])
            wait_until(lambda: server.metric("croupier_watchers") == 900)
            for _ in range(3):
                for seat in seats:
                    seat.play(seat.legal_moves()[-1])
            wait_until(lambda: server.metric("croupier_watchers") == 0)
            assert 'code="UNAVAILABLE",method="Multiplex"} 1' in ask(server, "/metrics")[2].decode()
        assert "traceback" not in server.log().lower()
