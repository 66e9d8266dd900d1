import { timestampMs } from "@bufbuild/protobuf/wkt";
import { reasonOf, type Catalogue, type Session, type Update } from "croupier-client";
import { useEffect, useState } from "preact/hooks";
import { client } from "../server";
import { Story, type Entry } from "./story";
import { StreamShare } from "./streams";

const ASK_EVERY_MS = 1000;

/** A session as this viewer sees it now. */
export interface Live {
  session: Session;
  catalogue: Catalogue;
  update: Update;
  /**
   * The viewer's seat number, and the token that identified the seat; both undefined for a
   * spectator.
   */
  seat: number | undefined;
  token: string | undefined;
  log: Entry[];
  /** What to add to the server's time to get this device's, in milliseconds. */
  skew: number;
}

export function useLive(sessionId: string, token: string | undefined, onTokenDead: () => void) {
  const [state, setState] = useState<{ live?: Live; error?: unknown }>({});
  useEffect(() => {
    const stop = new AbortController();
    const show = (live: Live) => stop.signal.aborted || setState({ live });
    follow(sessionId, token, stop.signal, show)
      .catch((error: unknown) => {
        if (stop.signal.aborted) return;
        if (reasonOf(error) === "TOKEN_WRONG") onTokenDead();
        else setState({ error });
      })
      .finally(() => stop.abort());
    return () => stop.abort();
  }, [sessionId, token]);
  return state;
}

// Estimates the clock skew. Network delay can only enlarge the estimate, so the least one is kept.
const skewOf = ({ clockTime }: Update) => (clockTime ? Date.now() - timestampMs(clockTime) : 0);

/**
 * Keeps a session up to date. Each round fetches a snapshot and then the log entries up to it. A
 * tab that may keep a stream open goes on watching, and other tabs poll.
 */
async function follow(
  sessionId: string,
  token: string | undefined,
  signal: AbortSignal,
  show: (live: Live) => void,
): Promise<void> {
  let round = new AbortController();
  signal.addEventListener("abort", () => round.abort());
  const share = new StreamShare(() => round.abort(), signal);
  const { catalogue } = await client.sessions.getSession({ sessionId }, { signal });
  if (!catalogue) return;
  let story = new Story(catalogue);
  let shown: Update | undefined;
  const startAfresh = () => {
    [story, shown] = [new Story(catalogue), undefined];
    round.abort();
  };

  while (!signal.aborted && !story.session?.rematchId) {
    const { update, seat } = await client.sessions.getView({ sessionId, token }, { signal });
    if (!update?.session) return;
    if (story.isDeniedBy(update)) startAfresh();
    let [session, skew] = [update.session, skewOf(update)];
    const redraw = () =>
      shown && show({ session, catalogue, update: shown, seat, token, log: story.entries, skew });
    if (shown?.sequence !== update.sequence) {
      shown = update;
      redraw();
    }

    round = new AbortController();
    if (!signal.aborted && (share.mayStream || story.sequence < update.sequence)) {
      // The last known update is requested again, to check that the server has not lost it.
      const after = Math.max(story.sequence - 1, 0);
      const asked = { token, after, untilRematch: true, onRestart: startAfresh };
      for await (const step of client.watch(sessionId, { ...asked, signal: round.signal })) {
        if (story.isDeniedBy(step)) startAfresh();
        if (round.signal.aborted) break;
        story.tell(step);
        if (step.sequence < update.sequence) continue;
        [shown, session, skew] = [step, step.session ?? session, Math.min(skew, skewOf(step))];
        redraw();
        if (!share.mayStream) break;
      }
    }
    await pause(ASK_EVERY_MS, round.signal);
  }
}

function pause(ms: number, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", resolve);
  });
}
