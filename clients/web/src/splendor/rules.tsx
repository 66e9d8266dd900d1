/** The rules page of Splendor or Splendor: Marvel. The rules of the game's module come first. */
import type { SplendorView } from "croupier-client";
import { Chapter } from "../chapter";
import { present, t } from "../language";
import type { RulesProps } from "../game";
import { SplendorEdition, EditionContext, useEdition } from "./edition";
import { colourOf } from "./gems";
import { goalOf } from "./rule-texts";
import { ModuleRules } from "./modules/rules";
import { Card, CardBack, Chip, Noble } from "./pieces";

export function Rules({ view, catalogue, table: played }: RulesProps) {
  if (view.table.case !== "splendor") return null;
  // The tiles shown are the table's own, as a player would plan for them. Cards are only examples.
  const own = played?.table.case === "splendor" ? played.table.value : undefined;
  const { cities, nobles } = own ?? view.table.value;
  const shown = { table: { ...view.table.value, cities, nobles }, isInPlay: own !== undefined };
  const edition = new SplendorEdition(catalogue);
  return (
    <EditionContext.Provider value={edition}>
      <div class={edition.isMarvel ? "stack sp-marvel" : "stack"}>
        <ModuleRules {...shown} />
        <Basics {...shown} />
      </div>
    </EditionContext.Provider>
  );
}

function Basics({ table, isInPlay }: { table: SplendorView; isInPlay: boolean }) {
  const edition = useEdition();
  const { box, colours, isMarvel, components } = edition;
  const gold = edition.gem("gold");
  const cards = present(table.rows.filter((row) => !row.orient).map((row) => row.offers[0]?.card));
  const example = cards.at(-1);
  const [cost, gem] = [
    edition.gemsInWords(example?.cost),
    edition.gem(colourOf(example?.bonus ?? 1)),
  ];
  const points = edition.prestige(example?.points ?? 0);
  return (
    <>
      <Chapter
        title={t("rules-aim")}
        paragraphs={[
          t("splendor-rules-aim"),
          !table.cities.length && goalOf(edition, table.target),
        ]}
      />
      <Chapter
        title={t("splendor-rules-taking-title")}
        paragraphs={[
          t("splendor-rule-taking"),
          table.takeFewer && t("splendor-rules-take-fewer"),
          t("splendor-rule-limit"),
        ]}
      >
        {colours.map((colour) => (
          <figure>
            <Chip colour={colour} />
            <figcaption>{edition.gem(colour)}</figcaption>
          </figure>
        ))}
      </Chapter>
      <Chapter
        title={t("splendor-rules-buying-title")}
        paragraphs={[t("splendor-rules-buying", { cost, points, gem }), t("splendor-rule-bonus")]}
      >
        {cards.map((card) => (
          <Card card={card} />
        ))}
      </Chapter>
      <Chapter
        title={t("splendor-rules-reserving-title")}
        paragraphs={[
          `${t("splendor-rule-reserving", { gold })} ${t("splendor-rules-reserving-unseen")}`,
          t("splendor-rule-gold", { gold }),
        ]}
      >
        <CardBack level={2} orient={false} label={t("splendor-card-of-level", { level: 2 })} />
        <Chip colour="gold" />
      </Chapter>
      {table.cities.length === 0 && (
        <Chapter
          title={edition.nobles}
          caption={t(isInPlay ? "rules-of-this-table" : "rules-examples")}
          paragraphs={[
            `${t("splendor-rule-noble", { box })} ${t("splendor-rules-one-noble")}`,
            table.edition &&
              t("splendor-rules-second-edition", { count: components.nobles.length }),
          ]}
        >
          {table.nobles.map(({ noble }) => noble && <Noble noble={noble} />)}
        </Chapter>
      )}
      <Chapter
        title={t("rules-advice")}
        paragraphs={[
          t("splendor-rules-advice-plan"),
          t("splendor-rules-advice-cheap-cards"),
          t("splendor-rules-advice-rivals"),
          isMarvel && t("splendor-rules-advice-marvel"),
        ]}
      />
    </>
  );
}
