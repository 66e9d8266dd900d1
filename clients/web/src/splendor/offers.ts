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
export const deckSource = (level: number, orient: boolean): string =>
  `${orient ? "orient" : "deck"} ${level}`;

/** The moves that are made on a noble or a city itself. */
export const TILE_MOVES = ["noble", "reserveNoble", "city"] as const;

/** The card that one picks to reach this move. */
export function cardOf(offer: Offer): number | undefined {
  switch (offer.case) {
    case "buy":
      return offer.value.card;
    case "stronghold":
      return offer.value.toCard;
    case "reserveCard":
    case "evict":
    case "freeCard":
      return offer.value;
  }
}

/** The card or deck that one picks to reach this move. */
export function sourceOf(offer: Offer): string | undefined {
  if (offer.case === "reserveDeck") return deckSource(offer.value, false);
  if (offer.case === "reserveOrientDeck") return deckSource(offer.value, true);
  const card = cardOf(offer);
  return card === undefined ? undefined : cardSource(card);
}

export const countOf = (tokens: Colour[], colour: Colour): number =>
  tokens.filter((token) => token === colour).length;

export const contains = (take: Gems, tokens: Colour[]): boolean =>
  COLOURS.every((colour) => take[colour] >= countOf(tokens, colour));

export const isExactly = (take: Gems, tokens: Colour[]): boolean =>
  COLOURS.every((colour) => take[colour] === countOf(tokens, colour));
