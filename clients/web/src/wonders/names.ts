/** The names of the boards, colours and counts of 7 Wonders. */
import { CardColour, SevenWondersPhase, type SevenWondersView } from "croupier-client";
import { componentName, enumName, oneOf, t } from "../language";

/** A board's name, such as "Gizah A", in the page's language. */
export const boardName = (name: string): string => name.split(" ").map(componentName).join(" ");

/** Names a kind of card, as in "brown or grey card". */
export const cardKind = (...colours: CardColour[]): string =>
  t("wonders-card-of-colour", {
    colour: oneOf(colours.map((colour) => t(`wonders-colour-${enumName(CardColour, colour)}`))),
  });

/** Names the turn. An age's extra decisions are no turn of their own, though the view counts them. */
export function turnInWords({ phase, turn }: SevenWondersView): string {
  if (phase === SevenWondersPhase.REVIVE) return t("wonders-turn-revive");
  return phase === SevenWondersPhase.SEVENTH_CARD
    ? t("wonders-turn-seventh-card")
    : t("wonders-turn", { turn });
}

export const coinsInWords = (count: number): string => t("wonders-coins", { count });

export const pointsInWords = (count: number): string => t("wonders-points", { count });

export const CATEGORIES = [
  "military",
  "treasury",
  "wonder",
  "civilian",
  "commerce",
  "guilds",
  "science",
] as const;
export type ScoreCategory = (typeof CATEGORIES)[number];
