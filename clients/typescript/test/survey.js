// Prints this client's processor seconds for each kind of work, for bench/survey:
// node survey.js URL KEY SECONDS GAME PLAYERS FINISHED_SESSION
import { createClient } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { Client, GameService } from "../src/index.js";

const [baseUrl, apiKey, seconds, game, players, finished] = process.argv.slice(2);
const client = new Client(baseUrl, { apiKey });
const plain = createClient(GameService, createConnectTransport({ baseUrl, useBinaryFormat: true }));
const terms = { game, players: Number(players) };
const bots = Object.fromEntries(Array.from({ length: players - 1 }, (_, n) => [n + 1, "random"]));

const work = {
  idle: () => plain.getServerInfo({}),
  createSession: () => client.sessions.createSession(terms),
  async "a game by turns and play"() {
    const { session } = await client.sessions.createSession({ ...terms, bots });
    const seat = await client.join(session.id);
    for await (const { legalMoves } of seat.turns()) {
      await seat.play(legalMoves[Math.floor(Math.random() * legalMoves.length)]);
    }
  },
  async watch() {
    for await (const update of client.watch(finished, { after: 0 })) void update;
  },
};

async function meanSeconds(run) {
  const [began, until] = [process.cpuUsage(), performance.now() + seconds * 1000];
  let count = 0;
  for (; count === 0 || performance.now() < until; count++) await run();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1e6 / count;
}

// The first round lets Node compile the code.
const times = {};
for (let round = 0; round < 2; round++) {
  for (const [name, run] of Object.entries(work)) times[name] = await meanSeconds(run);
}
console.log(JSON.stringify(times));
