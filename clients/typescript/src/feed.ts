import type { Client as ServiceClient } from "@connectrpc/connect";
import type { SessionChange, SiteService } from "./gen/croupier/v1/site_service_pb.js";
import type { RetryPolicy } from "./retries.js";
import { untilSilent } from "./streams.js";

export interface FeedOptions {
  /** The cursor to resume after. By default, the feed starts with the oldest change that is kept. */
  after?: string;
  /** Aborting this signal ends the feed without an error. */
  signal?: AbortSignal;
}

/** Yields each change to a site's sessions once and in order, and reconnects when it must. */
export async function* feed(
  sites: ServiceClient<typeof SiteService>,
  retries: RetryPolicy,
  { after, signal }: FeedOptions,
): AsyncGenerator<SessionChange> {
  const open = (signal: AbortSignal) => sites.watchChanges({ after }, { signal });
  while (!signal?.aborted) {
    for await (const { changes } of retries.run(() => untilSilent(open, signal), signal)) {
      for (const change of changes) {
        after = change.cursor;
        yield change;
      }
    }
  }
}
