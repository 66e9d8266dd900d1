import { reasonOf, type Catalogue, type Session, type Update } from "croupier-client";
import { useEffect, useState } from "preact/hooks";
import { narrate } from "../games";
import { client } from "../server";
import { namesOf } from "./names";

const LOG_LINES = 80;
const STEPS_RECALLED = 30;

/** A session as this viewer sees it now. */
export interface Live {
  session: Session;
  catalogue: Catalogue;
  update: Update;
  /** When `update` came, by `performance.now`. */
  receivedAt: number;
  seat: number | undefined;
  log: string[];
  connected: boolean;
}

export function useLive(sessionId: string, token: string | undefined, onTokenDead: () => void) {
  const [state, setState] = useState<{ live?: Live; error?: unknown }>({});
  useEffect(() => {
    const stop = new AbortController();
    const show = (live: Live) => stop.signal.aborted || setState({ live });
    follow(sessionId, token, stop.signal, show).catch((error: unknown) => {
      if (stop.signal.aborted) return;
      if (reasonOf(error) === "TOKEN_WRONG") onTokenDead();
      else setState({ error });
    });
    return () => stop.abort();
  }, [sessionId, token]);
  return state;
}

async function follow(
  sessionId: string,
  token: string | undefined,
  signal: AbortSignal,
  show: (live: Live) => void,
): Promise<void> {
  const [{ update, seat }, { catalogue }] = await Promise.all([
    client.sessions.getView({ sessionId, token }, { signal }),
    client.sessions.getSession({ sessionId }, { signal }),
  ]);
  if (!update?.session || !catalogue) return;
  let live: Live = {
    session: update.session,
    catalogue,
    update,
    receivedAt: performance.now(),
    seat,
    log: [],
    connected: true,
  };
  const change = (changes: Partial<Live>) => show((live = { ...live, ...changes }));
  change({});

  // The steps just before the snapshot only fill the log.
  const after = Math.max(update.sequence - STEPS_RECALLED, 0);
  const onConnection = (connected: boolean) => change({ connected });
  let shown = update.sequence;
  const onRestart = () => {
    shown = 0;
    change({ log: [] });
  };
  const steps = client.watch(sessionId, { token, after, signal, onConnection, onRestart });
  for await (const step of steps) {
    const isNew = step.sequence > shown;
    const session = (isNew && step.session) || live.session;
    const lines = step.events.flatMap((event) => narrate(event, namesOf(session), catalogue) ?? []);
    const log = [...live.log, ...lines].slice(-LOG_LINES);
    change(isNew ? { log, session, update: step, receivedAt: performance.now() } : { log });
  }
}
