// The API test that every transport must pass: node api.js TRANSPORT URL KEY
// tests/web/test_typescript.py runs it, and restarts the server when it prints "restart".
import assert from "node:assert/strict";
import { once } from "node:events";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";
import { causeOf, ChangeKind, Client, Code, Manner, reasonOf } from "croupier-client";

const [name, baseUrl, apiKey] = process.argv.slice(2);
const fetch = (url, init) => globalThis.fetch(url, { ...init, redirect: "manual" });
const transport = {
  "connect-json": () => createConnectTransport({ baseUrl, fetch }),
  "connect-binary": () => createConnectTransport({ baseUrl, fetch, useBinaryFormat: true }),
  "grpc-web": () => createGrpcWebTransport({ baseUrl, fetch }),
  websocket: () => createConnectTransport({ baseUrl, fetch }),
}[name]();
const reachable = [];
const server = name === "websocket" ? baseUrl : transport;
const client = new Client(server, { apiKey, onConnection: (is) => reachable.push(is) });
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
  // With a watch open and a decision named, a move goes by the WebSocket if there is one.
  const updates = seat.watch();
  const { session: joined, view } = (await updates.next()).value;
  assert.equal(joined.seats[0].name, "شمال");
  const play = (move) => seat.play(move, view.decision);
  await refused(play("take WWW"), Code.InvalidArgument, "ILLEGAL_MOVE");
  await refused(play("بردار 100%"), Code.InvalidArgument, "INVALID_NOTATION", /بردار/);
  const { cause } = (await seat.check("take WWW")).refusal;
  assert.deepEqual(causeOf(await play("take WWW").catch((error) => error)), cause);
  await refused(play("x".repeat(1 << 20)), Code.ResourceExhausted, "", /larger/);
  await refused(client.join(session.id, { seat: 0 }), Code.AlreadyExists, "SEAT_TAKEN");
  await refused(client.watch("none").next(), Code.NotFound, "SESSION_NOT_FOUND");
  const stranger = client.watch(session.id, { token: "guess" });
  await refused(stranger.next(), Code.PermissionDenied, "TOKEN_WRONG");

  await client.sessions.deleteSession({ sessionId: session.id, ownerToken });
  await refused(updates.next(), Code.NotFound, "SESSION_NOT_FOUND");
}

async function aCallersMistakeIsNotTriedAgain() {
  let sent = 0;
  const counting = new Client({
    stream: transport.stream,
    unary: (...call) => (sent++, transport.unary(...call)),
  });
  const mistaken = counting.sessions.createSession({ ...splendor, ownerMay: ["abort"] });
  await refused(mistaken, Code.InvalidArgument, "", /not a valid CreateSessionRequest/);
  assert.equal(sent, 1);
  const nobodys = client.sessions.listSessions({ playerId: "" });
  await refused(nobodys, Code.InvalidArgument, "BAD_REQUEST", /a player's id/);
  assert.throws(() => client.feed("a cursor"), /\{ after \}/);
}

async function aMoveChosenBeforeAPauseIsGoodAfterIt() {
  const terms = { bots: { 1: "random" }, playersMay: [Manner.PAUSE] };
  const { session } = await client.sessions.createSession({ ...splendor, ...terms });
  const seat = await client.join(session.id);
  const turns = seat.turns();
  await turns.next();
  for (const manner of [Manner.PAUSE, Manner.RESUME]) await seat.propose({ manner });
  await seat.play("take WUG");
  assert.equal((await turns.next()).value.view.moveCount, 2);
  await turns.return();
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
  assert.deepEqual(reachable.slice(-2), [false, true]);
}

async function aSiteSeatsItsPlayersWhoAgreeOnATakeback() {
  const terms = {
    playerIds: { 0: "u1" },
    reservedFor: { 1: "u2" },
    playersMay: [Manner.TAKE_BACK],
  };
  const { session, seatTokens } = await client.sessions.createSession({ ...splendor, ...terms });
  const { token } = await client.sites.getSeatToken({ sessionId: session.id, playerId: "u1" });
  const north = await client.resume(session.id, token);
  const south = await client.join(session.id, { token: seatTokens[1] });
  await north.play("take WUG");
  const waiting = await client.sessions.listSessions({ playerId: "u2", toMove: true });
  assert.deepEqual(
    waiting.sessions.map(({ playerIds }) => playerIds),
    [{ 0: "u1", 1: "u2" }],
  );

  const { refusal } = await south.check("take WW");
  assert.deepEqual(refusal.cause.parameters, { colour: "white", least: "4", stock: "3" });
  assert.deepEqual(causeOf(await south.play("take WW").catch((error) => error)), refusal.cause);
  const { offer } = await north.propose({ manner: Manner.TAKE_BACK });
  assert.deepEqual((await south.answer(offer)).toMove, [0]);

  await south.play("resign");
  const updates = north.watch({ untilRematch: true });
  await updates.next();
  const rematch = await client.sessions.rematch({ sessionId: session.id, token: south.token });
  assert.equal((await updates.next()).value.session.rematchId, rematch.session.id);
}

async function theFeedGoesOnAfterTheRestart(feed) {
  const { changes } = await client.sites.listChanges({ pageSize: 200 });
  assert.ok(changes.at(-1).kinds.includes(ChangeKind.ENDED));
  for (const { cursor } of changes.slice(1)) assert.equal((await feed.next()).value.cursor, cursor);
  await feed.return();
}

await creatingTakesAKey();
await errorsOfCallsAndStreamsNameTheirCause();
await aCallersMistakeIsNotTriedAgain();
await aMoveChosenBeforeAPauseIsGoodAfterIt();
await aMoveWhoseAnswerIsLostIsMadeOnce();
await aSiteSeatsItsPlayersWhoAgreeOnATakeback();
const feed = client.feed();
await feed.next();
await aGameAndItsWatchOutliveARestart();
await theFeedGoesOnAfterTheRestart(feed);
