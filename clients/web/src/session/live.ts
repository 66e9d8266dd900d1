import { timestampMs } from "@bufbuild/protobuf/wkt";
import { reasonOf, type Catalogue, type Session, type Update } from "croupier-client";
import { useEffect, useState } from "preact/hooks";
import { client } from "../server";
import { GameLog, type GameLogEntry } from "./game-log";
import { TabStreamLimiter } from "./streams";

const ASK_EVERY_MS = 1000;

/** A session as this viewer sees it now. */
export interface LiveSession {
  session: Session;
  catalogue: Catalogue;
  update: Update;
  /**
   * The viewer's seat number, and the token that identified the seat; both undefined for a
   * spectator.
   */
  seat: number | undefined;
  token: string | undefined;
  log: GameLogEntry[];
  /** What to add to the server's time to get this device's, in milliseconds. */
  skew: number;
}

export function useLive(sessionId: string, token: string | undefined, onTokenDead: () => void) {
  const [state, setState] = useState<{ live?: LiveSession; error?: unknown }>({});
  useEffect(() => {
    const stop = new AbortController();
    const show = (live: LiveSession) => stop.signal.aborted || setState({ live });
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
  show: (live: LiveSession) => void,
): Promise<void> {
  let round = new AbortController();
  signal.addEventListener("abort", () => round.abort());
  const share = new TabStreamLimiter(() => round.abort(), signal);
  const { catalogue } = await client.sessions.getSession({ sessionId }, { signal });
  if (!catalogue) return;
  let log = new GameLog(catalogue);
  let shown: Update | undefined;
  const startAfresh = () => {
    [log, shown] = [new GameLog(catalogue), undefined];
    round.abort();
  };

  while (!signal.aborted && !log.session?.rematchId) {
    const { update, seat } = await client.sessions.getView({ sessionId, token }, { signal });
    if (!update?.session) return;
    if (log.isContradictedBy(update)) startAfresh();
    let [session, skew] = [update.session, skewOf(update)];
    const redraw = () =>
      shown && show({ session, catalogue, update: shown, seat, token, log: log.entries, skew });
    if (shown?.sequence !== update.sequence) {
      shown = update;
      redraw();
    }

    round = new AbortController();
    if (!signal.aborted && (share.mayStream || log.sequence < update.sequence)) {
      // The last known update is requested again, to check that the server has not lost it.
      const after = Math.max(log.sequence - 1, 0);
      const asked = { token, after, untilRematch: true, onRestart: startAfresh };
      for await (const step of client.watch(sessionId, { ...asked, signal: round.signal })) {
        if (log.isContradictedBy(step)) startAfresh();
        if (round.signal.aborted) break;
        log.append(step);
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
