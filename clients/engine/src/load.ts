import { refuseOthers } from "./arguments.js";
import { Engine } from "./engine.js";
import { invalidSetup } from "./errors.js";
import { filesOfGames } from "./games.js";
import type { Platform } from "./platform.js";
import { Rules } from "./rules.js";

export interface LoadOptions {
  /** A module of Splendor, such as "orient", as the option `modules` or a view names it. */
  module?: string;
  /** Where this package's `dist` folder is served, if a bundler has left its files behind. */
  folder?: string | URL;
}

export async function loadOn(
  platform: Platform,
  game: string,
  { module = "", folder, ...others }: LoadOptions = {},
): Promise<Engine> {
  refuseOthers(others, "module and folder");
  const { rules, network } = named("module", module, named("game", game, filesOfGames()));
  const base = folder
    ? new URL(String(folder).replace(/\/?$/, "/"), globalThis.location?.href)
    : undefined;
  const placed = (file: URL) => (base ? new URL(file.pathname.replace(/.*\//, ""), base) : file);
  const files = { rules: placed(rules), network: network && placed(network) };
  return new Engine(await Rules.load(files, platform, base), game, module);
}

function named<T>(kind: string, name: string, all: Record<string, T>): T {
  if (Object.hasOwn(all, name)) return all[name] as T;
  const names = Object.keys(all).filter(Boolean).join(", ");
  const known = names ? `the ${kind}s are ${names}` : `this game has none`;
  throw invalidSetup(`unknown ${kind} ${JSON.stringify(name)}; ${known}`);
}
