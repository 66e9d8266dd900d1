/** Where a review's record comes from, and its notes. */
import { Departure, type View } from "croupier-client";
import { uploadedRecord } from "../memory";
import { botName, distinct, namesOf, seatName, strengthOf } from "../names";
import { client } from "../server";

export interface Source {
  record: string;
  /** Known for a session, whose table called its seats by them. */
  names?: string[];
  /** Names the game if the server stores it. It then analyses the game with no API key. */
  stored?: { sessionId: string } | { tournamentId: string; tournamentGame: number };
}

/** A finished session, a tournament's game, or with no id the uploaded record. */
export async function loadRecord(id?: string, game?: string): Promise<Source> {
  if (!id) return { record: uploadedRecord.get() };
  if (game) {
    const asked = { tournamentId: id, game: Number(game) };
    const { record } = await client.tournaments.getTournamentGame(asked);
    return { record, stored: { tournamentId: id, tournamentGame: asked.game } };
  }
  const { session } = await client.sessions.getSession({ sessionId: id });
  const { record } = await client.sessions.getRecord({ sessionId: id, withNotes: true });
  return { record, names: session && namesOf(session), stored: { sessionId: id } };
}

export interface Fault {
  seat: number;
  cause: string;
  detail?: unknown;
}

interface Notes {
  names?: unknown;
  faults?: unknown;
  moves?: unknown;
}

const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const isFault = (each: unknown): each is Fault =>
  typeof (each as Fault | null)?.seat === "number" && typeof (each as Fault).cause === "string";

/** The notes of a record that the server has read. One of another shape is no note. */
export function notesOf({ record, names: known }: Source, players: number) {
  const notes = JSON.parse(record.trim()) as Notes;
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
  return {
    names: known ?? distinct(Array.from({ length: players }, (_, seat) => nameOf(seat))),
    faults: list(notes.faults).filter(isFault),
    departuresIn: ({ scores, conceded, result }: View): Departure[] =>
      scores.map((_, seat) => {
        if (!conceded.includes(seat)) return Departure.UNSPECIFIED;
        if (timedOut.some((it) => it?.seat === seat)) return Departure.TIMED_OUT;
        return result?.forfeited.includes(seat) ? Departure.FORFEITED : Departure.RESIGNED;
      }),
  };
}
