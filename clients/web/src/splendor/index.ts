import type { Catalogue } from "croupier-client";
import type { GameRenderer } from "../game";
import { present, t, ungrouped } from "../language";
import type { ExampleOpening } from "../server";
import { Adviser } from "./adviser/page";
import { Board } from "./board";
import { Emblem } from "./emblem";
import { SplendorEdition } from "./edition";
import { COLOURS, tallied, type TokenColour } from "./gems";
import { guide, lessons } from "./lessons";
import { describeMove } from "./moves";
import { narrate } from "./narrate";
import { Rules } from "./rules";

const MODULES: Record<string, string> = {
  cities: t("splendor-cities-title"),
  trading_posts: t("splendor-posts-title"),
  strongholds: t("splendor-strongholds-title"),
  orient: t("splendor-orient-title"),
};
const FIRST_EDITION = 2014;

/** Gem names in the server's messages that differ from the field names of `Gems`. */
const SPELLINGS: Record<string, TokenColour> = { "gold card": "goldCards", grey: "gold" };

function parameter(kind: string, value: string, catalogue: Catalogue): string | undefined {
  const edition = new SplendorEdition(catalogue);
  const gems = present(
    value.split(",").map((gem) => SPELLINGS[gem] ?? COLOURS.find((it) => it === gem)),
  );
  switch (kind) {
    case "card":
      return edition.cardName(edition.card(Number(value)));
    case "gem":
      return gems[0] && edition.gem(gems[0]);
    case "gems":
      return edition.gemsInWords(tallied(gems));
  }
}

function terms({ view, catalogue }: ExampleOpening): string[] {
  if (view.table.case !== "splendor") return [];
  const { module, target, takeFewer, maxRounds, edition } = view.table.value;
  const box = ungrouped(edition || FIRST_EDITION);
  return present([
    !new SplendorEdition(catalogue).isMarvel && t("edition-of", { box }),
    MODULES[module],
    target ? t("splendor-terms-target", { target }) : t("splendor-terms-city"),
    takeFewer && t("splendor-terms-take-fewer"),
    t("splendor-terms-rounds", { count: maxRounds }),
  ]);
}

export const splendor: GameRenderer = {
  Board,
  Rules,
  Emblem,
  companion: { path: "advice", title: t("adviser-title"), Page: Adviser },
  narrate,
  describe: (move, { catalogue }) => describeMove(move, new SplendorEdition(catalogue)),
  parameter,
  terms,
  lessons,
  guide,
  choice: (_, name) => MODULES[name] ?? name,
};
