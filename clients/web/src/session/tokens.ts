/** How a seat's token reaches this browser: copied to a rematch, or taken from a link. */
import { reasonOf, SessionStatus, type Session } from "croupier-client";
import { isolated, t } from "../language";
import { dropToken, keep, keptOf, keptSessions } from "../memory";
import { namesOf } from "../names";
import { hashOf, linkTo } from "../route";
import { client } from "../server";
import { TranslatedError } from "../translated-error";

/** How many of the latest games are asked whether they have a rematch. */
export const RECENT_GAMES = 10;

/**
 * Updates a session's stored entry, and copies its tokens to its rematch unless that has tokens
 * already.
 */
export function remember({ id, status, rematchId }: Session): void {
  const { seat, owner, isOver = false, passedOnTo } = keptOf(id);
  if (!seat && !owner) return;
  if (isOver !== (status === SessionStatus.FINISHED)) keep(id, { isOver: !isOver });
  // If the host closes a rematch's table, the next rematch has a new id.
  if (!rematchId || passedOnTo === rematchId) return;
  const next = keptOf(rematchId);
  keep(rematchId, { seat: next.seat ?? seat, owner: next.owner ?? owner });
  keep(id, { passedOnTo: rematchId });
}

export const isRematch = (sessionId: string): boolean =>
  keptSessions().some((id) => keptOf(id).passedOnTo === sessionId);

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
    const unasked = recent.filter((id) => !asked.has(id));
    if (!unasked.length) return;
    unasked.forEach((id) => asked.add(id));
    await Promise.all(unasked.map(lookUp));
  }
}

/** A URL with tokens in it. Whoever opens the URL holds the seat, or is the host, or both. */
export const seatLink = (sessionId: string, tokens: { seat?: string; owner?: string }): string =>
  linkTo(hashOf(["session", sessionId], { seat: tokens.seat, owner: tokens.owner }));

/**
 * Finds this browser's tokens for a session, and stores any tokens that came in the URL. The server
 * checks each first, as a link may have been cut short.
 */
export async function claim(sessionId: string, query: URLSearchParams): Promise<void> {
  await seekRematch(sessionId);
  try {
    await claimSeat(sessionId, query.get("seat"));
    await claimOwner(sessionId, query.get("owner"));
  } catch (error) {
    throw reasonOf(error) === "TOKEN_WRONG" ? new TranslatedError(t("seats-bad-link")) : error;
  }
}

async function claimOwner(sessionId: string, ownerToken: string | null): Promise<void> {
  if (!ownerToken || ownerToken === keptOf(sessionId).owner) return;
  await client.sessions.getSession({ sessionId, ownerToken });
  keep(sessionId, { owner: ownerToken });
}

async function claimSeat(sessionId: string, token: string | null): Promise<void> {
  if (!token || token === keptOf(sessionId).seat) return;
  const { seat } = await client.sessions.getView({ sessionId, token });
  const held = keptOf(sessionId).seat ? await lookUp(sessionId) : undefined;
  if (held?.seat !== undefined && held.seat !== seat) {
    const who = isolated(namesOf(held.session)[held.seat]);
    throw new TranslatedError(t("seats-already-held", { who }));
  }
  keep(sessionId, { seat: token });
}
