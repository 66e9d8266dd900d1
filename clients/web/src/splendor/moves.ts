/** Legal moves in words, with the price or gain that the server lists. */
import { OrientPower, type LegalMove } from "croupier-client";
import { isolated, num, words } from "../language";
import type { SplendorEdition } from "./edition";
import { colourOf, counted } from "./gems";
import { offerOf } from "./offers";

/** Describes a move as a complete instruction, for a hint or a review. */
export function describeMove(legal: LegalMove, edition: SplendorEdition): string {
  const offer = offerOf(legal);
  const card = (id: number) => edition.theCard(id);
  const gem = (value: number) => edition.say.gems[colourOf(value)];
  const gold = edition.amount("gold", legal.gain);
  const gain = legal.gain ? words(`, and get ${gold}`, ` و گرفتن ${gold}`) : "";
  switch (offer?.case) {
    case "take":
      return `${words("Take", "برداشتن")} ${edition.gemsInWords(offer.value)}`;
    case "buy": {
      const [what, { payment }] = [card(offer.value.card), offer.value];
      if (isPaidWithCards(offer.value.card, edition)) {
        return words(`Buy ${what} with cards`, `خرید ${what} با کارت`);
      }
      if (!counted(payment).length) return words(`Buy ${what} for nothing`, `خرید رایگان ${what}`);
      const price = edition.gemsInWords(payment);
      return words(`Buy ${what} for ${price}`, `خرید ${what} با ${price}`);
    }
    case "reserveCard":
      return `${words("Reserve", "رزرو")} ${card(offer.value)}${gain}`;
    case "reserveDeck":
    case "reserveOrientDeck": {
      const [level, isOrient] = [num(offer.value), offer.case === "reserveOrientDeck"];
      return words(
        `Reserve the top card of the level ${level} ${isOrient ? "Orient deck" : "deck"}${gain}`,
        `رزرو کارت روی دستهٔ ${isOrient ? "مشرق " : ""}سطح ${level}${gain}`,
      );
    }
    case "returnToken":
      return `${words("Return", "پس دادن")} ${edition.amount(colourOf(offer.value), 1)}`;
    case "noble":
    case "reserveNoble": {
      const noble = edition.noble(offer.value);
      const name = noble?.name && isolated(edition.nameOf(noble));
      const what =
        name || words("the ", "") + edition.say.noble(edition.gemsInWords(noble?.demand));
      return `${offer.case === "noble" ? words("Choose", "انتخاب") : words("Set aside", "رزرو")} ${what}`;
    }
    case "city": {
      const city = edition.components.cities.find(({ id }) => id === offer.value);
      const demand = city && edition.cityDemand(city);
      return words(`Take the city asking for ${demand}`, `گرفتن شهر خواهان ${demand}`);
    }
    case "stronghold": {
      const [from, to] = [card(offer.value.fromCard), card(offer.value.toCard)];
      return offer.value.fromCard
        ? words(`Move a stronghold from ${from} to ${to}`, `بردن دژ از ${from} به ${to}`)
        : words(`Place a stronghold on ${to}`, `گذاشتن دژ بر ${to}`);
    }
    case "evict":
      return `${words("Send home a stronghold from", "بازگرداندن دژ از")} ${card(offer.value)}`;
    case "colour":
      return `${words("Make the joker's colour", "رنگ جوکر:")} ${gem(offer.value)}`;
    case "freeCard":
      return words(`Take ${card(offer.value)} for nothing`, `برداشتن رایگان ${card(offer.value)}`);
    case "discard":
      return `${words("Pay with", "پرداخت با")} ${card(offer.value)}`;
    default:
      return words("Pass", "گذشتن");
  }
}

export const isPaidWithCards = (card: number, edition: SplendorEdition): boolean =>
  edition.card(card)?.power === OrientPower.PAID_WITH_CARDS;
