/** Legal moves in words, with the price or gain that the server lists. */
import { OrientPower, type LegalMove } from "croupier-client";
import { isolated, t } from "../language";
import type { SplendorEdition } from "./edition";
import { colourOf, counted } from "./gems";
import { offerOf } from "./offers";

/** Describes a move as a complete instruction, for a hint or a review. */
export function describeMove(legal: LegalMove, edition: SplendorEdition): string {
  const offer = offerOf(legal);
  const card = (id: number) => edition.cardName(edition.card(id));
  const reward = { gain: legal.gain, gold: edition.amount("gold", legal.gain) };
  switch (offer?.case) {
    case "take":
      return t("splendor-move-take", { tokens: edition.gemsInWords(offer.value) });
    case "buy": {
      const [what, { payment }] = [card(offer.value.card), offer.value];
      if (isPaidWithCards(offer.value.card, edition))
        return t("splendor-move-buy-with-cards", { what });
      if (!counted(payment).length) return t("splendor-move-buy-free", { what });
      return t("splendor-move-buy", { what, price: edition.gemsInWords(payment) });
    }
    case "reserveCard":
      return t("splendor-move-reserve", { what: card(offer.value), ...reward });
    case "reserveDeck":
      return t("splendor-move-reserve-deck", { level: offer.value, ...reward });
    case "reserveOrientDeck":
      return t("splendor-move-reserve-orient-deck", { level: offer.value, ...reward });
    case "returnToken":
      return t("splendor-move-return", { tokens: edition.amount(colourOf(offer.value), 1) });
    case "noble":
    case "reserveNoble": {
      const noble = edition.noble(offer.value);
      const verb = offer.case === "noble" ? "choose" : "set-aside";
      return noble?.name
        ? t(`splendor-move-${verb}-named`, { name: isolated(edition.nameOf(noble)) })
        : t(`splendor-move-${verb}`, { noble: edition.nobleKind(noble) });
    }
    case "city": {
      const city = edition.components.cities.find(({ id }) => id === offer.value);
      return t("splendor-move-city", { demand: city ? edition.cityDemand(city) : "" });
    }
    case "stronghold": {
      const [from, to] = [card(offer.value.fromCard), card(offer.value.toCard)];
      return offer.value.fromCard
        ? t("splendor-move-move-stronghold", { from, to })
        : t("splendor-move-place-stronghold", { to });
    }
    case "evict":
    case "freeCard":
    case "discard":
      return t(`splendor-move-${offer.case}`, { what: card(offer.value) });
    case "colour":
      return t("splendor-move-colour", { gem: edition.gem(colourOf(offer.value)) });
    default:
      return t("splendor-move-pass");
  }
}

export const isPaidWithCards = (card: number, edition: SplendorEdition): boolean =>
  edition.card(card)?.power === OrientPower.PAID_WITH_CARDS;
