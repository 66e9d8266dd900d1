/** The help text for each piece on a 7 Wonders table: what the piece is and what it does. */
import type {
  SevenWondersBoard,
  SevenWondersEffect,
  SevenWondersView_Prices,
} from "croupier-client";
import type { PieceHelp } from "../tray";
import { componentName, isolated, listed, num, signed, t } from "../language";
import type { WondersBoardState } from "./choosing";
import { effectsInWords, goodsInWords } from "./effects";
import { ruleOfEffect } from "./rule-texts";
import { boardName, cardKind, CATEGORIES, coinsInWords, pointsInWords, turnInWords } from "./names";
import { cardsOf, chainsOf, costInWords } from "./pieces";

const effectLines = (effects: SevenWondersEffect[]) => [
  t("sentence", { text: effectsInWords(effects) }),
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
        title: t("wonders-help-card", {
          name: componentName(card.name),
          kind: cardKind(card.colour),
        }),
        lines: [
          effects,
          t("wonders-help-cost", { cost: costInWords(card) }),
          before && t("wonders-help-free-with", { before }),
          after && t("wonders-help-leads-to", { after }),
          ...meaning,
        ],
      };
    }
    case "stage": {
      const place = Number(second);
      const stage = wonder?.stages[place];
      if (!wonder || !stage) return;
      const state =
        place < (city?.stages ?? 0)
          ? t("wonders-built")
          : t("wonders-costs", { cost: goodsInWords(stage.cost) });
      return {
        title: t("wonders-help-stage", { board: boardName(wonder.name), stage: place + 1, state }),
        lines: [...effectLines(stage.effects), t("wonders-rule-stages")],
      };
    }
    case "wonder":
    case "board":
      return wonder && explainWonder(wonder);
    case "coins":
      return {
        title: t("of-player", { who, what: coinsInWords(city?.coins ?? 0) }),
        lines: [
          city?.prices && pricesInWords(city.prices),
          t("wonders-rule-coins"),
          t("wonders-rule-trade"),
        ],
      };
    case "shields": {
      const tokens = city?.conflictTokens.map((token) => isolated(signed(token)));
      return {
        title: t("of-player", { who, what: t("wonders-shields", { count: city?.shields ?? 0 }) }),
        lines: [
          tokens?.length && t("wonders-help-conflicts", { tokens: listed(tokens) }),
          t("wonders-rule-shields"),
        ],
      };
    }
    case "points": {
      const parts = CATEGORIES.map((name) =>
        t("wonders-help-category", {
          category: t(`wonders-category-${name}`),
          points: isolated(num(city?.score?.[name] ?? 0)),
        }),
      );
      return {
        title: t("of-player", { who, what: pointsInWords(board.view.scores[id] ?? 0) }),
        lines: [
          t("sentence", { text: listed(parts) }),
          t("wonders-rule-goal"),
          t("wonders-rule-science"),
        ],
      };
    }
    case "age":
      return {
        title: listed([t("wonders-age", { age: table.age }), turnInWords(table)]),
        lines: [t("wonders-rule-turn"), t("wonders-rule-goal")],
      };
    case "discards":
      return {
        title: t("wonders-pile-size", { count: table.pileSize }),
        lines: [t("wonders-rule-pile")],
      };
  }
}

function explainWonder({ name, makes, stages }: SevenWondersBoard): PieceHelp {
  const powers = stages
    .flatMap(({ effects }) => effects)
    .filter(({ kind }) => kind.case === "power");
  return {
    title: boardName(name),
    lines: [
      t("wonders-help-makes", { goods: goodsInWords(makes) }),
      ...stages.map(({ cost, effects }, at) =>
        t("wonders-help-stage-summary", {
          stage: at + 1,
          cost: goodsInWords(cost),
          effects: effectsInWords(effects),
        }),
      ),
      ...new Set(powers.map(ruleOfEffect)),
    ],
  };
}

function pricesInWords(prices: SevenWondersView_Prices): string {
  const [rawLeft, rawRight] = [num(prices.rawLeft), num(prices.rawRight)];
  const [madeLeft, madeRight] = [num(prices.manufacturedLeft), num(prices.manufacturedRight)];
  return t("wonders-help-prices", { rawLeft, rawRight, madeLeft, madeRight });
}
