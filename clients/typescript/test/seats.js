// Joins each session and plays at random: node seats.js URL SESSION_ID...
// It prints each move once that is stored. tests/faults/test_whole_stack.py runs it.
import { Client, reasonOf } from "croupier-client";

const [url, ...sessionIds] = process.argv.slice(2);
const client = new Client(url);
const OVERTAKEN = ["STALE_DECISION", "OUT_OF_TURN", "ILLEGAL_MOVE"];

async function play(sessionId) {
  const seat = await client.join(sessionId, { name: "TypeScript" });
  for await (const { legalMoves } of seat.turns()) {
    const move = legalMoves[Math.floor(Math.random() * legalMoves.length)];
    try {
      console.log(sessionId, (await seat.play(move)).sequence, move.text);
    } catch (error) {
      if (!OVERTAKEN.includes(reasonOf(error))) throw error;
      console.error(error.message);
    }
  }
}

await Promise.all(sessionIds.map(play));
