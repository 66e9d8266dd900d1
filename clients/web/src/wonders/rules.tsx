import { CardColour, type SevenWondersCard } from "croupier-client";
import { Chapter } from "../chapter";
import { present, t } from "../language";
import type { ExampleOpening } from "../server";
import { MANUFACTURED, RAW } from "./effects";
import { Icon } from "./icons";
import { boxOf } from "./moves";
import { coinsInWords } from "./names";
import { Card, cardsOf, Wonder } from "./pieces";

export function Rules({ view, catalogue }: ExampleOpening) {
  const box = boxOf(catalogue);
  if (view.table.case !== "sevenWonders" || !box) return null;
  const { edition, houseRules, cities } = view.table.value;
  const shown = (cards: (SevenWondersCard | undefined)[]) =>
    present(cards).map((card) => <Card card={card} box={box} />);
  const ofColour = (colour: CardColour, count = 1) =>
    box.cards.filter((card) => card.colour === colour).slice(0, count);
  const named = (...names: string[]) =>
    names.map((name) => box.cards.find((card) => card.name === name));
  const chained = box.cards.find((card) => card.colour === CardColour.BLUE && card.freeWith.length);
  const wonder = box.boards.find(({ name }) => name.startsWith("Rhodos"));
  const { rawLeft = 0, manufacturedLeft = 0 } = cities[0]?.prices ?? {};
  const [raw, made] = [coinsInWords(rawLeft), coinsInWords(manufacturedLeft)];
  return (
    <>
      {edition > 0 && (
        <Chapter
          title={t("wonders-rules-second-edition-title")}
          paragraphs={[t("wonders-rules-second-edition")]}
        >
          {shown(named("Well", "Castrum", "Ludus", "Decorators Guild"))}
        </Chapter>
      )}
      <Chapter
        title={t("rules-aim")}
        paragraphs={[
          `${t("wonders-rules-setup")} ${t("wonders-rule-turn")}`,
          t("wonders-rules-passing"),
          t("wonders-rule-goal"),
        ]}
      />
      <Chapter
        title={t("wonders-rules-trade-title")}
        paragraphs={[
          `${t("wonders-rules-cards")} ${t("wonders-rule-goods")}`,
          `${t("wonders-rule-trade")} ${t("wonders-rules-prices", { raw, made })}`,
          houseRules && t("wonders-rules-house"),
          t("wonders-rules-production"),
          t("wonders-rule-coins"),
        ]}
      >
        {[...RAW, ...MANUFACTURED].map((good) => (
          <figure>
            <Icon name={good} />
            <figcaption>{t(`wonders-good-${good}`)}</figcaption>
          </figure>
        ))}
      </Chapter>
      <Chapter
        title={t("wonders-rules-blue-title")}
        paragraphs={[`${t("wonders-rules-blue")} ${t("wonders-rule-chains")}`]}
      >
        {shown([...cardsOf(box, chained?.freeWith ?? []), chained])}
      </Chapter>
      <Chapter title={t("wonders-rules-wonder-title")} paragraphs={[t("wonders-rule-stages")]}>
        {wonder && <Wonder board={wonder} built={1} />}
      </Chapter>
      <Chapter title={t("wonders-rules-red-title")} paragraphs={[t("wonders-rule-shields")]}>
        {shown(named("Stockade", "Walls", "Arsenal"))}
      </Chapter>
      <Chapter title={t("wonders-rules-green-title")} paragraphs={[t("wonders-rule-science")]}>
        {shown(named("Workshop", "Scriptorium", "Apothecary"))}
      </Chapter>
      <Chapter
        title={t("wonders-rules-yellow-title")}
        paragraphs={[t("wonders-rules-yellow"), t("wonders-rule-guilds")]}
      >
        {shown([...named("Tavern", "Marketplace"), ...ofColour(CardColour.PURPLE)])}
      </Chapter>
      <Chapter
        title={t("rules-advice")}
        paragraphs={[
          t("wonders-rules-advice-goods"),
          t("wonders-rules-advice-shields"),
          t("wonders-rules-advice-passing"),
        ]}
      />
    </>
  );
}
