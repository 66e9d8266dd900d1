"""Many sessions over one stream, and many moves in one call."""

import asyncio
import queue
import random
import threading
import uuid
from collections import defaultdict
from contextlib import contextmanager

import grpc
import pytest

import croupier
from croupier.client import AsyncClient, Client, ServiceError
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.multiplex_pb2 import Follow, Omit
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.library.tables import every_table
from tests.servers import Server, wait_until


def seated(client, game="splendor", players=2, **terms):
    session = client.create_session(game, players, **terms)
    return [client.join(session.id) for _ in range(players)]


def move(seat, text, **fields):
    return pb.MakeMoveRequest(session_id=seat.session_id, token=seat.token, text=text, **fields)


def follow(seat, number=0, **fields):
    return Follow(id=number, session_id=seat.session_id, token=seat.token, **fields)


def exchange(stub, *requests):
    """Sends the requests on a stream, closes it, and merges all the responses into one message."""
    whole = pb.MultiplexResponse()
    for response in stub.Multiplex(iter(requests), timeout=60):
        whole.MergeFrom(response)
    return whole


@contextmanager
def open_stream(stub):
    requests = queue.SimpleQueue()
    responses = stub.Multiplex(iter(requests.get, None))
    try:
        yield lambda **fields: requests.put(pb.MultiplexRequest(**fields)), responses
    finally:
        responses.cancel()
        requests.put(None)


def reasons(results):
    return [result.refusal.reason for result in sorted(results, key=lambda result: result.number)]


@pytest.fixture(params=["stream", "batch"])
def send(request, stub):
    """Makes moves by a stream or by a batch call, and returns their results in the order of the
    moves."""

    def send(*moves, **fields):
        if request.param == "batch":
            results = stub.BatchMakeMoves(pb.BatchMakeMovesRequest(moves=moves, **fields)).results
        else:
            unordered = exchange(stub, pb.MultiplexRequest(moves=moves, **fields)).results
            results = sorted(unordered, key=lambda result: result.number)
        assert [result.number for result in results] == list(range(len(moves)))
        return results

    return send


@every_table
def test_a_follow_brings_what_a_watch_does_and_each_turn_once(client, name, players, options):
    seats, chooser = seated(client, name, players, seed=3, **options), random.Random(3)
    twin = croupier.new_game(name, players, seed=3, **options)
    seen, turns = defaultdict(list), defaultdict(list)
    with client.multiplex() as stream:
        for token in ("", *(seat.token for seat in seats)):
            stream.follow(seats[0].session_id, token, after=players + 1 if token else 0)
        for seat in seats:
            if seat.number in twin.to_move:
                stream.play(seat.session_id, seat.token, twin.bot_move(seat.number, seed=1))
                turns[seat.number].append(0)
        for news in stream:
            assert news.error is None
            if news.move is None:
                seen[news.token].append(news.update)
            if news.turn and news.update.view.decision not in turns[news.turn.seat][:1]:
                turns[news.turn.seat].append(news.update.view.decision)
                stream.answer(news, chooser.choice(news.turn.legal_moves))
    assert seen[""] == list(client.watch(seats[0].session_id, after=0))
    record = client.record(seats[0].session_id)
    for seat in seats:
        assert seen[seat.token] == list(seat.watch(after=players + 1))
        assert turns[seat.number] == list(range(sum(by == seat.number for by, _ in record.moves)))


@pytest.mark.parametrize(("game", "players"), [("splendor", 3), ("seven-wonders", 4)])
def test_turns_only_sends_a_snapshot_each_decision_and_the_end(server, game, players):
    async def host_bots():
        async with AsyncClient(server.address) as client, client.multiplex() as stream:
            session = await client.create_session(game, players, bots={0: "heuristic"})
            seats = [await client.join(session.id) for _ in range(players - 1)]
            for seat in seats:
                stream.follow(session.id, seat.token, turns_only=True, needs=["observation"])
            seen = defaultdict(list)
            async for news in stream:
                assert news.error is None
                if news.move is None:
                    seen[news.update.seat].append(news)
                if news.turn:
                    assert list(news.turn.action_mask.nonzero()[0]) == news.turn.action_ids
                    stream.answer(news, news.turn.action_ids[-1])
            return seen, await client.record(session.id)

    seen, record = asyncio.run(host_bots())
    assert sorted(seen) == list(range(1, players))
    for seat, (snapshot, *turns, end) in seen.items():
        decisions = [news.update.decision for news in [snapshot] * bool(snapshot.turn) + turns]
        assert decisions == list(range(sum(by == seat for by, _ in record.moves)))
        assert all(news.turn.seat == seat and not news.update.HasField("view") for news in turns)
        assert list(end.update.session.result.scores) == record.scores


