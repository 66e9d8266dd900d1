// Renders recorded games with the page's own components. It reads each game as a line of JSON, and
// prints what the page said as another. tests/web/recording.py bundles and runs this file.
import "./node-page.js";
import "./reading.js";
import { fromBinary } from "@bufbuild/protobuf";
import { CatalogueSchema, CauseSchema, HintSchema, UpdateSchema } from "croupier-client";
import { createInterface } from "node:readline";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { h, render } from "preact";
import { explained } from "../src/causes";
import { language } from "../src/language";
import { keep } from "../src/memory";
import { namesOf } from "../src/names";
import { client, describeServer } from "../src/server";
import { GameLog } from "../src/session/game-log";
import { Table } from "../src/session/table";

const { choosePayment, one, plain, latinWords, moveButtons, readPieces, logLines, ranking } =
  globalThis.reading;
const decode = (schema, text) => fromBinary(schema, Buffer.from(text, "base64"));

async function tap(selector) {
  const control = one(`${selector}:not([aria-disabled=true])`);
  if (!control) throw new Error(`found no ${selector}`);
  control.click();
  await nextTurn();
}

/** Plays one recorded game through the page, and returns what the page said. */
async function replay(recording) {
  const catalogue = decode(CatalogueSchema, recording.catalogue);
  const steps = recording.steps.map((step) => decode(UpdateSchema, step));
  const log = new GameLog(catalogue);
  const unlogged = [...steps];
  async function show(update) {
    while (unlogged[0]?.sequence <= update.sequence) log.append(unlogged.shift());
    const { session, entries } = log;
    const live = { session, catalogue, update, seat: 0, token: "token", log: entries, skew: 0 };
    render(h(Table, { key: session.id, server, live, view: update.view }), one("#app"));
    // The rules button is enabled once the game's example opening has come from the server.
    while (one("[data-action=rules].off")) await sleep(5);
    await nextTurn();
  }

  keep(recording.sessionId, { seat: "token" });
  const said = { decisions: [] };
  for (const decision of recording.decisions) {
    await show(decode(UpdateSchema, decision.update));
    said.decisions.push(await decide(decision, { catalogue, names: namesOf(log.session) }));
  }
  await show(steps.at(-1));
  Object.assign(said, { log: logLines(), ranking: ranking() });
  if (language === "fa") {
    said.pieces = await readPieces(tap);
    await tap("[data-action=rules]");
    said.rules = { hasPictures: !!one("[data-rules] .exhibit"), latin: latinWords() };
  }
  return said;
}

/** Selects the recorded move's pieces, reads the page, and presses the move's button. */
async function decide({ hint, blocked, picks, text }, context) {
  const seen = {};
  Object.assign(client.sessions, {
    getHint: async () => ({ hint: decode(HintSchema, hint) }),
    // The reasons for illegal moves are read from `blocked`, so the page's own question stays open.
    checkMove: () => new Promise(() => {}),
    makeMove: ({ form }) => new Promise(() => (seen.sent = form.value)),
  });
  if (hint) {
    await tap("[data-action=hint]");
    seen.hint = plain(one("[data-hint]").textContent);
  }
  for (const pick of picks) await tap(pick);
  await choosePayment(text);
  seen.refusals = blocked.map((cause) => explained(decode(CauseSchema, cause), context));
  seen.buttons = moveButtons((trade, label) => trade.nextElementSibling === label);
  if (language === "fa") seen.latin = latinWords();
  await tap(`[data-move="${text}"]`);
  return seen;
}

const server = await describeServer();
for await (const line of createInterface(process.stdin)) {
  console.log(JSON.stringify(await replay(JSON.parse(line))));
}
