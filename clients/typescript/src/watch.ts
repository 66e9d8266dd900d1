import type { Client as ServiceClient } from "@connectrpc/connect";
import { reasonOf } from "./errors.js";
import type { Update } from "./gen/croupier/v1/session_pb.js";
import type { SessionService } from "./gen/croupier/v1/session_service_pb.js";
import type { Patience } from "./retries.js";
import { untilSilent } from "./streams.js";

export interface WatchOptions {
  /** A seat's token; without one, a spectator's view. */
  token?: string;
  /** Resumes after this sequence number; without one, a snapshot comes first. */
  after?: number;
  /** Goes on after the game's end, to the update that names its rematch. */
  untilRematch?: boolean;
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
  { token, after, untilRematch, signal, onConnection, onRestart, isStale }: SeatWatchOptions,
): AsyncGenerator<Update> {
  let since: number | undefined;
  let stamps: bigint[] = [];
  const restart = () => {
    [after, stamps] = [undefined, []];
    onRestart?.();
  };
  streams: while (!signal?.aborted) {
    try {
      const request = { sessionId, token, afterSequence: after, stamps, untilRematch };
      const open = (signal: AbortSignal) => sessions.watchSession(request, { signal });
      for await (const { update, stamp } of untilSilent(open, signal)) {
        if (since !== undefined) onConnection?.(true);
        since = undefined;
        patience.noteAnswer();
        if (update) {
          [after, stamps] = [update.sequence, [stamp]];
          yield update;
        } else if (isStale?.()) {
          restart();
          continue streams;
        }
      }
      return;
    } catch (error) {
      if (signal?.aborted) return;
      if (since === undefined) onConnection?.(false);
      since = await patience.backOff(error, since);
      if (reasonOf(error) === "HISTORY_LOST") restart();
    }
  }
}
