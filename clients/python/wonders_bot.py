"""Plays 7 Wonders from typed views: python wonders_bot.py ADDRESS SESSION_ID"""

import sys

from croupier.client import Client, LegalMove, Turn


def choose(turn: Turn) -> LegalMove:
    """Builds its wonder when it can, and else the card with the most points for its price."""
    hand = turn.view.seven_wonders.hand
    points = {card.id: sum(effect.points for effect in card.effects) for card in hand}

    def worth(move: LegalMove) -> float:
        typed = move.typed.seven_wonders
        if typed.HasField("build"):
            price = typed.build.payment.left + typed.build.payment.right
            return 2 + points[typed.build.card] - price / 3
        return 5 if typed.HasField("stage") else 0

    return max(turn.legal_moves, key=worth)


def main(address: str, session_id: str) -> None:
    with Client(address) as client:
        seat = client.join(session_id, name="builder bot")
        for turn in seat.turns():
            seat.play(choose(turn))
        print(f"seat {seat.number}: scores {client.record(session_id).scores}")


if __name__ == "__main__":
    main(*sys.argv[1:])