def test_a_bad_move_costs_the_others_nothing(client, send):
    (one, two), (three, _) = seated(client), seated(client)
    results = send(
        move(one, "take WUG"),
        move(two, "take WW"),
        move(two, "fly"),
        move(one, "take WUG"),
        move(two, "take WUG", decision=4),
        move(two, "take WUG", request_id="short"),
        pb.MakeMoveRequest(session_id=one.session_id, token="guess", text="take WUG"),
        pb.MakeMoveRequest(session_id="0" * 24, token=one.token, text="take WUG"),
        pb.MakeMoveRequest(),
        move(three, "take WUG"),
        move(two, "take WUR"),
    )
    assert reasons(results) == [
        *("", "ILLEGAL_MOVE", "INVALID_NOTATION", "OUT_OF_TURN", "STALE_DECISION", "BAD_REQUEST"),
        *("TOKEN_WRONG", "SESSION_NOT_FOUND", "BAD_REQUEST", "", ""),
    ]
    assert results[1].refusal.code == grpc.StatusCode.INVALID_ARGUMENT.value[0]
    assert results[1].refusal.message == "two white needs 4 in the bank; it has 3"
    assert results[-1].update == next(two.watch(after=4))
    assert [client.view(seat.session_id).move_count for seat in (one, three)] == [2, 1]


def test_a_move_is_made_once_by_whichever_roads_its_copies_take(client, stub, send):
    one, two = seated(client)
    first = move(one, "reserve deck 1", request_id=uuid.uuid4().hex)
    made, copy, _ = send(first, first, move(two, "take WUG"))
    # It is seat 0's turn again and the move is legal again, so only the request id prevents a
    # second move.
    assert made.update == copy.update == send(first)[0].update == stub.MakeMove(first).update
    assert client.view(one.session_id).move_count == 2


def test_what_is_omitted_is_left_out_and_replaced_by_ids(client, send):
    seats = seated(client, "seven-wonders", 3)
    for seat in seats[1:]:
        seat.play(seat.legal_moves()[0])
    last = move(seats[0], str(seats[0].legal_moves()[0]), request_id=uuid.uuid4().hex)
    [whole] = send(last)
    [bare] = send(last, omit=Omit(view=True, legal_moves=True, events=True))
    assert [field.name for field, _ in bare.update.ListFields()] == [
        *("sequence", "action_ids", "decision", "seat", "time")
    ]
    assert bare.update.action_ids == sorted({each.action_id for each in whole.update.legal_moves})
    assert (bare.update.decision, bare.update.seat) == (whole.update.view.decision, 0)
    [no_view] = send(last, omit=Omit(view=True))
    assert no_view.update.legal_moves == whole.update.legal_moves
    assert no_view.update.events == whole.update.events


def test_a_message_holds_a_thousand_items_and_no_more(client, send):
    seat = seated(client)[0]
    assert reasons(send(*[move(seat, "take WUG")] * 1000)) == ["", *["OUT_OF_TURN"] * 999]
    with pytest.raises(grpc.RpcError, match="at most 1000 moves") as caught:
        send(*[move(seat, "resign")] * 1001)
    assert caught.value.code() == grpc.StatusCode.RESOURCE_EXHAUSTED
    assert client.view(seat.session_id).move_count == 1


def test_a_stream_that_fails_first_answers_the_moves_that_it_took(client, channel):
    seat = seated(client)[0]
    good = pb.MultiplexRequest(moves=[move(seat, "take WUG")]).SerializeToString()
    responses = channel.stream_stream("/croupier.v1.SessionService/Multiplex")(
        iter([good, b"\xff"])
    )
    assert pb.MultiplexResponse.FromString(next(responses)).results[0].update.sequence == 4
    with pytest.raises(grpc.RpcError, match="not a valid message"):
        next(responses)


