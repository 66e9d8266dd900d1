import { OrientPower, type SplendorView } from "croupier-client";
import { Chapter } from "../../chapter";
import { present, t } from "../../language";
import { useEdition } from "../edition";
import { postDemand, postRule, powerName, powerRule } from "../rule-texts";
import { Card, Chip } from "../pieces";
import { City } from "./cities";
import { Strongholds } from "./strongholds";
import { Post } from "./trading-posts";

/** The chapter of the rules page on what the game's module, or the Marvel edition, changes. */
export function ModuleRules({ table, isInPlay }: { table: SplendorView; isInPlay: boolean }) {
  const edition = useEdition();
  const { components } = edition;
  if (edition.isMarvel) {
    const tagged = components.cards.find((card) => card.avengersTags && card.level === 3);
    return (
      <Chapter
        title={t("splendor-marvel-gauntlet")}
        paragraphs={[
          t("splendor-rules-marvel-intro"),
          t("splendor-rule-time"),
          t("splendor-rule-avengers"),
          t("splendor-rules-marvel-winner"),
        ]}
      >
        {tagged && <Card card={tagged} />}
        <Chip colour="time" />
      </Chapter>
    );
  }
  switch (table.module) {
    case "cities":
      return (
        <Chapter
          title={t("splendor-cities-title")}
          caption={t(isInPlay ? "rules-of-this-table" : "rules-examples")}
          paragraphs={[
            `${t("splendor-rules-cities-intro")} ${t("splendor-rule-city")}`,
            t("splendor-rules-cities-demand"),
            t("splendor-rules-cities-advice"),
          ]}
        >
          {table.cities.map(({ city }) => city && <City city={city} />)}
        </Chapter>
      );
    case "trading_posts":
      return (
        <Chapter
          title={t("splendor-posts-title")}
          paragraphs={[
            t("splendor-rule-post"),
            ...components.posts.map((post) =>
              t("term-and-meaning", {
                term: postDemand(post, edition),
                meaning: postRule(post.power),
              }),
            ),
            t("splendor-rules-posts-advice"),
          ]}
        >
          {components.posts.map((post) => (
            <Post post={post} />
          ))}
        </Chapter>
      );
    case "strongholds":
      return (
        <Chapter
          title={t("splendor-strongholds-title")}
          paragraphs={[
            `${t("splendor-rule-strongholds")} ${t("splendor-rules-strongholds-return")}`,
            t("splendor-rule-extra-purchase"),
            t("splendor-rules-strongholds-advice"),
          ]}
        >
          <Strongholds count={3} seat={0} names={[t("you")]} />
        </Chapter>
      );
    case "orient": {
      const { GOLD, JOKER, DOUBLE, RESERVE_NOBLE, FREE_CARD, PAID_WITH_CARDS } = OrientPower;
      const powers = [GOLD, JOKER, DOUBLE, RESERVE_NOBLE, FREE_CARD, PAID_WITH_CARDS];
      return (
        <Chapter
          title={t("splendor-orient-title")}
          paragraphs={[
            t("splendor-rules-orient-intro"),
            ...powers.map((power) =>
              t("term-and-meaning", { term: powerName(power), meaning: powerRule(power) }),
            ),
            t("splendor-rules-orient-advice"),
          ]}
        >
          {present(
            powers.map((power) => components.cards.find((card) => card.power === power)),
          ).map((card) => (
            <Card card={card} />
          ))}
        </Chapter>
      );
    }
    default:
      return null;
  }
}
