// Checks the catalogues of messages in a folder, and writes the module through which the page gets
// them and the compiler knows each message's variables.
// Usage: node catalogues.js FOLDER MODULE
import { parse, Visitor } from "@fluent/syntax";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, module] = process.argv.slice(2);
const SOURCE = "en";
const PLURALS = ["zero", "one", "two", "few", "many", "other"];
const faults = [];

/** Collects how a message uses its variables. */
class Usage extends Visitor {
  variables = new Set();
  shown = new Set();
  counted = new Set();
  /** The variants that are chosen by a word, such as "$box -> [marvel]", which no language may lack. */
  cases = new Set();

  visitVariableReference({ id }) {
    this.variables.add(id.name);
    this.shown.add(id.name);
  }

  visitSelectExpression({ selector, variants }) {
    // The variable may be wrapped, as in `NUMBER($rank, type: "ordinal")`.
    const { name } = (selector.arguments?.positional[0] ?? selector).id;
    const words = variants
      .flatMap(({ key }) => key.name ?? [])
      .filter((it) => !PLURALS.includes(it));
    this.variables.add(name);
    if (!words.length) this.counted.add(name);
    words.forEach((word) => this.cases.add(`$${name} -> [${word}]`));
    variants.forEach((variant) => this.visit(variant));
  }
}

function read(language) {
  const messages = new Map();
  const text = readFileSync(join(folder, `${language}.ftl`), "utf8").replace(/^\uFEFF/, "");
  for (const entry of parse(text, { withSpans: false }).body) {
    if (entry.type === "Junk")
      faults.push(`${language}.ftl cannot be read at: ${entry.content.trim()}`);
    if (entry.type !== "Message") continue;
    if (messages.has(entry.id.name)) faults.push(`${language}.ftl has ${entry.id.name} twice`);
    const usage = new Usage();
    usage.visit(entry);
    messages.set(entry.id.name, usage);
  }
  return messages;
}

function compare(language, messages, source) {
  const fault = (text) => faults.push(`${language}.ftl ${text}`);
  for (const id of messages.keys()) if (!source.has(id)) fault(`has the unknown message ${id}`);
  for (const [id, due] of source) {
    const usage = messages.get(id);
    if (!usage) {
      fault(`lacks ${id}`);
      continue;
    }
    for (const name of due.shown) if (!usage.variables.has(name)) fault(`lacks $${name} in ${id}`);
    for (const name of due.cases) if (!usage.cases.has(name)) fault(`lacks ${name} in ${id}`);
    for (const name of usage.variables) {
      if (!due.variables.has(name)) fault(`has the unknown variable $${name} in ${id}`);
    }
  }
}

const languages = readdirSync(folder)
  .flatMap((file) => /^(.+)\.ftl$/.exec(file)?.[1] ?? [])
  .sort();
const catalogues = new Map(languages.map((language) => [language, read(language)]));
const source = catalogues.get(SOURCE);
catalogues.forEach((messages, language) => compare(language, messages, source));
if (faults.length) {
  console.error(faults.join("\n"));
  process.exit(1);
}

function signature(id, { variables }) {
  const isCounted = (name) => [...catalogues.values()].some((it) => it.get(id).counted.has(name));
  const fields = [...variables].map(
    (it) => `${it}: ${isCounted(it) ? "number" : "string | number"}`,
  );
  return `  "${id}": [${fields.length ? `{ ${fields.join("; ")} }` : ""}];`;
}

const lines = [
  "// Generated from clients/web/messages.",
  ...languages.map((language, at) => `import text${at} from "../../messages/${language}.ftl";`),
  "\nexport const CATALOGUES = {",
  ...languages.map((language, at) => `  "${language}": text${at},`),
  "};\n\nexport interface MessageVariables {",
  ...[...source].map(([id, usage]) => signature(id, usage)),
  "}\n",
];
writeFileSync(module, lines.join("\n"));