def test_a_follow_that_cannot_go_on_ends_alone_with_its_reason(client, stub):
    sessions = [client.create_session("splendor", 2) for _ in range(3)]
    freed, deleted, resigning = (client.join(session.id) for session in sessions)
    with open_stream(stub) as (send, responses):
        send(
            follows=[
                *(follow(seat, number) for number, seat in enumerate((freed, deleted, resigning))),
                Follow(id=3, session_id=freed.session_id, token="guess"),
                Follow(id=4, session_id="nonsense"),
                follow(freed, 5, after_sequence=99),
            ]
        )
        whole = pb.MultiplexResponse()
        while len(whole.updates) + len(whole.ends) < 6:
            whole.MergeFrom(next(responses))
        client.free_seat(freed.session_id, sessions[0].owner_token, 0)
        client.delete_session(deleted.session_id, sessions[1].owner_token)
        resigning.resign()
        while len(whole.ends) < 6:
            whole.MergeFrom(next(responses))
    assert [end.refusal.reason for end in sorted(whole.ends, key=lambda end: end.follow_id)] == [
        *("TOKEN_WRONG", "SESSION_NOT_FOUND", "", "TOKEN_WRONG", "SESSION_NOT_FOUND", "BAD_REQUEST")
    ]
    assert sorted(update.follow_id for update in whole.updates) == [0, 1, 2, 2]


def test_follows_count_as_watches_and_their_places_come_back():
    with Server("--max-watchers", 2) as server, Client(server.address) as client:
        ids = [client.create_session("splendor", 2).id for _ in range(3)]
        with client.multiplex() as stream:
            for session_id in ids:
                stream.follow(session_id)
            news = iter(stream)
            first = {each.session_id: each for each in (next(news), next(news), next(news))}
            assert first[ids[2]].error.reason == "LIMIT_REACHED"
            stream.unfollow(ids[0])
            stream.follow(ids[2])
            client.join(ids[0])
            assert ((each := next(news)).session_id, each.error) == (ids[2], None)
            assert server.metric("croupier_watchers") == 2
        wait_until(lambda: server.metric("croupier_watchers") == 0)


def test_each_move_counts_against_the_rate_limit_and_the_client_waits_its_turn():
    with (
        Server("--rate-limit", 20) as server,
        Client(server.address) as client,
        grpc.insecure_channel(server.address) as channel,
    ):
        twin, seats = croupier.new_game("splendor", 2, seed=1), seated(client, seed=1)
        stub, pointless = SessionServiceStub(channel), [move(seats[1], "take WUG")] * 100
        streamed = exchange(stub, pb.MultiplexRequest(moves=pointless)).results
        batch = pb.BatchMakeMovesRequest(moves=pointless)
        for results in (streamed, wait_until(lambda: admitted(stub.BatchMakeMoves, batch)).results):
            assert reasons(results)[0] == "OUT_OF_TURN"
            assert reasons(results)[40:] == ["RATE_LIMITED"] * 60
            last = max(results, key=lambda result: result.number)
            assert 0 < last.refusal.retry_delay.ToMilliseconds() <= 2000
        for _ in range(30):
            twin.play(twin.to_move[0], twin.bot_move(twin.to_move[0], seed=1))
        moves = [(seats[0].session_id, seats[by].token, text) for by, text in twin.moves]
        updates = client.make_moves(moves[:15])
        with client.multiplex() as stream:
            for each in moves[15:]:
                stream.play(*each)
            updates += [news.update for news in stream]
        assert [update.sequence for update in updates] == list(range(4, 34))
        assert client.view(seats[0].session_id) == twin.view()


def admitted(method, request):
    try:
        return method(request)
    except grpc.RpcError:
        return None


def test_a_reader_that_falls_far_behind_still_gets_every_update_once(server, client):
    narrow = [("grpc.http2.lookahead_bytes", 1024), ("grpc.http2.bdp_probe", 0)]
    lobbies = [client.create_session("seven-wonders", 7, start="by_owner") for _ in range(4)]
    follows = [Follow(id=n, session_id=lobbies[n % 4].id, omit=Omit(view=True)) for n in range(120)]
    with grpc.insecure_channel(server.address, narrow) as channel:
        responses = SessionServiceStub(channel).Multiplex(
            iter([pb.MultiplexRequest(follows=follows)])
        )
        whole = pb.MultiplexResponse()
        while len(whole.updates) < len(follows):
            whole.MergeFrom(next(responses))
        for lobby in lobbies:
            client.start(lobby.id, lobby.owner_token, bot="random")
        heads = [list(client.watch(lobby.id))[-1].sequence for lobby in lobbies]
        for response in responses:
            whole.MergeFrom(response)
    assert len(whole.updates) > 15_000  # More than the server queues for a stream.
    sequences = defaultdict(list)
    for each in whole.updates:
        sequences[each.follow_id].append(each.update.sequence)
    assert sequences == {n: list(range(1, heads[n % 4] + 1)) for n in range(120)}


