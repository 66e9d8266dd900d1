import type { Catalogue } from "croupier-client";
import type { GameRenderer } from "../game";
import { componentName, findMessage, present, t, ungrouped } from "../language";
import type { ExampleOpening } from "../server";
import { Board } from "./board";
import { Calculator } from "./calculator/page";
import { goodsInWords } from "./effects";
import { Emblem } from "./emblem";
import { lessons } from "./lessons";
import { boxOf, describe } from "./moves";
import { boardName, coinsInWords } from "./names";
import { narrate } from "./narrate";
import { Rules } from "./rules";

const FIRST_EDITION = 2010;
const CHOICES: Record<string, string> = {
  official: t("wonders-choice-official"),
  house: t("wonders-choice-house"),
  random: t("wonders-choice-random"),
};

function parameter(kind: string, value: string): string | undefined {
  const units = value.split(",");
  switch (kind) {
    case "building":
      return value === "stage" ? t("wonders-next-stage") : componentName(value);
    case "card":
      return componentName(value);
    case "board":
      return boardName(value);
    case "resource":
      return findMessage(`wonders-good-${value}`);
    case "resources":
      return goodsInWords(
        Object.fromEntries(units.map((good) => [good, units.filter((it) => it === good).length])),
      );
  }
}

function terms({ view }: ExampleOpening): string[] {
  if (view.table.case !== "sevenWonders") return [];
  const { edition, houseRules, cities } = view.table.value;
  const box = ungrouped(edition || FIRST_EDITION);
  const { rawLeft = 0, manufacturedLeft = 0 } = cities[0]?.prices ?? {};
  const [raw, made] = [coinsInWords(rawLeft), coinsInWords(manufacturedLeft)];
  return present([
    t("edition-of", { box }),
    houseRules && CHOICES.house,
    t("wonders-terms-raw", { raw }),
    t("wonders-terms-manufactured", { made }),
    !cities[0]?.board && t("wonders-terms-choose-boards"),
  ]);
}

function choice(_: string, name: string, catalogue: Catalogue): string | undefined {
  const isInBox = boxOf(catalogue)?.boards.some((board) => ` ${board.name}`.endsWith(` ${name}`));
  return CHOICES[name] ?? (isInBox ? boardName(name) : undefined);
}

export const wonders: GameRenderer = {
  Board,
  Rules,
  Emblem,
  companion: { path: "score", title: t("calculator-title"), Page: Calculator },
  narrate,
  describe,
  parameter,
  terms,
  lessons,
  choice,
};
