import type { Client as ServiceClient } from "@connectrpc/connect";
import { reasonOf } from "./errors.js";
import type { Update } from "./gen/croupier/v1/session_pb.js";
import type { SessionService } from "./gen/croupier/v1/session_service_pb.js";
import type { RetryPolicy } from "./retries.js";
import { untilSilent } from "./streams.js";

export interface WatchOptions {
  /** A seat's token. Without a token, the watch shows a spectator's view. */
  token?: string;
  /** The sequence number to resume after. By default, the watch starts with a snapshot. */
  after?: number;
  /** Keeps watching after the game ends, until an update gives the id of the rematch. */
  untilRematch?: boolean;
  /** Aborting this signal ends the watch without an error. */
  signal?: AbortSignal;
  /** Called when the connection is lost, and when it is back. */
  onConnection?: (connected: boolean) => void;
  /** Called if the store has lost log entries, as in a failover. The next update is a snapshot. */
  onRestart?: () => void;
}

export interface SeatWatchOptions extends WatchOptions {
  /** Called at each heartbeat. If it returns true, the watch starts again from a snapshot. */
  isStale?: () => boolean;
}

/** Yields each update of a session once and in order, and reconnects when the stream breaks. */
export async function* watch(
  sessions: ServiceClient<typeof SessionService>,
  retries: RetryPolicy,
  sessionId: string,
  { token, after, untilRematch, signal, onConnection, onRestart, isStale }: SeatWatchOptions,
): AsyncGenerator<Update> {
  let isConnected = true;
  let stamps: bigint[] = [];
  const restart = () => {
    [after, stamps] = [undefined, []];
    onRestart?.();
  };
  const noteConnection = (connected: boolean) => {
    if (connected !== isConnected && !signal?.aborted) onConnection?.(connected);
    isConnected = connected;
  };
  async function* attempt() {
    const request = { sessionId, token, afterSequence: after, stamps, untilRematch };
    try {
      yield* untilSilent((signal) => sessions.watchSession(request, { signal }), signal);
    } catch (error) {
      noteConnection(false);
      if (reasonOf(error) === "HISTORY_LOST") restart();
      throw error;
    }
  }
  streams: for (;;) {
    for await (const { update, stamp } of retries.run(attempt, signal)) {
      noteConnection(true);
      if (update) {
        [after, stamps] = [update.sequence, [stamp]];
        yield update;
      } else if (isStale?.()) {
        restart();
        continue streams;
      }
    }
    return;
  }
}
