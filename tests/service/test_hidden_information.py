"""Two sessions that differ only in what a seat may not see must look the same to it."""

import pytest

from croupier.client import Client, ServiceError
from croupier.v1.multiplex_pb2 import Follow
from croupier.v1.session_service_pb2 import MakeMoveRequest
from tests.servers import Server
from tests.sites.keys import KEY
from tests.sockets import open_socket


@pytest.fixture(scope="module")
def client():
    with (
        Server("--site-keys", f"site={KEY}") as server,
        Client(server.address, api_key=KEY) as site,
    ):
        site.http = server.http
        yield site
        assert "traceback" not in server.log()


def timeless(message):
    """An update or a change, without the id, times and cursor that differ between any sessions."""
    for part, names in (
        (message, ["time", "cursor"]),
        (message.session, ["id", "create_time", "update_time"]),
    ):
        for field, _ in part.ListFields():
            if field.name in names:
                part.ClearField(field.name)
    return str(message)


def observe(client, game, players, deal, moves, attempts):
    """Returns all that seat 0, a spectator and the site receive, and separately what seat 1
    sees."""
    ids = {seat: f"user {seat}" for seat in range(players)}
    session = client.create_session(
        game, players, deal=deal, player_ids=ids, owner_may=["take_back"]
    )
    seats = [client.resume(session.id, token) for token in session.seat_tokens.values()]
    seen = []

    def look():
        seen.extend(
            [seats[0].view().SerializeToString(), client.view(session.id).SerializeToString()]
        )
        for legal in seats[0].legal_moves():
            seen.extend([legal.typed.SerializeToString(), legal.cost, seats[0].check(legal).cost])
        seen.extend(seats[0].blocked_moves())
        for attempt in attempts:
            with pytest.raises(ServiceError) as refusal:
                seats[0].check(attempt)
            seen.append(refusal.value.cause)

    for mover, move in moves:
        reply = seats[mover].play(move)
        seen += [timeless(reply)] if mover == 0 else []
        look()
    for attempt in attempts:
        with pytest.raises(ServiceError) as refusal:
            seats[0].play(attempt)
        seen += [refusal.value.args, refusal.value.cause]
    rival = seats[1].view()
    for mover in (moves[-1][0], 0):
        client.grant(session.id, "take_back", seat=mover)
        look()
    last = client.get_session(session.id).sequence
    for updates in (seats[0].watch(after=0), client.watch(session.id, after=0)):
        seen += [timeless(update) for _, update in zip(range(last), updates, strict=False)]
    with open_socket(client.http) as stream:
        tokens, followed = [seats[0].token, ""], []
        stream.send(
            follows=[
                Follow(id=n, session_id=session.id, token=token, after_sequence=0)
                for n, token in enumerate(tokens)
            ]
        )
        while len(followed) < 2 * last:
            followed += stream.receive().updates
        followed.sort(key=lambda each: each.follow_id)
        assert [timeless(each.update) for each in followed] == seen[-2 * last :]
        for attempt in attempts:
            request = MakeMoveRequest(session_id=session.id, token=tokens[0], text=attempt)
            stream.send(moves=[request])
            [result] = stream.receive().results
            assert result.HasField("refusal")
            seen.append(result)
    changes = [change for change in client.feed(wait=False) if change.session.id == session.id]
    assert len(changes) == last
    return seen + list(map(timeless, changes)), rival


def test_splendor_hides_the_decks_and_a_blind_reservation(client):
    def deal(arrange):
        decks = [list(range(1, 41)), list(range(41, 71)), list(range(71, 91))]
        # Only the first deck turns up a fifth card.
        shown = zip(decks, (5, 4, 4), strict=True)
        return {"decks": [deck[:n] + arrange(deck[n:]) for deck, n in shown], "nobles": [1, 2, 3]}

    moves = [(0, "reserve 1"), (1, "reserve deck 2"), (0, "take WUG"), (1, "reserve deck 3")]
    attempts = [f"{verb} {card}" for verb in ("buy", "reserve") for card in (45, 70, 75, 90, 6)]
    one, rival = observe(client, "splendor", 2, deal(list), moves, attempts)
    other, other_rival = observe(client, "splendor", 2, deal(lambda d: d[::-1]), moves, attempts)
    assert one == other
    assert rival != other_rival


def test_seven_wonders_hides_hands_choices_and_face_down_cards(client):
    catalogue = client.list_games()[1].catalogue.seven_wonders
    names = {card.id: card.name for card in catalogue.cards}
    ages = [
        [names[copy.card] for copy in catalogue.copies if copy.age == age and copy.min_players <= 4]
        for age in (1, 2, 3)
    ]

    def game(arrange):
        # Seat 0 holds the first hand and then the last; it never sees the two between.
        first = ages[0][:7] + arrange(ages[0][7:21]) + ages[0][21:]
        decks = [first, arrange(ages[1]), arrange(ages[2][:28])]
        hands = [[deck[start : start + 7] for start in range(0, 28, 7)] for deck in decks]
        boards = ["Gizah A", "Rhodos B", "Ephesos A", "Babylon B"]
        moves = [(seat, f"discard {hands[0][seat][0]}") for seat in (1, 3, 0, 2)]
        moves += [
            (2, f"discard {hands[0][1][1]}"),
            (2, "withdraw"),
            (2, f"discard {hands[0][1][2]}"),
        ]
        unseen = [name for name in ages[0][8:21] if name not in ages[0][:7] + ages[0][21:]]
        attempts = [f"{verb} {name}" for verb in ("build", "revive") for name in unseen]
        deal = {"boards": boards, "hands": hands}
        return observe(client, "seven-wonders", 4, deal, moves, attempts)

    one, rival = game(list)
    other, other_rival = game(lambda cards: cards[::-1])
    assert one == other
    assert rival != other_rival
