/** Moves in words, with the price or gain that the server lists. */
import type {
  Catalogue,
  LegalMove,
  SevenWondersCatalogue,
  SevenWondersMove,
} from "croupier-client";
import type { GameContext } from "../game";
import { isolated, listed, t } from "../language";
import { boardName, coinsInWords } from "./names";
import { cardsOf, namesOf } from "./pieces";

export type WondersMoveKind = SevenWondersMove["kind"];
export type WondersLegalMove = WondersMoveKind & { legal: LegalMove };
export type NeighbourSide = "left" | "right";

export const boxOf = (catalogue?: Catalogue): SevenWondersCatalogue | undefined =>
  catalogue?.game.case === "sevenWonders" ? catalogue.game.value : undefined;

export const offerOf = (legal: LegalMove): WondersLegalMove | undefined =>
  legal.move?.game.case === "sevenWonders" ? { ...legal.move.game.value.kind, legal } : undefined;

/** The id of the card that a move plays, or 0. */
export function cardOf(kind?: WondersMoveKind): number {
  if (kind?.case === "build" || kind?.case === "stage") return kind.value.card;
  return typeof kind?.value === "number" ? kind.value : 0;
}

/** The name of the card that a move plays; empty if the card is hidden from the viewer. */
export function cardNameOf(kind: WondersMoveKind | undefined, catalogue: Catalogue): string {
  const box = boxOf(catalogue);
  return (box && namesOf(cardsOf(box, [cardOf(kind)]))[0]) ?? "";
}

export const paymentOf = (kind?: WondersMoveKind) =>
  kind?.case === "build" || kind?.case === "stage" ? kind.value.payment : undefined;

export const toBank = ({ cost }: LegalMove): number =>
  cost?.amounts.find(({ unit }) => unit === "bank")?.count ?? 0;

/**
 * The seat on the given side. In a view, a seat's left neighbour has the next higher seat number.
 */
export const neighbour = (seat: number, side: NeighbourSide, players: number): number =>
  (seat + (side === "left" ? 1 : players - 1)) % players;

/**
 * Describes a move's payments, as in "1 coin to the bank, 2 coins to North"; empty if it is free.
 */
export function paymentsInWords(
  kind: WondersMoveKind | undefined,
  bank: number,
  seat: number,
  names: string[],
): string {
  const payment = paymentOf(kind);
  const paidTo = (side: NeighbourSide) =>
    payment?.[side] &&
    t("wonders-paid-to", {
      coins: coinsInWords(payment[side]),
      who: isolated(names[neighbour(seat, side, names.length)]),
    });
  return listed([
    bank && t("wonders-paid-to-bank", { coins: coinsInWords(bank) }),
    paidTo("left"),
    paidTo("right"),
  ]);
}

/** Describes a move as an instruction. `legal` adds what the bank takes or gives. */
export function moveInWords(
  kind: WondersMoveKind | undefined,
  { catalogue, names }: GameContext,
  seat: number,
  legal?: LegalMove,
): string {
  const card = cardNameOf(kind, catalogue);
  const payments = paymentsInWords(kind, legal ? toBank(legal) : 0, seat, names);
  switch (kind?.case) {
    case "build":
    case "stage":
      return t(`wonders-move-${kind.case}`, { card, payments, price: payments ? "paid" : "free" });
    case "discard":
      return legal
        ? t("wonders-move-discard-for", { card, gain: coinsInWords(legal.gain) })
        : t("wonders-move-discard", { card });
    case "freeBuild":
    case "revive":
      return t(`wonders-move-${kind.case}`, { card });
    case "board":
      return t("wonders-move-board", { board: boardName(kind.value) });
    default:
      return t("wonders-move-pass");
  }
}

export const describe = (legal: LegalMove, context: GameContext, seat: number): string =>
  moveInWords(offerOf(legal), context, seat, legal);
