"""Two sessions that differ only in what a seat may not see must look the same to it."""

import pytest

from croupier.client import ServiceError


def observe(client, game, players, deal, moves, attempts):
    """All that seat 0 and a spectator receive, and apart from it what seat 1 sees."""
    session = client.create_session(game, players, deal=deal)
    seats = [client.join(session.id) for _ in range(players)]
    seen = []
    for mover, move in moves:
        reply = seats[mover].play(move)
        seen += [reply.SerializeToString()] if mover == 0 else []
        seen += [seats[0].view().SerializeToString(), client.view(session.id).SerializeToString()]
        seen += [legal.typed.SerializeToString() for legal in seats[0].legal_moves()]
    for attempt in attempts:
        with pytest.raises(ServiceError) as refusal:
            seats[0].play(attempt)
        seen.append(refusal.value.args)
    last = client.get_session(session.id).sequence
    for updates in (seats[0].watch(after=0), client.watch(session.id, after=0)):
        for _, update in zip(range(last), updates, strict=False):
            update.ClearField("session")  # Its id and times differ.
            seen.append(update.SerializeToString())
    return seen, seats[1].view()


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
        attempts = [f"{verb} {name}" for verb in ("build", "revive") for name in ages[0][8:21]]
        deal = {"boards": boards, "hands": hands}
        return observe(client, "seven-wonders", 4, deal, moves, attempts)

    one, rival = game(list)
    other, other_rival = game(lambda cards: cards[::-1])
    assert one == other
    assert rival != other_rival
