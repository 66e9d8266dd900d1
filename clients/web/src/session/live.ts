import { timestampMs } from "@bufbuild/protobuf/wkt";
import { reasonOf, type Catalogue, type Session, type Update } from "croupier-client";
import { useEffect, useState } from "preact/hooks";
import { gameFor } from "../games";
import { client } from "../server";
import { GameLog, type GameLogEntry } from "./game-log";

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
  /** If a bot played the viewer's latest turn after a time-out, the log's lines for that turn. */
  timeOut?: string[];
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
 * Keeps a session up to date. Each round shows a snapshot, and then watches from the session's
 * start, which fills in the log. A new round starts if the server has lost steps.
 */
async function follow(
  sessionId: string,
  token: string | undefined,
  signal: AbortSignal,
  show: (live: LiveSession) => void,
): Promise<void> {
  const { catalogue } = await client.sessions.getSession({ sessionId }, { signal });
  if (catalogue) gameFor(catalogue); // Refuses a game that this page cannot draw.
  while (catalogue && !signal.aborted) {
    const { update, seat } = await client.sessions.getView({ sessionId, token }, { signal });
    if (!update?.session) return;
    const log = new GameLog(catalogue);
    let [session, skew, hasLostSteps] = [update.session, skewOf(update), false];
    const redraw = (update: Update) =>
      show({
        session,
        catalogue,
        update,
        seat,
        token,
        log: log.entries,
        timeOut: log.timeOuts.get(seat ?? -1),
        skew,
      });
    redraw(update);

    const onRestart = () => (hasLostSteps = true);
    const options = { token, after: 0, untilRematch: true, onRestart, signal };
    for await (const step of client.watch(sessionId, options)) {
      if (hasLostSteps) break;
      log.append(step);
      if (step.sequence < update.sequence) continue;
      [session, skew] = [step.session ?? session, Math.min(skew, skewOf(step))];
      redraw(step);
    }
    if (!hasLostSteps) return;
  }
}