def test_the_clients_batch_gives_an_update_or_an_error_for_each_of_any_number(client):
    one, two = seated(client)
    early = [(two.session_id, two.token, "take WUG")] * 1200
    *refused, made, stale = client.make_moves(
        [*early, (one.session_id, one.token, 0), (two.session_id, two.token, "take WUG", 7)]
    )
    assert all(isinstance(error, croupier.OutOfTurn) for error in refused)
    assert (len(refused), made.view) == (1200, one.view())
    assert isinstance(stale, ServiceError)
    assert (stale.reason, stale.code) == ("STALE_DECISION", grpc.StatusCode.ABORTED)
    assert client.make_moves([]) == []
    with pytest.raises(ValueError, match="some of view, legal_moves"):
        client.make_moves(early, needs=["views"])


def test_a_move_that_cannot_even_be_sent_harms_no_other(client):
    one, two = seated(client)
    at = (one.session_id, one.token)
    *unsent, made = client.make_moves([(*at, "x" * 1100)] * 1000 + [(*at, -1), (*at, "take WUG")])
    assert [error.reason for error in unsent] == ["BAD_REQUEST"] * 1000 + ["INVALID_NOTATION"]
    assert made.sequence == 4
    with client.multiplex() as stream:
        with pytest.raises(ServiceError, match="at most 1000 bytes"):
            stream.play(*at, "x" * 2**21)
        with pytest.raises(ServiceError, match="at most 1000 bytes"):
            stream.follow("x" * 2**21)
        stream.play(two.session_id, two.token, "take WUG")
        assert [news.update.sequence for news in stream] == [5]
    for late in (lambda: stream.play(*at, 0), lambda: stream.follow(*at)):
        with pytest.raises(ValueError, match="closed"):
            late()


def test_a_batch_that_fails_halfway_keeps_the_results_so_far():
    with Server("--rate-limit", 500) as server, Client(server.address, retry_seconds=0) as client:
        seat = seated(client)[0]
        made, *others = client.make_moves([(seat.session_id, seat.token, "take WUG")] * 3000)
        assert (made.sequence, len(others)) == (4, 2999)
        assert {error.reason for error in others} == {"OUT_OF_TURN", "RATE_LIMITED"}


def test_a_refused_answer_can_be_answered_again_and_results_bring_their_tags(client):
    seat, results = seated(client)[0], []
    with client.multiplex() as stream:
        stream.follow(seat.session_id, seat.token, turns_only=True)
        for news in stream:
            if news.turn:
                stream.answer(news, "take W", tag="first try")
                continue
            results.append((news.tag, news.error and news.error.reason))
            if news.error:
                stream.answer(news, "take WUG", tag="second try")
            else:
                stream.unfollow(seat.session_id, seat.token)
    assert results == [("first try", "ILLEGAL_MOVE"), ("second try", None)]


def test_other_threads_use_a_stream_that_is_kept_open_and_close_it(client):
    seat, heard = seated(client)[0], queue.SimpleQueue()
    with client.multiplex(keep_open=True) as stream:
        reader = threading.Thread(target=lambda: [*map(heard.put, stream), heard.put("ended")])
        reader.start()
        for text in ("take WW", "take WUG"):
            stream.play(seat.session_id, seat.token, text, needs=["view"])
            news = heard.get(timeout=60)
            assert news.move == text
        assert news.error.reason == "OUT_OF_TURN"
    assert heard.get(timeout=60) == "ended"
    reader.join()


def test_another_task_closes_a_stream_and_a_second_loop_goes_on_where_the_first_left(server):
    async def run():
        async with AsyncClient(server.address) as client:
            session = await client.create_session("splendor", 2, bots={0: "random", 1: "random"})
            stream, sequences = client.multiplex(keep_open=True), []
            stream.follow(session.id, after=0)
            async for news in stream:
                sequences.append(news.update.sequence)
                if len(sequences) == 10:
                    break
            async for news in stream:
                sequences.append(news.update.sequence)
                if news.update.session.HasField("result"):
                    asyncio.get_running_loop().call_later(0.05, stream.close)
            return sequences, (await client.get_session(session.id)).sequence

    sequences, head = asyncio.run(run())
    assert sequences == list(range(1, head + 1))
