import { SplendorPhase, type Catalogue, type LegalMove, type View } from "croupier-client";
import { lesson, type TutorialLesson } from "../game";
import { num, words } from "../language";
import { SplendorEdition } from "./edition";
import { goalOf, ruleTextsOf, ORIENT_RULES } from "./rule-texts";
import { offerOf } from "./offers";

export function lessons(view: View, advised: LegalMove, catalogue: Catalogue): TutorialLesson[] {
  if (view.table.case !== "splendor") return [];
  const table = view.table.value;
  const edition = new SplendorEdition(catalogue);
  const [ruleTexts, offer] = [ruleTextsOf(edition), offerOf(advised)];
  const power = offer?.case === "buy" ? edition.card(offer.value.card)?.power : undefined;
  const hasCards = Boolean(table.players[view.seat ?? 0]?.cards.length);
  return [
    lesson(
      "start",
      true,
      words(
        "You collect tokens, to buy cards, to score. Each turn you do one thing. Tap what has a star, read what appears below, and confirm with its button.",
        "ژتون جمع می‌کنید تا کارت بخرید و امتیاز بگیرید. در هر نوبت یک کار می‌کنید. روی آنچه ستاره دارد بزنید، توضیح پایین را بخوانید و با دکمه‌اش تأیید کنید.",
      ),
    ),
    lesson("limit", table.phase === SplendorPhase.RETURN_TOKENS, ruleTexts.limit),
    lesson("strongholds", table.phase === SplendorPhase.STRONGHOLD, ruleTexts.strongholds),
    lesson("extra", table.phase === SplendorPhase.EXTRA_PURCHASE, ruleTexts.extraPurchase),
    lesson(
      "last",
      table.lastRound,
      words(
        "This is the last round, so only points matter now.",
        "این دور آخر است و اکنون تنها امتیاز مهم است.",
      ),
    ),
    lesson(
      "buy",
      offer?.case === "buy",
      `${words("A card that glows is one that you can afford.", "کارتی که می‌درخشد در توان خرید شماست.")} ${ruleTexts.bonus}`,
    ),
    lesson(`power ${power}`, power, ORIENT_RULES[power ?? 0]),
    lesson("reserve", advised.gain, `${ruleTexts.reserving} ${ruleTexts.gold}`),
    lesson("take", offer?.case === "take", ruleTexts.taking),
    lesson("goal", true, goalOf(edition, num(table.target))),
    lesson("nobles", hasCards && table.nobles.length, ruleTexts.noble),
    lesson("posts", hasCards && edition.components.posts.length, ruleTexts.post),
    lesson("time", hasCards && edition.isMarvel, ruleTexts.time),
    lesson("avengers", hasCards && edition.isMarvel, ruleTexts.avengers),
    lesson(
      "own way",
      hasCards,
      words(
        "The star is only advice. Tap any card to see what it does and what you still lack for it.",
        "ستاره تنها یک پیشنهاد است. روی هر کارتی بزنید تا ببینید چه می‌کند و برایش چه کم دارید.",
      ),
    ),
  ];
}
