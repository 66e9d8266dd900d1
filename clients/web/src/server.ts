import { Client, type GameInfo, type GetServerInfoResponse } from "croupier-client";
import { w } from "./words";

/** Relative, so that the table also works behind a proxy's path prefix. */
export const baseUrl = new URL(".", location.href).href;
// A player would rather wait through a long outage than reload.
export const client = new Client(baseUrl, { retrySeconds: 3600 });

export interface Server {
  info: GetServerInfoResponse;
  games: GameInfo[];
}

export async function describeServer(): Promise<Server> {
  const [info, { games }] = await Promise.all([
    client.games.getServerInfo({}),
    client.games.listGames({}),
  ]);
  return { info, games };
}

export function titleOf(server: Server, game: string): string {
  return w.titles[game] ?? server.games.find(({ name }) => name === game)?.title ?? game;
}
