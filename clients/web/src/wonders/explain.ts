/** The help text for each piece on a 7 Wonders table: what the piece is and what it does. */
import type {
  SevenWondersBoard,
  SevenWondersEffect,
  SevenWondersView_Prices,
} from "croupier-client";
import type { PieceHelp } from "../board-controls";
import { isolated, listed, num, words } from "../language";
import type { WondersBoardState } from "./choosing";
import { effectsInWords, goodsInWords } from "./effects";
import { ruleTexts, ruleOfEffect } from "./rule-texts";
import { boardName, cardName } from "./names";
import { cardsOf, chainsOf, costInWords } from "./pieces";
import { say } from "./words";

const effectLines = (effects: SevenWondersEffect[]) => [
  `${effectsInWords(effects)}.`,
  ...new Set(effects.map(ruleOfEffect)),
];

/** Explains the piece with this id, such as "card 17 2" (the hand's third card) or "stage 0 1". */
export function explain(
  piece: string,
  { board, table, box }: WondersBoardState,
): PieceHelp | undefined {
  const [kind, first = "", second = ""] = piece.split(" ");
  const id = Number(first);
  const [who, city] = [isolated(board.names[id]), table.cities[id]];
  const wonder = box.boards.find(({ name }) => name === (city?.board ?? `${first} ${second}`));
  switch (kind) {
    case "card":
    case "pile":
    case "built": {
      const [card] = cardsOf(box, [id]);
      if (!card) return;
      const { before, after } = chainsOf({ card, box });
      const [effects, ...meaning] = effectLines(card.effects);
      return {
        title: `${cardName(card.name)} (${say.cards(say.colours[card.colour - 1] ?? "")})`,
        lines: [
          effects,
          `${say.costs(costInWords(card))}.`,
          before &&
            words(
              `It is free for a city that has ${before}.`,
              `برای شهری که ${before} دارد رایگان است.`,
            ),
          after && words(`It makes ${after} free.`, `${after} را رایگان می‌کند.`),
          ...meaning,
        ],
      };
    }
    case "stage": {
      const place = Number(second);
      const stage = wonder?.stages[place];
      if (!wonder || !stage) return;
      const state = place < (city?.stages ?? 0) ? say.built : say.costs(goodsInWords(stage.cost));
      return {
        title: `${listed([boardName(wonder.name), say.stageNumber(num(place + 1))])} (${state})`,
        lines: [...effectLines(stage.effects), ruleTexts.stages],
      };
    }
    case "wonder":
    case "board":
      return wonder && explainWonder(wonder);
    case "coins":
      return {
        title: `${who}: ${say.coins(num(city?.coins ?? 0))}`,
        lines: [city?.prices && pricesInWords(city.prices), ruleTexts.coins, ruleTexts.trade],
      };
    case "shields": {
      const tokens = city?.conflictTokens.map((token) =>
        isolated(num(token, { signDisplay: "always" })),
      );
      return {
        title: `${who}: ${say.shields(num(city?.shields ?? 0))}`,
        lines: [tokens?.length && `${say.conflicts}: ${listed(tokens)}.`, ruleTexts.shields],
      };
    }
    case "points": {
      const parts = Object.entries(say.sheet).map(
        ([name, label]) =>
          `${label} ${isolated(num(city?.score?.[name as keyof typeof say.sheet] ?? 0))}`,
      );
      return {
        title: `${who}: ${say.points(num(board.view.scores[id] ?? 0))}`,
        lines: [`${listed(parts)}.`, ruleTexts.goal, ruleTexts.science],
      };
    }
    case "age":
      return {
        title: listed([say.age(num(table.age)), say.turn(num(table.turn))]),
        lines: [ruleTexts.turn, ruleTexts.goal],
      };
    case "discards":
      return { title: `${say.pile}: ${num(table.pileSize)}`, lines: [ruleTexts.pile] };
  }
}

function explainWonder({ name, makes, stages }: SevenWondersBoard): PieceHelp {
  const powers = stages
    .flatMap(({ effects }) => effects)
    .filter(({ kind }) => kind.case === "power");
  return {
    title: boardName(name),
    lines: [
      `${say.makes(goodsInWords(makes))}.`,
      ...stages.map(
        ({ cost, effects }, at) =>
          `${say.stageNumber(num(at + 1))} (${goodsInWords(cost)}): ${effectsInWords(effects)}.`,
      ),
      ...new Set(powers.map(ruleOfEffect)),
    ],
  };
}

function pricesInWords(prices: SevenWondersView_Prices): string {
  const [rawLeft, rawRight] = [num(prices.rawLeft), num(prices.rawRight)];
  const [madeLeft, madeRight] = [num(prices.manufacturedLeft), num(prices.manufacturedRight)];
  return words(
    `For a raw good this city pays ${rawLeft} to the left or ${rawRight} to the right, and for a manufactured one ${madeLeft} or ${madeRight}.`,
    `این شهر برای هر مادهٔ خام ${rawLeft} سکه به چپ یا ${rawRight} سکه به راست می‌دهد، و برای هر کالای ساخته ${madeLeft} یا ${madeRight} سکه.`,
  );
}
