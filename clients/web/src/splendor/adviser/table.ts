/** What a user enters of a real table of Splendor, and the position that it stands for. */
import type { TokenColour, TokenCounts } from "../gems";

export const GAME = "splendor";
export const LEVELS = [3, 2, 1];
export const PLACES = 4;

/** A card by its id, a card that was reserved unseen, or a place whose deck has run out. */
export type EnteredCard = number | { deck: number } | "empty";

export interface EnteredSeat {
  name: string;
  prestige: number;
  tokens: TokenCounts;
  bonuses: TokenCounts;
  reserved: EnteredCard[];
}

export interface EnteredNoble {
  id: number;
  /** The seat that the noble has visited. */
  owner?: number;
}

/** Seats and nobles beyond the player count are kept, so that a slip in the count loses nothing. */
export interface EnteredTable {
  edition?: string;
  players: number;
  toMove: number;
  /** The face-up cards, by level from 1. A place that is still to be entered is null. */
  market: (EnteredCard | null)[][];
  nobles: (EnteredNoble | null)[];
  seats: EnteredSeat[];
}

export const emptyTable = (players: number, most: number): EnteredTable => ({
  players,
  toMove: 0,
  market: LEVELS.map(() => Array<null>(PLACES).fill(null)),
  nobles: Array<null>(most + 1).fill(null),
  seats: Array.from({ length: most }, () => ({
    name: "",
    prestige: 0,
    tokens: {},
    bonuses: {},
    reserved: [],
  })),
});

/** The part of an entry that is in play, given how many nobles the table has. */
export const inPlay = (table: EnteredTable, nobles: number): EnteredTable => ({
  ...table,
  toMove: Math.min(table.toMove, table.players - 1),
  nobles: table.nobles.slice(0, nobles),
  seats: table.seats.slice(0, table.players),
});

const LETTERS: Partial<Record<TokenColour, string>> = {
  white: "W",
  blue: "U",
  green: "G",
  red: "R",
  black: "K",
  gold: "Y",
};

const lettersOf = (gems: TokenCounts): string =>
  Object.entries(LETTERS)
    .map(([colour, letter]) => letter.repeat(gems[colour as TokenColour] ?? 0))
    .join("");

export function positionOf({ edition, toMove, market, nobles, seats }: EnteredTable): string {
  return JSON.stringify({
    game: GAME,
    options: { edition },
    to_move: toMove,
    market,
    nobles: nobles.map((noble) => noble?.id ?? null),
    seats: seats.map(({ tokens, bonuses, prestige, reserved }, seat) => ({
      tokens: lettersOf(tokens),
      bonuses: lettersOf(bonuses),
      prestige,
      reserved,
      nobles: nobles.flatMap((noble) => (noble?.owner === seat ? [noble.id] : [])),
    })),
  });
}
