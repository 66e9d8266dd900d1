import type { Gems, LegalMove, SplendorMove } from "croupier-client";
import type { BoardProps } from "../game";
import { colourOf, COLOURS, tallied, type TokenColour } from "./gems";

/**
 * A legal Splendor move, unpacked by kind. Each alternative payment counts as a move of its own.
 */
export type SplendorLegalMove = SplendorMove["kind"] & { legal: LegalMove };

/** What the viewer has selected on the board, to make a move with or just to read about. */
export interface SplendorSelection {
  tokens?: TokenColour[];
  /** The selected piece's id: its kind and then its number or colour, such as "card 17". */
  piece?: string;
}

/** What the Splendor board's components share: the legal moves and the viewer's selection. */
export interface SplendorBoardState {
  board: BoardProps;
  offers: SplendorLegalMove[];
  picked: SplendorSelection;
  pick: (picked?: SplendorSelection) => void;
}

export const offerOf = (legal: LegalMove): SplendorLegalMove | undefined =>
  legal.move?.game.case === "splendor" ? { ...legal.move.game.value.kind, legal } : undefined;

export const offersOf = (moves: LegalMove[]): SplendorLegalMove[] =>
  moves.flatMap((move) => [move, ...move.otherPayments]).flatMap((legal) => offerOf(legal) ?? []);

/**
 * The id of the piece to select for this move; undefined for taking tokens, which are selected
 * singly.
 */
export function pieceOf(offer: SplendorLegalMove): string | undefined {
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

export const contains = (take: Gems, tokens: TokenColour[]): boolean =>
  COLOURS.every((colour) => take[colour] >= (tallied(tokens)[colour] ?? 0));

export const isExactly = (take: Gems, tokens: TokenColour[]): boolean =>
  COLOURS.every((colour) => take[colour] === (tallied(tokens)[colour] ?? 0));
