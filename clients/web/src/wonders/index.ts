import type { Catalogue } from "croupier-client";
import type { GameRenderer } from "../game";
import { listed, num, present, words, year } from "../language";
import type { ExampleOpening } from "../server";
import { Board } from "./board";
import { lessons } from "./lessons";
import { boxOf, describe } from "./moves";
import { boardName, cardName } from "./names";
import { narrate } from "./narrate";
import { Rules } from "./rules";
import { say } from "./words";

const FIRST_EDITION = 2010;
const CHOICES: Record<string, string> = {
  official: words("Official", "رسمی"),
  house: words("House rules", "قوانین خانگی"),
  random: words("By chance", "تصادفی"),
};

function parameter(name: string, value: string): string | undefined {
  const good = (each: string) => say.goods[each as keyof typeof say.goods] ?? each;
  const units = value.split(",");
  const counted = (each: string) =>
    `${num(units.filter((unit) => unit === each).length)} ${good(each)}`;
  switch (name) {
    case "building":
      return value === "stage" ? words("the next stage", "مرحلهٔ بعدی بنا") : cardName(value);
    case "card":
      return cardName(value);
    case "board":
    case "twin":
      return boardName(value);
    case "resource":
      return good(value);
    case "goods":
      return listed([...new Set(units)].map(counted));
  }
}

function terms({ view }: ExampleOpening): string[] {
  if (view.table.case !== "sevenWonders") return [];
  const { edition, houseRules, cities } = view.table.value;
  const box = year(edition || FIRST_EDITION);
  const { rawLeft = 0, manufacturedLeft = 0 } = cities[0]?.prices ?? {};
  const [raw, made] = [say.coins(num(rawLeft)), say.coins(num(manufacturedLeft))];
  return present([
    words(`Edition of ${box}`, `نسخهٔ ${box}`),
    houseRules && CHOICES.house,
    words(`Raw goods: ${raw}`, `مادهٔ خام: ${raw}`),
    words(`Manufactured goods: ${made}`, `کالای ساخته: ${made}`),
    !cities[0]?.board && words("Players choose their boards", "بازیکنان صفحه‌شان را برمی‌گزینند"),
  ]);
}

function choice(_: string, name: string, catalogue: Catalogue): string | undefined {
  const isInBox = boxOf(catalogue)?.boards.some((board) => ` ${board.name}`.endsWith(` ${name}`));
  return CHOICES[name] ?? (isInBox ? boardName(name) : undefined);
}

export const wonders: GameRenderer = {
  Board,
  Rules,
  narrate,
  describe,
  parameter,
  terms,
  lessons,
  choice,
};
