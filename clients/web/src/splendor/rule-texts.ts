/** Chooses the explanation of a rule, for the board's help, the lessons and the rules page. */
import { OrientPower, TradingPostPower, type TradingPost } from "croupier-client";
import { enumName, t } from "../language";
import type { SplendorEdition } from "./edition";

/** How the game is won, under this table's options. */
export function goalOf(edition: SplendorEdition, target: number): string {
  if (edition.components.cities.length) return t("splendor-rule-city");
  return t(edition.isMarvel ? "splendor-rule-gauntlet" : "splendor-rule-target", { target });
}

export const powerName = (power: OrientPower): string =>
  power ? t(`splendor-power-${enumName(OrientPower, power)}`) : "";

export const powerRule = (power: OrientPower): string =>
  power ? t(`splendor-power-rule-${enumName(OrientPower, power)}`) : "";

export const postName = (power: TradingPostPower): string =>
  t(`splendor-post-${enumName(TradingPostPower, power)}`);

export const postRule = (power: TradingPostPower): string =>
  t(`splendor-post-rule-${enumName(TradingPostPower, power)}`);

export function postDemand({ demand, needsANoble }: TradingPost, edition: SplendorEdition): string {
  const bonuses = edition.gemsInWords(demand);
  return needsANoble ? t("splendor-posts-with-noble", { bonuses }) : bonuses;
}
