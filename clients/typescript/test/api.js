// The API test that every transport must pass: node api.js TRANSPORT URL KEY
// tests/web/test_typescript.py runs it, and restarts the server when it prints "restart".
import assert from "node:assert/strict";
import { once } from "node:events";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";
import { Client, Code, reasonOf } from "croupier-client";

const [name, baseUrl, apiKey] = process.argv.slice(2);
const fetch = (url, init) => globalThis.fetch(url, { ...init, redirect: "manual" });
const transport = {
  "connect-json": () => createConnectTransport({ baseUrl, fetch }),
  "connect-binary": () => createConnectTransport({ baseUrl, fetch, useBinaryFormat: true }),
  "grpc-web": () => createGrpcWebTransport({ baseUrl, fetch }),
}[name]();
const client = new Client(transport, { apiKey });
const splendor = { game: "splendor", players: 2, seed: "7" };

const refused = (call, code, reason, message = /./) =>
  assert.rejects(call, (error) => {
    assert.deepEqual([error.code, reasonOf(error)], [code, reason]);
    assert.match(error.rawMessage, message);
    return true;
  });

async function creatingTakesAKey() {
  const create = (apiKey) => new Client(transport, { apiKey }).sessions.createSession(splendor);
  await refused(create(), Code.Unauthenticated, "KEY_MISSING");
  await refused(create("guess"), Code.PermissionDenied, "KEY_WRONG");
}

async function errorsOfCallsAndStreamsNameTheirCause() {
  const { session, ownerToken } = await client.sessions.createSession(splendor);
  const seat = await client.join(session.id, { name: "شمال" });
  await refused(seat.play("take WWW"), Code.InvalidArgument, "ILLEGAL_MOVE");
  await refused(seat.play("بردار 100%"), Code.InvalidArgument, "INVALID_NOTATION", /بردار/);
  await refused(client.join(session.id, { seat: 0 }), Code.AlreadyExists, "SEAT_TAKEN");
  await refused(client.watch("none").next(), Code.NotFound, "SESSION_NOT_FOUND");
  const stranger = client.watch(session.id, { token: "guess" });
  await refused(stranger.next(), Code.PermissionDenied, "TOKEN_WRONG");

  const updates = seat.watch();
  assert.equal((await updates.next()).value.session.seats[0].name, "شمال");
  await client.sessions.deleteSession({ sessionId: session.id, ownerToken });
  await refused(updates.next(), Code.NotFound, "SESSION_NOT_FOUND");
}

async function aMoveWhoseAnswerIsLostIsMadeOnce() {
  let sent = 0;
  const lossy = new Client({
    stream: transport.stream,
    async unary(method, ...rest) {
      const response = await transport.unary(method, ...rest);
      if (method.name === "MakeMove" && ++sent === 1) throw new TypeError("fetch failed");
      return response;
    },
  });
  const { session } = await client.sessions.createSession(splendor);
  const update = await (await lossy.join(session.id)).play("take WUG");
  assert.deepEqual([sent, update.view.moveCount], [2, 1]);
}

async function aGameAndItsWatchOutliveARestart() {
  const { session } = await client.sessions.createSession({ ...splendor, bots: { 1: "random" } });
  const sessionId = session.id;
  const seat = await client.resume(sessionId, (await client.join(sessionId)).token);
  const [seen, connections] = [[], []];
  const onConnection = (connected) => connections.push(connected);
  const updates = client.watch(sessionId, { after: 0, onConnection });
  seen.push((await updates.next()).value);
  const watching = (async () => {
    for await (const update of updates) seen.push(update);
  })();

  for await (const { view, legalMoves } of seat.turns()) {
    if (view.decision === 3) {
      console.log("restart");
      await once(process.stdin, "data"); // The server is down now.
      process.stdin.destroy();
    }
    const { text, actionId, move } = legalMoves.at(-1);
    const forms = [text, actionId, move, legalMoves.at(-1)];
    await seat.play(view.decision < 8 ? forms[view.decision % forms.length] : "resign");
  }
  await watching;

  const last = (await client.sessions.getSession({ sessionId })).session;
  const numbers = Array.from({ length: last.sequence }, (_, index) => index + 1);
  assert.deepEqual(
    seen.map(({ sequence }) => sequence),
    numbers,
  );
  const moves = seen.flatMap(({ events }) => events).filter(({ kind }) => kind.case === "moved");
  assert.equal(moves.filter(({ kind }) => kind.value.seat === 0).length, 8);
  assert.deepEqual(last.result.ranks, [2, 1]);
  assert.deepEqual(connections, [false, true]);
}

await creatingTakesAKey();
await errorsOfCallsAndStreamsNameTheirCause();
await aMoveWhoseAnswerIsLostIsMadeOnce();
await aGameAndItsWatchOutliveARestart();
