import type { Client as ServiceClient } from "@connectrpc/connect";
import type { ChangeKind, SessionChange, SiteService } from "./gen/croupier/v1/site_service_pb.js";
import type { RetryPolicy } from "./retries.js";
import { untilSilent } from "./streams.js";

export interface FeedOptions {
  /** The cursor to resume after. By default, the feed starts with the oldest change that is kept. */
  after?: string;
  /** If given, only changes that have one of these kinds. */
  kinds?: ChangeKind[];
  /** Only changes to sessions that have all these labels, and deletions. */
  labels?: Record<string, string>;
  /** Aborting this signal ends the feed without an error. */
  signal?: AbortSignal;
}

/** Yields each change to a site's sessions once and in order, and reconnects when it must. */
export async function* feed(
  sites: ServiceClient<typeof SiteService>,
  retries: RetryPolicy,
  { after, kinds, labels, signal }: FeedOptions,
): AsyncGenerator<SessionChange> {
  const open = (signal: AbortSignal) => sites.watchChanges({ after, kinds, labels }, { signal });
  while (!signal?.aborted) {
    for await (const part of retries.run(() => untilSilent(open, signal), signal)) {
      yield* part.changes;
      after = part.cursor || (part.changes.at(-1)?.cursor ?? after);
    }
  }
}
