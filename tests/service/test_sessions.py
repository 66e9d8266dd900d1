import asyncio
import itertools
import json
import random

import grpc
import pytest

import croupier
from croupier.client import AsyncClient, ServiceError
from croupier.v1 import session_pb2
from croupier.v1 import session_service_pb2 as pb
from tests.library.decks import CARDS, CARDS_CSV, CITIES
from tests.library.tables import TABLES, every_table
from tests.servers import wait_until


def test_the_games_are_listed_with_options_and_catalogue(client):
    splendor = next(game for game in client.list_games() if game.name == "splendor")
    assert (splendor.min_players, splendor.max_players) == (2, 4)
    assert len(splendor.catalogue.splendor.cards) == 90
    assert {option.name: option for option in splendor.options}["target"].number.default_value == 15


@every_table
def test_a_session_is_the_librarys_game_in_every_form_of_move(client, name, players, options):
    twin = croupier.new_game(name, players, seed=5, **options)
    session = client.create_session(name, players, seed=5, **options)
    seats = [client.join(session.id) for _ in range(players)]
    forms = itertools.cycle([str, lambda move: move.typed, lambda move: move])
    while not twin.is_over:
        seat = seats[twin.to_move[-1]]
        listed = seat.legal_moves()
        assert list(map(str, listed)) == list(map(str, twin.legal_moves(seat.number)))
        move = twin.bot_move(seat.number, seed=1)
        sent = move.action_id if len(twin.moves) % 4 == 0 else next(forms)(move)
        update = seat.play(sent)
        twin.play(seat.number, sent)
        assert update.view == twin.view(seat.number)
    assert client.record(session.id).dumps() == twin.dumps()
    assert list(client.get_session(session.id).result.ranks) == twin.ranks


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_asyncio_clients_play_to_the_end_concurrently(server, game, players):
    async def play(client, session_id, chooser):
        seat = await client.join(session_id)
        async for turn in seat.turns():
            await seat.play(chooser.choice(turn.legal_moves))

    async def main():
        async with AsyncClient(server.address) as client:
            session = await client.create_session(game, players, bots={0: "heuristic"})
            await asyncio.gather(
                *(play(client, session.id, random.Random(n)) for n in range(players - 1))
            )
            return await client.record(session.id)

    assert asyncio.run(main()).is_over


def test_a_combination_of_modules_is_refused_with_the_reason(client):
    with pytest.raises(ServiceError, match="published to be played one at a time"):
        client.create_session("splendor", 2, modules=["cities", "orient"])


def test_a_session_plays_its_creators_components(client, stub, tmp_path):
    (file := tmp_path / "cards.csv").write_text(CARDS_CSV, encoding="utf-16")
    bots = {0: "heuristic", 1: "heuristic"}
    session = client.create_session(
        "splendor", 2, bots=bots, modules=["cities"], cards=file, cities=CITIES
    )
    catalogue = stub.GetSession(pb.GetSessionRequest(session_id=session.id)).catalogue.splendor
    assert [card.name for card in catalogue.cards] == [card["name"] for card in CARDS]
    assert [city.prestige for city in catalogue.cities] == [city["prestige"] for city in CITIES]
    list(client.watch(session.id))
    record = client.record(session.id)
    assert record.ending == "completed"
    assert record.options == {"modules": ["cities"], "cards": CARDS, "cities": CITIES}


def test_a_bad_component_file_is_refused_with_its_row(client):
    with pytest.raises(ServiceError, match="row 2: bonus takes one of"):
        client.create_session("splendor", 2, cards=CARDS_CSV.replace(",1,white,", ",1,pink,"))


def turns_of_a_fixed_game(client):
    """Both seats are played here, as a session's bots move differently each time."""
    session = client.create_session("splendor", 2, seed=3, max_rounds=40)
    seats = [client.join(session.id) for _ in range(2)]
    seats[0].play("reserve deck 3")
    while to_move := client.view(session.id).to_move:
        yield seats[to_move[0]], seats[to_move[0]].legal_moves()


def test_a_purchase_lists_its_other_payments(client):
    for seat, legal_moves in turns_of_a_fixed_game(client):
        if swaps := [other for move in legal_moves for other in move.other_payments]:
            bought = seat.play(swaps[0]).events[1].splendor.bought
            assert bought.payment == swaps[0].typed.splendor.buy.payment
            assert bought.payment.gold == 1
            return
        seat.play(legal_moves[0])
    pytest.fail("no purchase had a choice of payments")


