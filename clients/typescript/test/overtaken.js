// Tests answers to turns that have ended meanwhile, as after a takeback: node overtaken.js URL
import assert from "node:assert/strict";
import { mock } from "node:test";
import { Client, Code, ConnectError, Manner, reasonOf } from "croupier-client";

const client = new Client(process.argv[2]);
const refused = (call, reason) => assert.rejects(call, (error) => reasonOf(error) === reason);
const isMade = async (playing) => (await playing).events.length > 0;

async function theLoopOutlivesAPauseATakebackAndAnAbort() {
  const ownerMay = [Manner.PAUSE, Manner.TAKE_BACK, Manner.ABORT];
  const terms = { game: "splendor", players: 2, bots: { 1: "random" }, ownerMay };
  const { session, ownerToken: token } = await client.sessions.createSession(terms);
  const grant = (proposal) => client.sessions.propose({ sessionId: session.id, token, proposal });
  const seat = await client.join(session.id);
  const turns = seat.turns();
  const moveCount = async () => (await turns.next()).value.view.moveCount;

  assert.equal(await moveCount(), 0);
  await refused(seat.play("buy 90"), "ILLEGAL_MOVE");
  await grant({ manner: Manner.PAUSE });
  assert.ok(!(await isMade(seat.play("take WUG"))));
  await refused(seat.play("take WUG"), "OUT_OF_TURN");
  await grant({ manner: Manner.RESUME });
  assert.equal(await moveCount(), 0);
  assert.ok(await isMade(seat.play("take WUG")));

  assert.equal(await moveCount(), 2);
  await grant({ manner: Manner.TAKE_BACK, seat: 0 });
  await refused(seat.play("take WUG", 0), "STALE_DECISION");
  assert.ok(!(await isMade(seat.play("take WUG"))));
  assert.equal(await moveCount(), 0);

  await grant({ manner: Manner.ABORT });
  assert.ok(!(await isMade(seat.play("take WUG"))));
  assert.ok((await turns.next()).done);
}

async function aLongOutageLeavesThePausesShort() {
  let now = 0;
  const pauses = [];
  mock.method(performance, "now", () => now);
  mock.method(globalThis, "setTimeout", (wake, ms) => {
    pauses.push(ms);
    now += ms;
    wake();
  });
  let isUp = true;
  const patient = new Client({
    async unary() {
      if (isUp || now > 30_000) return { message: {} };
      throw new ConnectError("down", Code.Unavailable);
    },
  });
  await patient.games.listGames({});
  isUp = false;
  await patient.games.listGames({});
  mock.restoreAll();
  assert.ok(now > 30_000 && Math.max(...pauses) <= 500);
}

await theLoopOutlivesAPauseATakebackAndAnAbort();
await aLongOutageLeavesThePausesShort();
