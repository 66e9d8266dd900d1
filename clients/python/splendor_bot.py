"""Plays Splendor from typed views, with asyncio: python splendor_bot.py ADDRESS SESSION_ID"""

import asyncio
import random
import sys

from croupier.client import AsyncClient, LegalMove, Turn


def choose(turn: Turn) -> LegalMove:
    """Buys the card with the most prestige, or else takes tokens."""
    rows = turn.view.splendor.rows
    points = {offer.card.id: offer.card.points for row in rows for offer in row.offers}

    def worth(move: LegalMove) -> float:
        typed = move.typed.splendor
        if typed.HasField("buy"):
            return 2 + points.get(typed.buy.card, 0)
        return typed.HasField("take") + random.random()

    return max(turn.legal_moves, key=worth)


async def main(address: str, session_id: str) -> None:
    async with AsyncClient(address) as client:
        seat = await client.join(session_id, name="greedy bot")
        async for turn in seat.turns():
            await seat.play(choose(turn))
        print(f"seat {seat.number}: scores {(await client.record(session_id)).scores}")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
