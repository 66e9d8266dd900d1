import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { load, reasonOf } from "croupier-engine";

const DIST = "node_modules/croupier-engine/dist";
const ENDLESS = "mcts:ms=600000";
const QUICK = "mcts:iterations=10";

// Keeps the exports of each instance on this thread, so that a test can break one.
const instances = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module, imports) {
    super(module, imports);
    instances.push(this.exports);
  }
};

const engine = await load("splendor");
const refused = (reason, words) => (error) => {
  assert.match(error.message, words);
  assert.equal(reasonOf(error), reason);
  return true;
};
const pause = () => new Promise((resolve) => setTimeout(resolve, 100));

test("bad input is refused with its cause, and the game goes on", async () => {
  const game = engine.newGame(2, { seed: 1 });
  const before = game.record();
  const wonders = (await load("seven-wonders")).newGame(3);
  for (const [attempt, reason, words] of [
    [() => load("chess"), "INVALID_SETUP", /unknown game "chess"; the games are splendor, /],
    [() => load("constructor"), "INVALID_SETUP", /unknown game/],
    [() => load("splendor", { module: "x" }), "INVALID_SETUP", /the modules are cities, /],
    [() => load("seven-wonders", { module: "x" }), "INVALID_SETUP", /this game has none/],
    [() => engine.newGame(2 ** 32 + 2), "INVALID_SETUP", /takes 2 to 4 players/],
    [() => engine.newGame(2, { seed: -1 }), "INVALID_SETUP", /a seed is an integer/],
    [() => engine.newGame(2, { options: { goal: 9 } }), "INVALID_SETUP", /unknown option "goal"/],
    [
      () => engine.newGame(2, { options: { modules: ["orient"] } }),
      "INVALID_SETUP",
      /rules of the base game/,
    ],
    [() => engine.fromRecord("{"), "INVALID_RECORD", /not a game record/],
    [() => engine.fromRecord(wonders.record()), "INVALID_RECORD", /"seven-wonders"/],
    [() => engine.fromPosition("[".repeat(100_000)), "INVALID_SETUP", /position/],
    [() => engine.fromView(wonders.view(0)), "INVALID_SETUP", /"seven-wonders"/],
    [() => engine.preview(game.view(), "pass"), "INVALID_SETUP", /spectator/],
    [() => game.view(2), "INVALID_SETUP", /there is no seat 2/],
    [() => game.view("0"), "BAD_REQUEST", /string "0"/],
    [() => game.position(NaN), "BAD_REQUEST", /NaN/],
    [() => game.legalMoves(), "BAD_REQUEST", /null/],
    [() => game.play(0, 1e9), "INVALID_NOTATION", /no action id/],
    [() => game.play(0, wonders.legalMoves(0)[0].move), "INVALID_NOTATION", /not a move of/],
    [() => game.botMove(0, "oracle"), "INVALID_SETUP", /unknown bot "oracle"/],
    [() => game.botMove(1), "OUT_OF_TURN", /not seat 1's turn/],
    [() => game.botMove(0, "random", { seed: 0.5 }), "INVALID_SETUP", /a bot's seed/],
    [() => game.analyse(0, "heuristic"), "INVALID_SETUP", /analysis takes mcts/],
    [() => game.review(1), "INVALID_SETUP", /has no move 1/],
  ]) {
    await assert.rejects(async () => attempt(), refused(reason, words), String(attempt));
  }
  assert.throws(() => game.play(0, game.legalMoves(1)[0]), /is it the seat's turn/);
  assert.throws(() => engine.fromView({}), /croupier.v1.View/);
  assert.throws(() => engine.newGame(2, { seed: 2 ** 60 }), /lost digits/);
  for (const attempt of [
    (settings) => load("splendor", settings),
    (settings) => engine.newGame(2, settings),
    (settings) => engine.fromPosition(game.position(), settings),
    (settings) => engine.fromView(game.view(0), settings),
    (settings) => engine.preview(game.view(0), "take WUG", settings),
    (settings) => game.analyse(0, QUICK, settings),
  ]) {
    await assert.rejects(
      async () => attempt({ target: 10 }),
      /unknown setting "target"; this call/,
    );
  }
  assert.equal(game.record(), before);
});

test("a copy goes its own way, and a search is of the game as it was", async () => {
  const game = engine.newGame(2, { seed: 1n });
  const [copy, advice] = [game.copy(), game.botMove(0, QUICK, { seed: 1 })];
  game.play(0, "reserve deck 1");
  copy.play(0, "take WUG");
  assert.deepEqual(
    [game, copy].map((each) => JSON.parse(each.record()).moves.length),
    [1, 1],
  );
  assert.notEqual(game.position(), copy.position());
  assert.deepEqual(
    await advice,
    await engine.newGame(2, { seed: 1 }).botMove(0, QUICK, { seed: 1 }),
  );
});

test("a search with a time limit ends", async () => {
  const candidates = await engine.newGame(2).analyse(0, "mcts:ms=30");
  const visits = candidates.reduce((sum, candidate) => sum + candidate.visits, 0);
  assert.ok(visits >= 4 && visits < 10_000_000, `${visits} visits`);
});

test("an abort ends its own search, running or waiting, and no other", async () => {
  const game = engine.newGame(2);
  const [running, waiting] = [new AbortController(), new AbortController()];
  const [first, second] = [running, waiting].map(({ signal }) =>
    game.botMove(0, ENDLESS, { signal }),
  );
  const third = game.botMove(0, QUICK);
  await pause();
  waiting.abort("second");
  await assert.rejects(second, (reason) => reason === "second");
  running.abort();
  await assert.rejects(first, { name: "AbortError" });
  game.play(0, await third);
  await assert.rejects(game.botMove(1, QUICK, { signal: running.signal }), { name: "AbortError" });
});

test("closing aborts every search, and the engine still works", async () => {
  const game = engine.newGame(2);
  const searches = [game.botMove(0, ENDLESS), game.analyse(0, ENDLESS)];
  await pause();
  engine.close();
  await Promise.all(searches.map((search) => assert.rejects(search, { name: "AbortError" })));
  game.play(0, await game.botMove(0, QUICK));
});

test("a panic is reported with its message, and no game is lost", async () => {
  const game = (await load("splendor")).newGame(2);
  game.play(0, "take WUG");
  const [before, { input }] = [game.record(), instances.at(-1)];
  // A buffer of this size panics while the module's input is borrowed, and so leaves it borrowed.
  assert.throws(() => input(2 ** 31), WebAssembly.RuntimeError);
  assert.throws(() => game.play(1, "take WUG"), refused("INTERNAL", /a bug.*panicked at/s));
  assert.equal(game.record(), before);
  game.play(1, await game.botMove(1, QUICK));
});

test("a file that is missing or wrong is named, and is tried again", async () => {
  const copy = mkdtempSync("dist-");
  const folder = pathToFileURL(copy);
  const unavailable = (words) => refused("FILE_UNAVAILABLE", words);
  await assert.rejects(load("splendor", { folder }), unavailable(/splendor\.wasm/));
  cpSync(DIST, copy, { recursive: true });
  rmSync(`${copy}/node-worker.js`);
  writeFileSync(`${copy}/splendor.nn`, "<!doctype html>");

  const game = (await load("splendor", { folder })).newGame(2);
  await assert.rejects(game.botMove(0, "random"), unavailable(/the worker/));
  await assert.rejects(game.botMove(0, QUICK), unavailable(/splendor\.nn.*not a network/));
  cpSync(DIST, copy, { recursive: true });
  game.play(0, await game.botMove(0, QUICK));
});
