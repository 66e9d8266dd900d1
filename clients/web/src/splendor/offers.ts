import type { Gems, LegalMove, SplendorMove } from "croupier-client";
import type { BoardProps } from "../board";
import { COLOURS, type Colour } from "./gems";

/** A listed move, or one of its other payments. */
export type Offer = SplendorMove["kind"] & { text: string };

/** Toward a move: some tokens, or the card or deck that `sourceOf` names. */
export interface Picked {
  tokens?: Colour[];
  source?: string;
}

/** A board with its viewer's decision. */
export interface Choosing {
  board: BoardProps;
  offers: Offer[];
  picked: Picked;
  pick: (picked?: Picked) => void;
}

export function offersOf(moves: LegalMove[]): Offer[] {
  return moves
    .flatMap((move) => [move, ...move.otherPayments])
    .flatMap(({ text, move }) =>
      move?.game.case === "splendor" ? [{ ...move.game.value.kind, text }] : [],
    );
}

export const cardSource = (id: number): string => `card ${id}`;
export const deckSource = (level: number): string => `deck ${level}`;

/** The card or deck that one picks to reach this move. */
export function sourceOf(offer: Offer): string | undefined {
  if (offer.case === "buy") return cardSource(offer.value.card);
  if (offer.case === "reserveCard") return cardSource(offer.value);
  if (offer.case === "reserveDeck") return deckSource(offer.value);
}

export const countOf = (tokens: Colour[], colour: Colour): number =>
  tokens.filter((token) => token === colour).length;

export const contains = (take: Gems, tokens: Colour[]): boolean =>
  COLOURS.every((colour) => take[colour] >= countOf(tokens, colour));

export const isExactly = (take: Gems, tokens: Colour[]): boolean =>
  COLOURS.every((colour) => take[colour] === countOf(tokens, colour));
