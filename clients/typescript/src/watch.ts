import type { Client as ServiceClient } from "@connectrpc/connect";
import { reasonOf } from "./errors.js";
import type { Update } from "./gen/croupier/v1/session_pb.js";
import type { SessionService } from "./gen/croupier/v1/session_service_pb.js";
import type { Patience } from "./retries.js";

// A stream that misses three heartbeats is dead.
const SILENCE_MS = 16_000;

export interface WatchOptions {
  /** A seat's token; without one, a spectator's view. */
  token?: string;
  /** Resumes after this sequence number; without one, a snapshot comes first. */
  after?: number;
  /** Ends the watch, without an error. */
  signal?: AbortSignal;
  /** Hears when the connection is lost, and when it is back. */
  onConnection?: (connected: boolean) => void;
  /** Hears that the store has lost steps, as in a failover. The next update is a snapshot. */
  onRestart?: () => void;
}

export interface SeatWatchOptions extends WatchOptions {
  /** Asked at each heartbeat. If true, the watch starts again from a snapshot. */
  isStale?: () => boolean;
}

/** Each update once and in order, across any number of broken streams. */
export async function* watch(
  sessions: ServiceClient<typeof SessionService>,
  patience: Patience,
  sessionId: string,
  { token, after, signal, onConnection, onRestart, isStale }: SeatWatchOptions,
): AsyncGenerator<Update> {
  let since: number | undefined;
  let stamps: bigint[] = [];
  const restart = () => {
    [after, stamps] = [undefined, []];
    onRestart?.();
  };
  streams: while (!signal?.aborted) {
    const stream = new AbortController();
    const cancel = () => stream.abort();
    signal?.addEventListener("abort", cancel);
    let silence = setTimeout(cancel, SILENCE_MS);
    try {
      const request = { sessionId, token, afterSequence: after, stamps };
      const responses = sessions.watchSession(request, { signal: stream.signal });
      for await (const { update, stamp } of responses) {
        clearTimeout(silence);
        if (since !== undefined) onConnection?.(true);
        since = undefined;
        patience.hasAnswered = true;
        if (update) {
          [after, stamps] = [update.sequence, [stamp]];
          yield update;
        } else if (isStale?.()) {
          restart();
          continue streams;
        }
        silence = setTimeout(cancel, SILENCE_MS);
      }
      return;
    } catch (error) {
      if (signal?.aborted) return;
      if (since === undefined) onConnection?.(false);
      since = await patience.backOff(error, since);
      if (reasonOf(error) === "HISTORY_LOST") restart();
    } finally {
      clearTimeout(silence);
      signal?.removeEventListener("abort", cancel);
      cancel();
    }
  }
}
