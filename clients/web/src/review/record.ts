/** Loads the game record for a review, and reads its annotations, such as names and faults. */
import { Departure, type View } from "croupier-client";
import { uploadedRecord } from "../memory";
import { botName, distinct, namesOf, seatName, strengthOf } from "../names";
import type { PageRoute } from "../route";
import { client, type ServerDescription } from "../server";

export interface LoadedRecord {
  record: string;
  /**
   * The seats' display names, if the record is a session's, so that the review uses the same names.
   */
  names?: string[];
  /**
   * The game's id, if the server stores the game. The server analyses a stored game with no API
   * key.
   */
  stored?:
    | { sessionId: string }
    | { ladderId: string; ladderGame: bigint }
    | { tournamentId: string; tournamentGame: number };
}

/**
 * Loads the record of a finished session, or of a tournament's or a ladder's game; with no id, the
 * uploaded record.
 */
export async function loadRecord(
  server: ServerDescription,
  route: PageRoute,
): Promise<LoadedRecord> {
  const [page, id, game] = route.parts;
  if (!id) return { record: uploadedRecord.get() };
  // Behind the chart's routes, the server that analyses is not the one that stores competitions.
  const ifHosted = (stored: LoadedRecord["stored"]) =>
    server.info.hostsTournaments ? stored : undefined;
  if (game && page === "ladders") {
    const { record } = await client.ladders.getLadderGame({ ladderId: id, game: BigInt(game) });
    return { record, stored: ifHosted({ ladderId: id, ladderGame: BigInt(game) }) };
  }
  if (game) {
    const asked = { tournamentId: id, game: Number(game) };
    const { record } = await client.tournaments.getTournamentGame(asked);
    return { record, stored: ifHosted({ tournamentId: id, tournamentGame: asked.game }) };
  }
  const { session } = await client.sessions.getSession({ sessionId: id });
  const { record } = await client.sessions.getRecord({ sessionId: id, withNotes: true });
  return { record, names: session && namesOf(session), stored: { sessionId: id } };
}

export interface RecordedBotFault {
  seat: number;
  cause: string;
  detail?: unknown;
}

interface RecordAnnotations {
  names?: unknown;
  faults?: unknown;
  moves?: unknown;
}

const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const isFault = (each: unknown): each is RecordedBotFault =>
  typeof (each as RecordedBotFault | null)?.seat === "number" &&
  typeof (each as RecordedBotFault).cause === "string";

/**
 * Reads a record's annotations. The server does not validate them, so malformed ones are ignored.
 */
export function notesOf({ record, names: known }: LoadedRecord, players: number) {
  const notes = JSON.parse(record.trim()) as RecordAnnotations;
  const moves = list(notes.moves) as ({ seat?: unknown; move?: unknown; by?: unknown } | null)[];
  const nameOf = (seat: number) => {
    const name = list(notes.names)[seat];
    if (typeof name !== "string" || !name) return seatName(seat);
    const isSessionsBot =
      strengthOf(name) && moves.some((it) => it?.seat === seat && it.by === "bot");
    return isSessionsBot ? botName(seat) : name;
  };
  const timedOut = moves.filter(
    (it) => String(it?.move).startsWith("forfeit") && it?.by === "clock",
  );
  const names = known ?? distinct(Array.from({ length: players }, (_, seat) => nameOf(seat)));
  const gaveUp = new Set<unknown>();
  const byStandIn = moves.map((it) => {
    const isBotSeat = names[Number(it?.seat)] === botName(Number(it?.seat));
    const isBots = it?.by === "clock" || it?.by === "bot" || gaveUp.has(it?.seat);
    if (/^(resign|forfeit)/.test(String(it?.move))) gaveUp.add(it?.seat);
    return isBots && !isBotSeat;
  });
  return {
    names,
    /** Whether a bot made the move with this number, from 1, in a player's place. */
    isByStandIn: (number: number): boolean => byStandIn[number - 1] ?? false,
    /** The number of a seat's latest move among the first `count`; 0 if it has made none. */
    latestMove: (seat: number, count: number): number =>
      moves.slice(0, count).findLastIndex((it) => it?.seat === seat) + 1,
    faults: list(notes.faults).filter(isFault),
    departuresIn: ({ scores, conceded, result }: View): Departure[] =>
      scores.map((_, seat) => {
        if (!conceded.includes(seat)) return Departure.UNSPECIFIED;
        if (timedOut.some((it) => it?.seat === seat)) return Departure.TIMED_OUT;
        return result?.forfeited.includes(seat) ? Departure.FORFEITED : Departure.RESIGNED;
      }),
  };
}
