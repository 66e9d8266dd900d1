import { OrientPower, type SplendorView } from "croupier-client";
import { Chapter } from "../../chapter";
import { present, words } from "../../language";
import { useEdition } from "../edition";
import { ruleTextsOf, ORIENT_RULES, POST_RULES } from "../rule-texts";
import { Card, Chip } from "../pieces";
import { City } from "./cities";
import { Strongholds } from "./strongholds";
import { Post } from "./trading-posts";
import { cities, marvel, orient, posts, strongholds } from "./words";

/** The chapter of the rules page on what the game's module, or the Marvel edition, changes. */
export function ModuleRules({ table }: { table: SplendorView }) {
  const edition = useEdition();
  const [{ components }, ruleTexts] = [edition, ruleTextsOf(edition)];
  if (edition.isMarvel) {
    const tagged = components.cards.find((card) => card.avengersTags && card.level === 3);
    return (
      <Chapter
        title={marvel.gauntlet}
        paragraphs={[
          words(
            "This is Splendor with heroes for cards, Infinity Stones for colours, locations for nobles, and a harder way to win.",
            "این همان اسپلندور است با قهرمانان به جای کارت‌ها، سنگ‌های ابدیت به جای رنگ‌ها، مکان‌ها به جای اشراف و راهی دشوارتر برای بردن.",
          ),
          ruleTexts.time,
          ruleTexts.avengers,
          words(
            "Among players with the gauntlet, the most points win; then the Avengers tile, then fewer cards. If the tile moves and nobody has the gauntlet any more, play goes on.",
            "میان دارندگان دستکش، بیشترین امتیاز می‌برد؛ سپس کاشی انتقام‌جویان و سپس کارت کمتر. اگر کاشی دست‌به‌دست شود و دیگر کسی دستکش را نداشته باشد، بازی ادامه می‌یابد.",
          ),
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
          title={cities.title}
          paragraphs={[
            `${words("Three cities replace the nobles.", "سه شهر جای اشراف را می‌گیرند.")} ${ruleTexts.city}`,
            words(
              "A city shows the prestige that it asks for, and the bonuses. An equals sign asks for that many of any one other colour. If several players have a city, the most prestige among them wins.",
              "روی هر شهر امتیاز و کارت‌هایی که می‌خواهد آمده است. علامت مساوی یعنی همان تعداد از یک رنگ دلخواه دیگر. اگر چند نفر شهر داشته باشند، بیشترین امتیاز میان آنان می‌برد.",
            ),
            words(
              "Choose your city early, and prefer cards that bring both its colours and prestige.",
              "شهرتان را زود نشان کنید و کارت‌هایی بخرید که هم رنگ آن را دارند و هم امتیاز.",
            ),
          ]}
        >
          {table.cities.map(({ city }) => city && <City city={city} />)}
        </Chapter>
      );
    case "trading_posts":
      return (
        <Chapter
          title={posts.title}
          paragraphs={[
            ruleTexts.post,
            ...components.posts.map(
              ({ demand, power, needsANoble }) =>
                `${edition.gemsInWords(demand)}${needsANoble ? ` ${posts.andNoble}` : ""}: ${POST_RULES[power]}`,
            ),
            words(
              "A post that brings tokens is worth most when it comes early. Those that bring prestige can end a game sooner than your rivals expect.",
              "تجارتخانه‌ای که ژتون می‌دهد هرچه زودتر بیاید سودمندتر است. آن‌هایی که امتیاز می‌دهند می‌توانند بازی را زودتر از انتظار حریفان تمام کنند.",
            ),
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
          title={strongholds.title}
          paragraphs={[
            `${ruleTexts.strongholds} ${words("When the card leaves the table, its strongholds go home.", "وقتی کارت از میز برود، دژهایش به صاحبشان برمی‌گردند.")}`,
            ruleTexts.extraPurchase,
            words(
              "Guard the card that you are saving for, and send a stronghold home when a rival has two on a card that they can afford.",
              "از کارتی که برایش ژتون جمع می‌کنید نگهبانی کنید، و وقتی حریفی دو دژ بر کارتی دارد که می‌تواند بخرد، یکی را بازگردانید.",
            ),
          ]}
        >
          <Strongholds count={3} seat={0} names={[words("you", "شما")]} />
        </Chapter>
      );
    case "orient": {
      const { GOLD, JOKER, DOUBLE, RESERVE_NOBLE, FREE_CARD, PAID_WITH_CARDS } = OrientPower;
      const powers = [GOLD, JOKER, DOUBLE, RESERVE_NOBLE, FREE_CARD, PAID_WITH_CARDS];
      return (
        <Chapter
          title={orient.title}
          paragraphs={[
            words(
              "Each level has two more face-up cards, from a deck of their own. You buy and reserve them like any other, and each has a power.",
              "هر سطح دو کارت روی دیگر از دسته‌ای جداگانه دارد. آن‌ها را مانند بقیه می‌خرید و رزرو می‌کنید، و هر یک قدرتی دارد.",
            ),
            ...powers.map((power) => `${orient.powers[power]}: ${ORIENT_RULES[power]}`),
            words(
              "Jokers and double cards reach nobles fast. Watch the free cards too: with one, a rival can snatch the card that you were saving for.",
              "جوکرها و کارت‌های دوتایی شما را زود به اشراف می‌رسانند. حواستان به کارت رایگان هم باشد: حریف با آن می‌تواند کارت دلخواه شما را برباید.",
            ),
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
