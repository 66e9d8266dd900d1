"""Sessions with a player in every seat, and ways to play them on."""

import random


def seated(client, game="splendor", players=2, **terms):
    """Creates a session and joins every seat that no bot has. Returns the session and those
    seats."""
    made = client.create_session(game, players, **terms)
    return made, [client.join(made.id, n) for n in range(players) if n not in terms.get("bots", ())]


def play_at_random(client, seats, moves, seed=0):
    """Makes that many moves at a table with no bots, or fewer if the game ends."""
    chooser = random.Random(seed)
    to_move = client.view(seats[0].session_id).to_move
    for _ in range(moves):
        if to_move:
            seat = seats[chooser.choice(to_move)]
            to_move = seat.play(chooser.choice(seat.legal_moves())).view.to_move
