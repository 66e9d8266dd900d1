// Joins each session and plays at random: node seats.js URL SESSION_ID...
// It prints each move once that is stored. tests/faults/test_whole_stack.py runs it.
import { Client } from "croupier-client";

const [url, ...sessionIds] = process.argv.slice(2);
const client = new Client(url);

async function play(sessionId) {
  const seat = await client.join(sessionId, { name: "TypeScript" });
  for await (const { legalMoves } of seat.turns()) {
    const move = legalMoves[Math.floor(Math.random() * legalMoves.length)];
    const { sequence, events } = await seat.play(move);
    if (events.length > 0) console.log(sessionId, sequence, move.text);
    else console.error(`${move.text} was overtaken in ${sessionId}`);
  }
}

await Promise.all(sessionIds.map(play));
