"""Plays Splendor from typed views, with asyncio: python splendor_bot.py ADDRESS SESSION_ID"""

import asyncio
import sys

from greedy import Greedy

from croupier.client import AsyncClient


async def main(address: str, session_id: str) -> None:
    async with AsyncClient(address) as client:
        seat = await client.join(session_id, name="greedy bot")
        async for turn in seat.turns():
            await seat.play(Greedy().choose(turn))
        print(f"seat {seat.number}: scores {(await client.record(session_id)).scores}")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
