/** The lessons of a guided game of Splendor, and how the guide keeps to the cards that it names. */
import { SplendorPhase, type Catalogue, type LegalMove, type View } from "croupier-client";
import { lesson, type Advice, type TutorialLesson } from "../game";
import { present, t, type MessageId } from "../language";
import { SplendorEdition } from "./edition";
import { City } from "./modules/cities";
import { Post } from "./modules/trading-posts";
import { offerOf } from "./offers";
import { Card, Noble } from "./pieces";
import { goalOf, powerRule } from "./rule-texts";

export function lessons(view: View, advised: LegalMove, catalogue: Catalogue): TutorialLesson[] {
  if (view.table.case !== "splendor") return [];
  const table = view.table.value;
  const edition = new SplendorEdition(catalogue);
  const [{ box, components }, gold, offer] = [edition, edition.gem("gold"), offerOf(advised)];
  const bought = offer?.case === "buy" ? edition.card(offer.value.card) : undefined;
  const hasCards = Boolean(table.players[view.seat ?? 0]?.cards.length);
  const orient = present(
    table.rows.flatMap((row) => row.offers.map(({ card }) => card?.orient && card)),
  );
  const ofPower = (card = orient[0]) =>
    lesson(
      `power ${card?.power}`,
      card?.power,
      t("splendor-lesson-power", { rule: powerRule(card?.power ?? 0) }),
      card && <Card card={card} />,
    );
  const all = [
    lesson("start", true, t("splendor-lesson-start")),
    lesson("limit", table.phase === SplendorPhase.RETURN_TOKENS, t("splendor-rule-limit")),
    lesson("strongholds", table.phase === SplendorPhase.STRONGHOLD, t("splendor-rule-strongholds")),
    lesson(
      "extra",
      table.phase === SplendorPhase.EXTRA_PURCHASE,
      t("splendor-rule-extra-purchase"),
    ),
    lesson("last", table.lastRound, t("splendor-lesson-last-round")),
    lesson("buy", bought, `${t("splendor-lesson-affordable")} ${t("splendor-rule-bonus")}`),
    ...(bought?.power ? [ofPower(bought)] : []),
    lesson(
      "reserve",
      advised.gain,
      `${t("splendor-rule-reserving", { gold })} ${t("splendor-rule-gold", { gold })}`,
    ),
    lesson("take", offer?.case === "take", t("splendor-rule-taking")),
    lesson(
      "goal",
      true,
      goalOf(edition, table.target),
      table.cities.length > 0 && table.cities.map(({ city }) => city && <City city={city} />),
    ),
    lesson(
      "orient",
      orient.length,
      t("splendor-rules-orient-intro"),
      orient.slice(0, 4).map((card) => <Card card={card} />),
    ),
    lesson(
      "nobles",
      hasCards && table.nobles.length,
      t("splendor-rule-noble", { box }),
      table.nobles.map(({ noble }) => noble && <Noble noble={noble} />),
    ),
    lesson(
      "posts",
      hasCards && components.posts.length,
      t("splendor-rule-post"),
      components.posts.slice(0, 3).map((post) => <Post post={post} />),
    ),
    lesson("time", hasCards && edition.isMarvel, t("splendor-rule-time")),
    lesson("avengers", hasCards && edition.isMarvel, t("splendor-rule-avengers")),
    // The guide may never buy an Orient card, so each power is also taught when it is on the table.
    ...orient.map(ofPower),
    lesson("own way", hasCards, t("splendor-lesson-own-way")),
  ];
  // Later in a turn the tray has pieces to choose from, with which a picture would be confused.
  return all.filter(({ picture }) => !picture || table.phase === SplendorPhase.ACT);
}

/** The hints that say that a card can be bought next, with the parameter that names the card. */
const PROMISES: Record<string, string> = { hint_tokens_to_buy: "card", hint_gold_to_buy: "other" };

/** The guide's own words for the hints that name a card which is still several turns away. */
const WITHOUT_CARD = {
  hint_tokens_for_card: "splendor-guide-tokens",
  hint_spare_token: "cause-hint_return_token",
  hint_joker_for_card: "cause-hint_joker",
} satisfies Record<string, MessageId>;

const ENDS_THE_GAME = ["hint_reach_target", "hint_reach_city"];

/**
 * A hint's reason is true of its move, but is not the search's plan, and a beginner reads it as
 * one. So the guide names a card only if it will advise buying that card on the next turn.
 */
export function guide(hint: Advice, view: View, legalMoves: LegalMove[], goal?: number): Advice {
  const { code = "", parameters = {} } = hint.cause ?? {};
  const purchase = legalMoves.find((legal) => {
    const offer = offerOf(legal);
    return offer?.case === "buy" && offer.value.card === goal;
  });
  if (purchase && !ENDS_THE_GAME.includes(code)) {
    return purchase.text === hint.move.text
      ? hint
      : { move: purchase, reason: t("splendor-guide-goal") };
  }
  const table = view.table.case === "splendor" ? view.table.value : undefined;
  const promised = parameters[PROMISES[code] ?? ""];
  if (promised && table?.lastRound)
    return { move: hint.move, reason: t("splendor-guide-last-round") };
  if (promised) return { ...hint, goal: Number(promised) };
  const kept = table?.phase === SplendorPhase.ACT ? undefined : goal;
  if (!(code in WITHOUT_CARD)) return { ...hint, goal: kept };
  return {
    move: hint.move,
    reason: t(WITHOUT_CARD[code as keyof typeof WITHOUT_CARD]),
    goal: kept,
  };
}
