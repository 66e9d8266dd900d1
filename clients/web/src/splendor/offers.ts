import type { Gems, LegalMove, SplendorMove } from "croupier-client";
import type { BoardProps } from "../game";
import { colourOf, COLOURS, tallied, type Colour } from "./gems";

/** A listed move, or one of its other payments. */
export type Offer = SplendorMove["kind"] & { legal: LegalMove };

/** Toward a move, or just to read about. */
export interface Picked {
  tokens?: Colour[];
  /** A piece's id: its kind and what tells it from the others, such as "card 17". */
  piece?: string;
}

/** A board with its viewer's decision. */
export interface Choosing {
  board: BoardProps;
  offers: Offer[];
  picked: Picked;
  pick: (picked?: Picked) => void;
}

export const offerOf = (legal: LegalMove): Offer | undefined =>
  legal.move?.game.case === "splendor" ? { ...legal.move.game.value.kind, legal } : undefined;

export const offersOf = (moves: LegalMove[]): Offer[] =>
  moves.flatMap((move) => [move, ...move.otherPayments]).flatMap((legal) => offerOf(legal) ?? []);

/** The id of the piece that one picks to reach this move. Tokens to take are picked one by one. */
export function pieceOf(offer: Offer): string | undefined {
  switch (offer.case) {
    case "buy":
      return `card ${offer.value.card}`;
    case "stronghold":
      return `card ${offer.value.toCard}`;
    case "reserveCard":
    case "evict":
    case "freeCard":
    case "discard":
      return `card ${offer.value}`;
    case "reserveDeck":
      return `deck ${offer.value}`;
    case "reserveOrientDeck":
      return `orient ${offer.value}`;
    case "noble":
    case "reserveNoble":
      return `noble ${offer.value}`;
    case "city":
      return `city ${offer.value}`;
    case "returnToken":
      return `return ${colourOf(offer.value)}`;
    case "colour":
      return `colour ${colourOf(offer.value)}`;
    case "passTurn":
      return "pass";
  }
}

export const contains = (take: Gems, tokens: Colour[]): boolean =>
  COLOURS.every((colour) => take[colour] >= (tallied(tokens)[colour] ?? 0));

export const isExactly = (take: Gems, tokens: Colour[]): boolean =>
  COLOURS.every((colour) => take[colour] === (tallied(tokens)[colour] ?? 0));
