/** The help text for each piece on a Splendor table: what the piece is and what it does. */
import { OrientPower, type SplendorCard, type SplendorView } from "croupier-client";
import type { PieceHelp } from "../board-controls";
import { isolated, listed, num, words } from "../language";
import type { SplendorEdition } from "./edition";
import { colourOf, counted, type TokenColour } from "./gems";
import { goalOf, ruleTextsOf, ORIENT_RULES, POST_RULES } from "./rule-texts";
import { cities, marvel, orient, posts, strongholds } from "./modules/words";

/** Explains the piece with this id, such as "card 17" or "held 0 red". */
export function explain(
  piece: string,
  table: SplendorView,
  edition: SplendorEdition,
  names: string[],
): PieceHelp | undefined {
  const [kind, first = "", second = ""] = piece.split(" ");
  const id = Number(first);
  const [{ say }, ruleTexts] = [edition, ruleTextsOf(edition)];
  const [who, player] = [isolated(names[id]), table.players[id]];
  const tokenRule = (colour: string) =>
    colour === "gold" ? ruleTexts.gold : colour === "time" ? ruleTexts.time : undefined;
  switch (kind) {
    case "card": {
      const card = edition.card(id);
      return card && explainCard(card, table, edition, names);
    }
    case "hidden":
      return {
        title: words(`A card that ${who} reserved unseen`, `کارتی که ${who} ندیده رزرو کرد`),
        lines: [
          words(
            "Only its owner knows it, until it is bought.",
            "تا خریده نشود تنها صاحبش آن را می‌بیند.",
          ),
        ],
      };
    case "deck":
    case "orient": {
      const row = table.rows.find((row) => row.level === id && row.orient === (kind === "orient"));
      const title = (row?.orient ? orient : say).deck(num(id), num(row?.deckSize ?? 0));
      return { title, lines: [ruleTexts.deck] };
    }
    case "noble": {
      const noble = edition.noble(id);
      const reservedBy = table.nobles.find((each) => each.noble?.id === id)?.reservedBy;
      const name = isolated(names[reservedBy ?? 0]);
      const lines = [
        ruleTexts.noble,
        reservedBy !== undefined &&
          words(`Only ${name} can receive it.`, `تنها نصیب ${name} می‌تواند بشود.`),
      ];
      return noble && { title: edition.nobleInWords(noble), lines };
    }
    case "city": {
      const city = edition.components.cities.find((city) => city.id === id);
      return city && { title: cities.city(edition.cityDemand(city)), lines: [ruleTexts.city] };
    }
    case "post": {
      const post = edition.components.posts.find(({ power }) => power === id);
      const demand = `${edition.gemsInWords(post?.demand)} ${post?.needsANoble ? posts.andNoble : ""}`;
      const title = words(`trading post asking for ${demand}`, `تجارتخانهٔ خواهان ${demand}`);
      return post && { title, lines: [POST_RULES[post.power], ruleTexts.post] };
    }
    case "token":
      return {
        title: `${say.bank}: ${edition.amount(first as TokenColour, table.bank?.[first as TokenColour] ?? 0)}`,
        lines: [tokenRule(first) ?? ruleTexts.taking, ruleTexts.limit],
      };
    case "held": {
      const colour = second as TokenColour;
      const [tokens, bonuses] = [player?.tokens, player?.bonuses].map((gems) =>
        num(gems?.[colour] ?? 0),
      );
      const cards = player?.cards.filter((card) => {
        const gem =
          player.jokers.find((joker) => joker.card === card)?.colour ?? edition.card(card)?.bonus;
        return gem && colourOf(gem) === colour;
      });
      const worth = (card: number) =>
        `${say.id(num(card))} (${say.prestige(num(edition.card(card)?.points ?? 0))})`;
      const counts = listed([
        `${say.tokens}: ${tokens}`,
        !tokenRule(colour) && `${say.bonuses}: ${bonuses}`,
      ]);
      return {
        title: `${who}: ${say.gems[colour]}. ${counts}`,
        lines: [
          cards?.length && `${words("Cards:", "کارت‌ها:")} ${listed(cards.map(worth))}.`,
          tokenRule(colour) ?? ruleTexts.bonus,
        ],
      };
    }
    case "score": {
      const tokens = counted(player?.tokens).reduce((sum, [, count]) => sum + count, 0);
      const counts = listed([
        `${words("Cards", "کارت")}: ${num(player?.cards.length ?? 0)}`,
        !table.cities.length && `${say.nobles}: ${num(player?.nobles.length ?? 0)}`,
        `${say.tokens}: ${num(tokens)}`,
      ]);
      return {
        title: `${who}: ${say.prestige(num(player?.prestige ?? 0))}`,
        lines: [`${counts}.`, goalOf(edition, num(table.target))],
      };
    }
    case "gauntlet":
      return {
        title: `${who}: ${marvel.gauntlet}`,
        lines: [ruleTexts.gauntlet(num(table.target)), ruleTexts.time, ruleTexts.avengers],
      };
    case "towers":
      return {
        title: strongholds.count(num(player?.strongholds ?? 0), who),
        lines: [ruleTexts.strongholds, ruleTexts.extraPurchase],
      };
    case "powers":
      return {
        title: `${who}: ${orient.title}`,
        lines: [
          player?.goldCards && ORIENT_RULES[OrientPower.GOLD],
          player?.jokers.length && ORIENT_RULES[OrientPower.JOKER],
        ],
      };
  }
}

function explainCard(
  card: SplendorCard,
  table: SplendorView,
  edition: SplendorEdition,
  names: string[],
): PieceHelp {
  const [{ say }, ruleTexts] = [edition, ruleTextsOf(edition)];
  const offer = table.rows.flatMap((row) => row.offers).find((each) => each.card?.id === card.id);
  const [cost, points] = [edition.gemsInWords(card.cost), say.prestige(num(card.points))];
  const [gem, guard] = [
    say.gems[colourOf(card.bonus)],
    isolated(names[offer?.strongholdSeat ?? 0]),
  ];
  const isPlain = card.bonus && card.power !== OrientPower.DOUBLE;
  return {
    title: edition.cardName(card),
    lines: [
      words(`Before bonuses it costs ${cost}.`, `بهایش پیش از تخفیف: ${cost}.`),
      card.points && words(`It gives ${points}.`, `${points} دارد.`),
      isPlain &&
        words(
          `It takes 1 ${gem} off the cost of its owner's later cards.`,
          `از بهای کارت‌های بعدی صاحبش ۱ ${gem} کم می‌کند.`,
        ),
      ORIENT_RULES[card.power],
      card.avengersTags && `${marvel.tags(num(card.avengersTags))}. ${ruleTexts.avengers}`,
      edition.isMarvel && card.level === 3 && ruleTexts.time,
      offer?.strongholds &&
        words(
          `Strongholds guard it, so only ${guard} can buy or reserve it.`,
          `دژ دارد، پس تنها ${guard} می‌تواند آن را بخرد یا رزرو کند.`,
        ),
    ],
  };
}
