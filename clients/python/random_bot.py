"""Plays any game at random: python random_bot.py ADDRESS SESSION_ID"""

import random
import sys

from croupier.client import Client

address, session_id = sys.argv[1:]
with Client(address) as client:
    seat = client.join(session_id, name="random bot")
    for turn in seat.turns():
        seat.play(random.choice(turn.legal_moves))
    print(f"seat {seat.number}: scores {client.record(session_id).scores}")
