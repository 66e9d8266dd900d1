/** How a seat's token reaches this browser: copied to a rematch, or taken from a link. */
import { reasonOf, SessionStatus, type Session } from "croupier-client";
import { isolated, words } from "../language";
import { dropToken, keep, keptOf, keptSessions } from "../memory";
import { namesOf } from "../names";
import { TranslatedError } from "../problems";
import { hashOf, linkTo } from "../route";
import { client } from "../server";

const RECENT_GAMES = 10;

/**
 * Updates a session's stored entry, and copies its tokens to its rematch unless that has tokens
 * already.
 */
export function remember({ id, status, rematchId }: Session): void {
  const { seat, owner, isOver = false, isPassedOn } = keptOf(id);
  if (!seat && !owner) return;
  if (isOver !== (status === SessionStatus.FINISHED)) keep(id, { isOver: !isOver });
  if (!rematchId || isPassedOn) return;
  const next = keptOf(rematchId);
  keep(rematchId, { seat: next.seat ?? seat, owner: next.owner ?? owner });
  keep(id, { isPassedOn: true });
}

export interface SessionWithSeat {
  session: Session;
  seat?: number;
}

/**
 * Fetches the current state of a stored session, and forgets its tokens if they are no longer
 * valid.
 */
export async function lookUp(sessionId: string): Promise<SessionWithSeat | undefined> {
  const token = keptOf(sessionId).seat;
  try {
    const { update, seat } = await client.sessions.getView({ sessionId, token });
    if (update?.session) remember(update.session);
    return update?.session && { session: update.session, seat };
  } catch (error) {
    const reason = reasonOf(error);
    if (reason === "TOKEN_WRONG") dropToken(sessionId, token);
    if (reason === "SESSION_NOT_FOUND") keep(sessionId, { seat: undefined, owner: undefined });
  }
}

/**
 * Checks whether an unknown session is the rematch of a stored session that ended while no tab was
 * watching. If so, the old session's tokens are copied to it.
 */
async function seekRematch(sessionId: string): Promise<void> {
  const asked = new Set<string>();
  while (!keptSessions().includes(sessionId)) {
    const recent = keptSessions().slice(0, RECENT_GAMES);
    const unasked = recent.filter((id) => !asked.has(id) && !keptOf(id).isPassedOn);
    if (!unasked.length) return;
    unasked.forEach((id) => asked.add(id));
    await Promise.all(unasked.map(lookUp));
  }
}

/** A URL with tokens in it. Whoever opens the URL holds the seat, or is the host, or both. */
export const seatLink = (sessionId: string, tokens: { seat?: string; owner?: string }): string =>
  linkTo(hashOf(["session", sessionId], { seat: tokens.seat, owner: tokens.owner }));

/** Finds this browser's tokens for a session, and stores any tokens that came in the URL. */
export async function claim(sessionId: string, query: URLSearchParams): Promise<void> {
  await seekRematch(sessionId);
  const [token, owner] = [query.get("seat"), query.get("owner")];
  if (owner && !keptOf(sessionId).owner) keep(sessionId, { owner });
  if (!token || token === keptOf(sessionId).seat) return;
  const { seat } = await client.sessions.getView({ sessionId, token });
  const held = keptOf(sessionId).seat ? await lookUp(sessionId) : undefined;
  if (held?.seat !== undefined && held.seat !== seat) {
    const who = isolated(namesOf(held.session)[held.seat]);
    throw new TranslatedError(
      words(
        `This browser already plays as ${who}. Open the other seat's link in another browser.`,
        `این مرورگر از پیش با نام ${who} بازی می‌کند. پیوند صندلی دیگر را در مرورگر دیگری باز کنید.`,
      ),
    );
  }
  keep(sessionId, { seat: token });
}
