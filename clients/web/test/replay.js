// Renders a recorded game with the page's own components, and prints what the page said as JSON.
// tests/web/recording.py bundles this file, and writes the recording to its standard input.
import "./node-page.js";
import "./reading.js";
import { fromBinary } from "@bufbuild/protobuf";
import { CatalogueSchema, CauseSchema, HintSchema, UpdateSchema } from "croupier-client";
import { json } from "node:stream/consumers";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { h, render } from "preact";
import { explained } from "../src/causes";
import { keep } from "../src/memory";
import { namesOf } from "../src/names";
import { client, describeServer } from "../src/server";
import { GameLog } from "../src/session/game-log";
import { Table } from "../src/session/table";

const { one, plain, latinWords, moveButtons, readPieces, logLines, ranking } = globalThis.reading;
const decode = (schema, text) => fromBinary(schema, Buffer.from(text, "base64"));

async function tap(selector) {
  const control = one(`${selector}:not([aria-disabled=true])`);
  if (!control) throw new Error(`found no ${selector}`);
  control.click();
  await nextTurn();
}

const recording = await json(process.stdin);
const catalogue = decode(CatalogueSchema, recording.catalogue);
const steps = recording.steps.map((step) => decode(UpdateSchema, step));
const [server, log] = [await describeServer(), new GameLog(catalogue)];

async function show(update) {
  for (const step of steps) if (step.sequence <= update.sequence) log.append(step);
  const { session, entries } = log;
  const live = { session, catalogue, update, seat: 0, token: "token", log: entries, skew: 0 };
  render(h(Table, { server, live, view: update.view }), one("#app"));
  // The rules button is enabled once the game's example opening has come from the server.
  while (one("[data-action=rules].off")) await sleep(5);
  await nextTurn();
}

/** Selects the recorded move's pieces, reads the page, and presses the move's button. */
async function decide({ update, hint, blocked, picks, text }) {
  const seen = {};
  Object.assign(client.sessions, {
    getHint: async () => ({ hint: decode(HintSchema, hint) }),
    checkMove: async () => ({}),
    makeMove: async ({ form }) => ((seen.sent = form.value), {}),
  });
  await show(decode(UpdateSchema, update));
  if (hint) {
    await tap("[data-action=hint]");
    seen.hint = plain(one("[data-hint]").textContent);
  }
  for (const pick of picks) await tap(pick);
  const context = { catalogue, names: namesOf(log.session) };
  seen.refusals = blocked.map((cause) => explained(decode(CauseSchema, cause), context));
  seen.buttons = moveButtons((trade, label) => trade.nextElementSibling === label);
  if (recording.isPersian) seen.latin = latinWords();
  await tap(`[data-move="${text}"]`);
  return seen;
}

keep(recording.sessionId, { seat: "token" });
const said = { decisions: [] };
for (const decision of recording.decisions) said.decisions.push(await decide(decision));
await show(steps.at(-1));
Object.assign(said, { log: logLines(), ranking: ranking() });
if (recording.isPersian) {
  said.pieces = await readPieces(tap);
  await tap("[data-action=rules]");
  said.rules = { hasPictures: !!one("[data-rules] .exhibit"), latin: latinWords() };
}
process.stdout.write(JSON.stringify(said), () => process.exit());
