import type { JsonObject } from "@bufbuild/protobuf";
import {
  Client,
  Code,
  ConnectError,
  type Catalogue,
  type GameInfo,
  type GetServerInfoResponse,
  type View,
} from "croupier-client";
import { useEffect, useState } from "preact/hooks";
import { findMessage } from "./language";

const CONNECTION = "croupier:connection";
let isReachable = true;

// The server's URL is relative to the page, so that the page also works behind a proxy's path
// prefix.
export const client = new Client(new URL(".", location.href).href, {
  // Calls are retried for an hour, as a player would rather wait through a long outage than reload.
  retrySeconds: 3600,
  onConnection: (connected) => {
    isReachable = connected;
    dispatchEvent(new Event(CONNECTION));
  },
});

export function useConnected(): boolean {
  const [connected, setConnected] = useState(isReachable);
  useEffect(() => {
    const hear = () => setConnected(isReachable);
    addEventListener(CONNECTION, hear);
    hear();
    return () => removeEventListener(CONNECTION, hear);
  }, []);
  return connected;
}

export interface ServerDescription {
  info: GetServerInfoResponse;
  games: GameInfo[];
}

export async function describeServer(): Promise<ServerDescription> {
  const [info, { games }] = await Promise.all([
    client.games.getServerInfo({}),
    client.games.listGames({}),
  ]);
  return { info, games };
}

/**
 * Gives `none` if the server hosts no competitions. Its own description cannot tell, as a proxy may
 * send these calls to a coordinator.
 */
export async function unlessNotHosted<T>(call: Promise<T>, none: T): Promise<T> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof ConnectError && error.code === Code.Unimplemented) return none;
    throw error;
  }
}

export const gameOf = (server: ServerDescription, game: string): GameInfo | undefined =>
  server.games.find(({ name }) => name === game);

export const titleOf = (server: ServerDescription, game: string): string =>
  findMessage(`game-${game}`) ?? gameOf(server, game)?.title ?? game;

/**
 * An example opening position for given options, used to show their components, prices and target.
 */
export interface ExampleOpening {
  view: View;
  catalogue: Catalogue;
}

export async function sampleOf(
  game: string,
  players: number,
  options: JsonObject = {},
): Promise<ExampleOpening | undefined> {
  const record = JSON.stringify({ format: 1, game, players, options, seed: 1 });
  const { update, catalogue } = await client.games.replayRecord({ record });
  return update?.view && catalogue && { view: update.view, catalogue };
}
