/** Where the files of one set of rules are. A game whose search rolls out has no network. */
export interface GameFiles {
  rules: URL;
  network?: URL;
}

/**
 * The files of each game, by the name of a module, which is "" for none. Each URL is written out, as
 * bundlers copy only the files that they can read off the source.
 */
export function filesOfGames(): Record<string, Record<string, GameFiles>> {
  const splendor = (rules: URL) => ({ rules, network: new URL("./splendor.nn", import.meta.url) });
  return {
    splendor: {
      "": splendor(new URL("./splendor.wasm", import.meta.url)),
      cities: splendor(new URL("./splendor-cities.wasm", import.meta.url)),
      trading_posts: splendor(new URL("./splendor-trading-posts.wasm", import.meta.url)),
      strongholds: splendor(new URL("./splendor-strongholds.wasm", import.meta.url)),
      orient: splendor(new URL("./splendor-orient.wasm", import.meta.url)),
    },
    "seven-wonders": {
      "": {
        rules: new URL("./seven-wonders.wasm", import.meta.url),
        network: new URL("./seven-wonders.nn", import.meta.url),
      },
    },
    "splendor-marvel": { "": splendor(new URL("./splendor-marvel.wasm", import.meta.url)) },
  };
}
