// Plays both seats of three short games at once, and prints how many moves it made: node tables.js URL
import { Client } from "croupier-client";

const client = new Client(process.argv[2]);
const seats = [];
for (let table = 0; table < 3; table++) {
  const terms = { game: "splendor", players: 2, options: { max_rounds: 5 } };
  const { session } = await client.sessions.createSession(terms);
  seats.push(await client.join(session.id), await client.join(session.id));
}
let moves = 0;
await Promise.all(
  seats.map(async (seat) => {
    for await (const { legalMoves } of seat.turns()) {
      await seat.play(legalMoves[0]);
      moves++;
    }
  }),
);
console.log(String(moves));
