// Writes dist/: a module for each game, the networks, the scripts and their types.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const NETWORKS = "../../core_rs/bots/networks";
const CARGO = `build --quiet --manifest-path ../../core_rs/Cargo.toml --locked --package croupier-wasm
  --target wasm32-unknown-unknown --profile wasm --message-format json-render-diagnostics`;

process.chdir(import.meta.dirname);
// WASM_RUST_BIN names the programs of another Rust, for when the usual one lacks the target.
const PATH = [process.env.WASM_RUST_BIN, process.env.PATH].filter(Boolean).join(delimiter);
const cargo = { env: { ...process.env, PATH }, stdio: ["ignore", "pipe", "inherit"] };

const messages = String(execFileSync("cargo", CARGO.split(/\s+/), cargo))
  .trim()
  .split("\n");
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const { executable } of messages.map((line) => JSON.parse(line))) {
  if (executable?.endsWith(".wasm")) copyFileSync(executable, `dist/${basename(executable)}`);
}
for (const name of readdirSync(NETWORKS).filter((name) => name.endsWith(".nn"))) {
  copyFileSync(`${NETWORKS}/${name}`, `dist/${name.replace(/-\w+\.nn$/, ".nn")}`);
}

// Each script holds all that it imports, so that a page needs no bundler and no import map.
await build({
  entryPoints: ["index", "worker", "node", "node-worker"].map((name) => `src/${name}.ts`),
  absWorkingDir: import.meta.dirname,
  outdir: "dist",
  banner: {
    js: "/* croupier-engine (MIT). Holds Connect (Apache-2.0) and protobuf-es (Apache-2.0, BSD-3-Clause). */",
  },
  bundle: true,
  external: ["node:*"],
  minify: true,
  format: "esm",
  target: "es2022",
  logLevel: "warning",
});
const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
execFileSync(process.execPath, [tsc], { stdio: "inherit" });
