/** The data kept in the browser's storage, so that a reload loses nothing. All tabs share it. */
import { useEffect, useState } from "preact/hooks";

const PREFIX = "croupier.session.";
const CHANGED = "croupier:kept";

/** What the browser's local storage holds for one session. */
export interface RememberedSession {
  /** `seat` is the player's token, and `owner` is the host's token. */
  seat?: string;
  owner?: string;
  /** When this entry was first stored, in milliseconds since the epoch. */
  since?: number;
  isOver?: boolean;
  /** The id of the rematch to which this session's tokens have been copied. */
  passedOnTo?: string;
  /** In a guided game, the decision at which each lesson was given. */
  lessons?: Record<string, number>;
  /** In a guided game, the goal of the advice at the latest decisions, by decision. */
  goals?: Record<number, number | undefined>;
}

export function keptOf(sessionId: string): RememberedSession {
  return JSON.parse(localStorage.getItem(PREFIX + sessionId) ?? "{}") as RememberedSession;
}

/** Updates a session's entry in local storage, and deletes an entry that has no token left. */
export function keep(sessionId: string, changes: RememberedSession): void {
  const kept = { since: Date.now(), ...keptOf(sessionId), ...changes };
  if (kept.seat || kept.owner) localStorage.setItem(PREFIX + sessionId, JSON.stringify(kept));
  else localStorage.removeItem(PREFIX + sessionId);
  dispatchEvent(new Event(CHANGED));
}

/**
 * Forgets a seat token that the server refused, unless another tab has stored a new token
 * meanwhile.
 */
export function dropToken(sessionId: string, dead: string | undefined): void {
  if (keptOf(sessionId).seat === dead) keep(sessionId, { seat: undefined });
}

/** Returns a session's stored entry, and renders again when this tab or another changes it. */
export function useKept(sessionId: string): RememberedSession {
  const [, redraw] = useState({});
  useEffect(() => {
    const stop = new AbortController();
    for (const event of ["storage", CHANGED]) {
      addEventListener(event, () => redraw({}), { signal: stop.signal });
    }
    redraw({});
    return () => stop.abort();
  }, []);
  return keptOf(sessionId);
}

/** The ids of the sessions that this browser has a token for, newest first. */
export function keptSessions(): string[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .map((id) => ({ id, since: keptOf(id).since ?? 0 }))
    .sort((a, b) => b.since - a.since)
    .map(({ id }) => id);
}

const slot = (storage: Storage, key: string) => ({
  get: () => storage.getItem(`croupier.${key}`) ?? "",
  set: (text: string) => storage.setItem(`croupier.${key}`, text),
});

export const playerName = slot(localStorage, "name");
export const apiKey = slot(sessionStorage, "key");
export const uploadedRecord = slot(sessionStorage, "record");
export const turnAlerts = slot(localStorage, "alerts");

/** State that outlives the tab, for what a user has typed in. */
export function useStored<T>(key: string, initial: T): [T, (value: T) => void] {
  const stored = slot(localStorage, key);
  const read = () => (JSON.parse(stored.get() || "null") as T | null) ?? initial;
  const [value, setValue] = useState(read);
  // Another tab's change is taken up, or this tab's next change would overwrite it.
  useEffect(() => {
    const reread = () => setValue(read());
    addEventListener("storage", reread);
    return () => removeEventListener("storage", reread);
  }, []);
  const store = (changed: T) => {
    stored.set(JSON.stringify(changed));
    setValue(changed);
  };
  return [value, store];
}