def test_a_listed_purchase_states_what_it_then_costs(client):
    prices = []
    for seat, legal_moves in turns_of_a_fixed_game(client):
        buys = [move for move in legal_moves if move.typed.splendor.HasField("buy")]
        if not buys:
            seat.play(legal_moves[0])
            continue
        moved, bought, *_ = seat.play(buys[0].typed).events
        assert moved.moved.text == str(buys[0])
        assert buys[0].typed.splendor.buy.HasField("payment")
        assert bought.splendor.bought.payment == buys[0].typed.splendor.buy.payment
        prices.append(bought.splendor.bought.payment.ByteSize())
    assert any(prices)


def test_a_watch_resumes_after_any_sequence_number(client):
    session = client.create_session("splendor", 2, bots={0: "heuristic", 1: "heuristic"})
    whole = list(client.watch(session.id, after=0))
    assert [update.sequence for update in whole] == list(range(1, len(whole) + 1))
    assert whole[-1].events[-1].ended == whole[-1].session.result
    for after in (1, 17, len(whole) - 1, len(whole)):
        assert list(client.watch(session.id, after=after)) == whole[after:]
    (snapshot,) = client.watch(session.id)
    assert (snapshot.view, list(snapshot.events)) == (whole[-1].view, [])


def test_a_watch_that_is_left_closes_on_the_server(server, client):
    session = client.create_session("splendor", 2)
    updates = client.watch(session.id)
    next(updates)
    wait_until(lambda: server.metric("croupier_watchers") == 1)
    updates.close()
    wait_until(lambda: server.metric("croupier_watchers") == 0)


def test_deleting_takes_the_owners_token_and_ends_watches(client):
    session = client.create_session("splendor", 2)
    seat = client.join(session.id)
    updates = seat.watch()
    next(updates)
    with pytest.raises(ServiceError, match="not the owner's token"):
        client.delete_session(session.id, seat.token)
    client.delete_session(session.id, session.owner_token)
    for call in (lambda: next(updates), seat.view):
        with pytest.raises(ServiceError, match="there is no session"):
            call()


def test_getting_a_session_checks_an_owners_token_if_one_is_given(client, stub):
    session = client.create_session("splendor", 2)
    request = pb.GetSessionRequest(session_id=session.id, owner_token=session.owner_token)
    assert stub.GetSession(request).session.id == session.id
    request.owner_token = session.owner_token[:-1]
    with pytest.raises(grpc.RpcError, match="not the owner's token"):
        stub.GetSession(request)


def test_pages_list_each_session_once_newest_first(client, stub):
    created = [client.create_session("splendor", 2).id for _ in range(5)]
    request = pb.ListSessionsRequest(
        page_size=2, game="splendor", status=session_pb2.SESSION_STATUS_PLAYING
    )
    first = stub.ListSessions(request)
    client.create_session("splendor", 2)
    request.page_token = first.next_page_token
    second = stub.ListSessions(request)
    assert [session.id for session in [*first.sessions, *second.sessions]] == created[:0:-1]
    finished = client.list_sessions(status=session_pb2.SESSION_STATUS_FINISHED)
    assert not {session.id for session in finished} & set(created)


def test_a_secret_deal_stays_on_the_server_until_the_end(client):
    sessions = [client.create_session("splendor", 2) for _ in range(2)]
    views = [client.view(session.id) for session in sessions]
    assert views[0] != views[1]
    assert not views[0].deal_supplied
    with pytest.raises(ServiceError, match="until the game is over"):
        client.record(sessions[0].id)
    client.join(sessions[0].id).play("resign")
    assert len(json.loads(client.record(sessions[0].id).dumps())["seed"]) == 64


def test_every_view_says_that_the_creator_supplied_the_deal(client):
    session = client.create_session("splendor", 2, seed=0)
    assert session.info.deal_supplied
    assert client.view(session.id).deal_supplied
    assert client.join(session.id).view().deal_supplied


def test_a_bot_plays_on_for_a_seat_that_resigned(client):
    session = client.create_session("splendor", 3, bots={1: "random", 2: "random"})
    seat = client.join(session.id)
    seat.play("resign")
    assert list(seat.turns()) == []
    record = client.record(session.id)
    assert record.ranks[0] == 3
    assert sum(mover == 0 for mover, _ in record.moves) > 5
