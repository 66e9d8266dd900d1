import type { Client as ServiceClient } from "@connectrpc/connect";
import type { SessionChange, SiteService } from "./gen/croupier/v1/site_service_pb.js";
import type { Patience } from "./retries.js";
import { untilSilent } from "./streams.js";

export interface FeedOptions {
  /** A change's cursor; without one, the feed starts with the oldest change that is kept. */
  after?: string;
  /** Ends the feed, without an error. */
  signal?: AbortSignal;
}

/** Each change once and in order, across any number of broken streams. */
export async function* feed(
  sites: ServiceClient<typeof SiteService>,
  patience: Patience,
  { after, signal }: FeedOptions,
): AsyncGenerator<SessionChange> {
  let since: number | undefined;
  while (!signal?.aborted) {
    try {
      const open = (signal: AbortSignal) => sites.watchChanges({ after }, { signal });
      for await (const { changes } of untilSilent(open, signal)) {
        since = undefined;
        patience.noteAnswer();
        for (const change of changes) {
          after = change.cursor;
          yield change;
        }
      }
    } catch (error) {
      if (signal?.aborted) return;
      since = await patience.backOff(error, since);
    }
  }
}
