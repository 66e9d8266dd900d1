/** Moves in words, with the price or gain that the server lists. */
import type {
  Catalogue,
  LegalMove,
  SevenWondersCatalogue,
  SevenWondersMove,
} from "croupier-client";
import type { GameContext } from "../game";
import { isolated, listed, num, words } from "../language";
import { boardName } from "./names";
import { cardsOf, namesOf } from "./pieces";
import { say } from "./words";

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
  const paid = (coins: number | undefined, who: string) =>
    coins && say.paidTo(say.coins(num(coins)), who);
  const next = (side: NeighbourSide) => isolated(names[neighbour(seat, side, names.length)]);
  const payment = paymentOf(kind);
  return listed([
    paid(bank, say.bank),
    paid(payment?.left, next("left")),
    paid(payment?.right, next("right")),
  ]);
}

/** Describes a move as an instruction, leaving out its price. */
export function deedInWords(kind: WondersMoveKind | undefined, catalogue: Catalogue): string {
  const card = cardNameOf(kind, catalogue);
  switch (kind?.case) {
    case "build":
      return words(`Build ${card}`, `ساختن ${card}`);
    case "stage":
      return words(`Build a wonder stage with ${card}`, `ساخت مرحلهٔ بنا با ${card}`);
    case "discard":
      return words(`Discard ${card}`, `دور انداختن ${card}`);
    case "freeBuild":
      return words(
        `Build ${card} with your wonder's free build`,
        `ساختن ${card} با ساخت رایگان بنا`,
      );
    case "revive":
      return words(`Build ${card} from the discard pile`, `ساختن ${card} از دورریخته‌ها`);
    case "board":
      return words(`Choose ${boardName(kind.value)}`, `انتخاب ${boardName(kind.value)}`);
    default:
      return words("Take nothing from the discard pile", "برنداشتن از دورریخته‌ها");
  }
}

export function describe(
  legal: LegalMove,
  { catalogue, names }: GameContext,
  seat: number,
): string {
  const offer = offerOf(legal);
  const [deed, gain] = [deedInWords(offer, catalogue), say.coins(num(legal.gain))];
  const payments = paymentsInWords(offer, toBank(legal), seat, names);
  if (legal.gain) return words(`${deed} for ${gain}`, `${deed} و گرفتن ${gain}`);
  return payments ? words(`${deed}, paying ${payments}`, `${deed} با پرداخت ${payments}`) : deed;
}
