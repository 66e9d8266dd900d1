import type { Catalogue } from "croupier-client";
import type { GameRenderer } from "../game";
import { num, present, words, year } from "../language";
import type { ExampleOpening } from "../server";
import { Board } from "./board";
import { SplendorEdition } from "./edition";
import { COLOURS, tallied, type TokenColour } from "./gems";
import { lessons } from "./lessons";
import { cities, orient, posts, strongholds } from "./modules/words";
import { describeMove } from "./moves";
import { narrate } from "./narrate";
import { Rules } from "./rules";

const MODULES: Record<string, string> = {
  cities: cities.title,
  trading_posts: posts.title,
  strongholds: strongholds.title,
  orient: orient.title,
};
const FIRST_EDITION = 2014;

/** Gem names in the server's messages that differ from the field names of `Gems`. */
const SPELLINGS: Record<string, TokenColour> = { "gold card": "goldCards", grey: "gold" };

function parameter(name: string, value: string, catalogue?: Catalogue): string | undefined {
  const edition = new SplendorEdition(catalogue);
  if (name === "card" || name === "other") return edition.theCard(Number(value));
  if (!["colour", "gold", "missing", "due", "paid"].includes(name) || /^\d+$/.test(value)) return;
  const gems = present(
    value.split(",").map((gem) => SPELLINGS[gem] ?? COLOURS.find((it) => it === gem)),
  );
  const [gem] = gems;
  return gem && (name === "colour" || name === "gold")
    ? edition.say.gems[gem]
    : edition.gemsInWords(tallied(gems));
}

function terms({ view, catalogue }: ExampleOpening): string[] {
  if (view.table.case !== "splendor") return [];
  const { module, target, takeFewer, maxRounds, edition } = view.table.value;
  const box = year(edition || FIRST_EDITION);
  return present([
    !new SplendorEdition(catalogue).isMarvel && words(`Edition of ${box}`, `نسخهٔ ${box}`),
    MODULES[module],
    target
      ? words(`Playing to ${target}`, `بازی تا ${num(target)} امتیاز`)
      : words("Playing for a city", "بازی تا گرفتن یک شهر"),
    takeFewer && words("One or two colours may be taken", "برداشتن یک یا دو رنگ آزاد است"),
    words(`At most ${maxRounds} rounds`, `حداکثر ${num(maxRounds)} دور`),
  ]);
}

export const splendor: GameRenderer = {
  Board,
  Rules,
  narrate,
  describe: (move, { catalogue }) => describeMove(move, new SplendorEdition(catalogue)),
  parameter,
  terms,
  lessons,
  choice: (_, name) => MODULES[name] ?? name,
};
