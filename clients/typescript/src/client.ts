import { createClient, type Client as ServiceClient, type Transport } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { feed, type FeedOptions } from "./feed.js";
import { GameService } from "./gen/croupier/v1/game_service_pb.js";
import { LadderService } from "./gen/croupier/v1/ladder_service_pb.js";
import type { Update } from "./gen/croupier/v1/session_pb.js";
import { SessionService } from "./gen/croupier/v1/session_service_pb.js";
import { SiteService, type SessionChange } from "./gen/croupier/v1/site_service_pb.js";
import { TournamentService } from "./gen/croupier/v1/tournament_service_pb.js";
import { RetryPolicy, retrying } from "./retries.js";
import { Seat } from "./seat.js";
import { sharingSocket } from "./socket-transport.js";
import { watch, type WatchOptions } from "./watch.js";

export interface ClientOptions {
  apiKey?: string;
  /** How long a failing call or watch is tried again; 60 by default. */
  retrySeconds?: number;
  /** Called when a call or a stream finds the server out of reach, and when it answers again. */
  onConnection?: (connected: boolean) => void;
}

// Connect asks for `redirect: "error"`, with which Node 20 ignores an abort that comes after a
// garbage collection, and the stream stays open. "manual" follows no redirect either.
const abortableFetch: typeof fetch = (url, init) => fetch(url, { ...init, redirect: "manual" });

/** A connection to a Croupier server. A failed call rejects with a `ConnectError`. */
export class Client {
  readonly games: ServiceClient<typeof GameService>;
  readonly ladders: ServiceClient<typeof LadderService>;
  readonly sessions: ServiceClient<typeof SessionService>;
  readonly sites: ServiceClient<typeof SiteService>;
  readonly tournaments: ServiceClient<typeof TournamentService>;
  private readonly retries: RetryPolicy;

  /** `server` is the URL of the server's HTTP port, or any Connect transport, which gets no WebSocket. */
  constructor(server: string | Transport, options: ClientOptions = {}) {
    const { apiKey, retrySeconds = 60, onConnection } = options;
    const inner =
      typeof server === "string"
        ? sharingSocket(
            createConnectTransport({
              baseUrl: server,
              useBinaryFormat: true,
              fetch: abortableFetch,
            }),
            server,
          )
        : server;
    this.retries = new RetryPolicy(retrySeconds * 1000, onConnection);
    const transport = retrying(inner, this.retries, apiKey);
    this.games = createClient(GameService, transport);
    this.ladders = createClient(LadderService, transport);
    this.sessions = createClient(SessionService, transport);
    this.sites = createClient(SiteService, transport);
    this.tournaments = createClient(TournamentService, transport);
  }

  /** Takes `seat`, the seat reserved for `token` or `playerId`, or else the lowest open seat. */
  async join(
    sessionId: string,
    choice: { seat?: number; name?: string; token?: string; playerId?: string } = {},
  ): Promise<Seat> {
    const { seat, token } = await this.sessions.joinSession({ sessionId, ...choice });
    return new Seat(this, sessionId, seat, token);
  }

  /** Takes up the seat that a token holds. */
  async resume(sessionId: string, token: string): Promise<Seat> {
    const { seat } = await this.sessions.getView({ sessionId, token });
    if (seat === undefined) throw new Error("resuming a seat takes its token");
    return new Seat(this, sessionId, seat, token);
  }

  /** The changes to the sessions of the key's site, without end. A broken stream is resumed. */
  feed(options: FeedOptions = {}): AsyncGenerator<SessionChange> {
    // A cursor passed as a bare string would be ignored, and every old change would come again.
    if (typeof options !== "object") throw new TypeError("give the cursor as { after }");
    return feed(this.sites, this.retries, options);
  }

  /** The session's updates until its game ends. A broken stream is resumed. */
  watch(sessionId: string, options: WatchOptions = {}): AsyncGenerator<Update> {
    return watch(this.sessions, this.retries, sessionId, options);
  }
}
