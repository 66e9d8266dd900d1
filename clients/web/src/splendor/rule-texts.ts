/**
 * Short explanations of Splendor's rules, shared by the board's help, the lessons and the rules
 * page.
 */
import { OrientPower, TradingPostPower } from "croupier-client";
import { words } from "../language";
import type { SplendorEdition } from "./edition";

export function ruleTextsOf({ isMarvel, say }: SplendorEdition) {
  const gold = say.gems.gold;
  const [points, aNoble] = isMarvel ? ["points", "location"] : ["prestige", "noble"];
  const noble = isMarvel ? "مکان" : "اشراف‌زاده";
  return {
    taking: words(
      "On your turn you may take three tokens of different colours, or two of one colour if the bank has at least four of it.",
      "در نوبتتان می‌توانید سه ژتون از سه رنگ گوناگون بردارید، یا دو ژتون همرنگ اگر بانک دست‌کم چهار تا از آن داشته باشد.",
    ),
    gold: words(
      `A ${gold} token pays for any colour, and comes only by reserving a card.`,
      `ژتون ${gold} به جای هر رنگی خرج می‌شود و تنها با رزرو کارت به دست می‌آید.`,
    ),
    limit: words(
      "You may end a turn with at most ten tokens; any more go back.",
      "در پایان نوبت حداکثر ده ژتون می‌توانید داشته باشید؛ بقیه را پس می‌دهید.",
    ),
    bonus: words(
      "Each card that you buy is a bonus: for good, it takes one token of its colour off the cost of every later card.",
      "هر کارتی که می‌خرید یک تخفیف همیشگی است: از بهای همهٔ کارت‌های بعدی یک ژتون همرنگ خود کم می‌کند.",
    ),
    reserving: words(
      `A card that you reserve is yours alone to buy later, and brings a ${gold} token if the bank has one. You may hold three.`,
      `کارتی که رزرو می‌کنید تنها برای شما می‌ماند تا بعداً بخرید، و اگر بانک داشته باشد یک ژتون ${gold} هم می‌گیرید. تا سه کارت رزرو می‌توانید داشته باشید.`,
    ),
    deck: words(
      "Its top card can be reserved unseen, and then only you know it. Higher levels cost more and score more.",
      "کارت روی آن را می‌توان ندیده رزرو کرد و آنگاه تنها شما آن را می‌بینید. سطح‌های بالاتر گران‌ترند و امتیاز بیشتری دارند.",
    ),
    noble: words(
      `A ${aNoble} comes to the first player who ends a turn with the bonuses that it shows. It costs nothing, and tokens do not count toward it.`,
      `هر ${noble} نصیب نخستین بازیکنی می‌شود که در پایان نوبتش کارت‌های خواسته‌شده را داشته باشد. هزینه‌ای ندارد و ژتون‌ها برایش شمرده نمی‌شوند.`,
    ),
    score: words(
      `Cards and ${aNoble}s bring ${points}.`,
      `امتیاز از کارت‌ها و ${isMarvel ? "مکان‌ها" : "اشراف"} می‌آید.`,
    ),
    city: words(
      "A player who ends a turn with all that a city asks for takes it, and that round is the last. Only a player with a city can win. The colours are bonuses, not tokens.",
      "هر که در پایان نوبتش همهٔ خواسته‌های یک شهر را داشته باشد آن را می‌گیرد و آن دور، دور آخر است. تنها کسی که شهر دارد می‌تواند ببرد. رنگ‌ها یعنی کارت، نه ژتون.",
    ),
    post: words(
      "Every player who ends a turn with the bonuses that a post shows gains its power for good. It costs nothing.",
      "هر بازیکنی که در پایان نوبتش کارت‌های خواستهٔ یک تجارتخانه را داشته باشد قدرت آن را برای همیشه می‌گیرد. هزینه‌ای ندارد.",
    ),
    strongholds: words(
      "After each purchase you put one of your three strongholds on a face-up card, move one, or send a rival's home. Only its owner can buy or reserve a guarded card.",
      "پس از هر خرید یکی از سه دژتان را روی کارتی از میز می‌گذارید، دژی را جابه‌جا می‌کنید یا دژ حریفی را بازمی‌گردانید. کارتی را که دژ دارد تنها صاحب دژ می‌تواند بخرد یا رزرو کند.",
    ),
    extraPurchase: words(
      "With all three strongholds on one card, you may buy it after your action, as an extra purchase at its usual cost.",
      "اگر هر سه دژتان بر یک کارت باشد، پس از حرکت اصلی می‌توانید آن را هم به بهای معمولش بخرید.",
    ),
    time: words(
      "Your first level 3 card brings the Time token. It is never spent, and counts toward your ten tokens.",
      "با نخستین کارت سطح ۳ ژتون زمان را می‌گیرید. این ژتون خرج نمی‌شود و یکی از ده ژتون شما به شمار می‌آید.",
    ),
    avengers: words(
      "Some cards bear Avengers tags. The first player with three takes the Avengers tile, worth 3 points, and loses it to anyone who gets more tags.",
      "برخی کارت‌ها نشان انتقام‌جویان دارند. نخستین کسی که سه نشان داشته باشد کاشی انتقام‌جویان را با ۳ امتیاز می‌گیرد، و هر که نشان بیشتری بیاورد آن را از او می‌ستاند.",
    ),
    gauntlet: (target: string) =>
      words(
        `The gauntlet asks for ${target} points, a bonus of each colour and the Time token. Whoever ends a turn with all that starts the last round, and only a player who has it all can win.`,
        `دستکش ${target} امتیاز، یک کارت از هر رنگ و ژتون زمان را می‌خواهد. هر که در پایان نوبتش همه را داشته باشد دور آخر را آغاز می‌کند، و تنها کسی که همه را دارد می‌تواند ببرد.`,
      ),
    target: (target: string) =>
      words(
        `Once someone has ${target} prestige, the round is played to its end, and the most prestige wins. In a tie, fewer cards win.`,
        `وقتی کسی به ${target} امتیاز برسد دور تا آخر بازی می‌شود و بیشترین امتیاز می‌برد. در تساوی، هر که کارت کمتری خریده برنده است.`,
      ),
  };
}

/** How the game is won, under this table's options. */
export function goalOf(edition: SplendorEdition, target: string): string {
  const ruleTexts = ruleTextsOf(edition);
  if (edition.components.cities.length) return ruleTexts.city;
  return edition.isMarvel ? ruleTexts.gauntlet(target) : ruleTexts.target(target);
}

const JOKER = words(
  "A joker becomes, for good, one more bonus of a colour that you already own.",
  "جوکر برای همیشه یک تخفیف دیگر از رنگی می‌شود که از پیش دارید.",
);
const FREE_CARD = words(
  "Its buyer at once takes a face-up card of the level below, for nothing.",
  "خریدارش بی‌درنگ یکی از کارت‌های رو از سطح پایین‌تر را رایگان برمی‌دارد.",
);

export const ORIENT_RULES: Record<OrientPower, string> = {
  [OrientPower.UNSPECIFIED]: "",
  [OrientPower.GOLD]: words(
    "A gold card gives no bonus. In a later purchase you may discard it as two gold, and any unused half is lost.",
    "کارت طلا تخفیفی ندارد. در یکی از خریدهای بعدی می‌توانید آن را به جای دو طلا دور بیندازید؛ آنچه خرج نشود از دست می‌رود.",
  ),
  [OrientPower.JOKER]: JOKER,
  [OrientPower.DOUBLE]: words(
    "A double card counts as two bonuses, for costs and for nobles.",
    "کارت دوتایی، هم در خرید و هم برای اشراف، دو تخفیف به شمار می‌آید.",
  ),
  [OrientPower.RESERVE_NOBLE]: words(
    "Its buyer sets a noble aside, whom nobody else can then receive.",
    "خریدارش اشراف‌زاده‌ای را رزرو می‌کند که دیگر نصیب کس دیگری نمی‌شود.",
  ),
  [OrientPower.FREE_CARD]: FREE_CARD,
  [OrientPower.JOKER_AND_FREE_CARD]: `${JOKER} ${FREE_CARD}`,
  [OrientPower.PAID_WITH_CARDS]: words(
    "It costs no tokens. You pay by discarding bought cards of the colour shown, and lose their bonuses and prestige.",
    "این کارت ژتون نمی‌خواهد. کارت‌های خریده‌تان از رنگ نشان‌داده‌شده را دور می‌اندازید و تخفیف و امتیازشان را از دست می‌دهید.",
  ),
};

export const POST_RULES: Record<TradingPostPower, string> = {
  [TradingPostPower.UNSPECIFIED]: "",
  [TradingPostPower.TOKEN_AFTER_PURCHASE]: words(
    "After each purchase, its owner takes one token other than gold.",
    "صاحبش پس از هر خرید یک ژتون، جز طلا، برمی‌دارد.",
  ),
  [TradingPostPower.THIRD_TOKEN]: words(
    "When its owner takes two tokens of one colour, one of another colour comes too.",
    "صاحبش هرگاه دو ژتون همرنگ بردارد، یک ژتون از رنگی دیگر هم می‌گیرد.",
  ),
  [TradingPostPower.DOUBLE_GOLD]: words(
    "Each of its owner's gold tokens pays for two tokens of one colour.",
    "هر طلای صاحبش به جای دو ژتون همرنگ خرج می‌شود.",
  ),
  [TradingPostPower.FIVE_PRESTIGE]: words("It is worth 5 prestige.", "۵ امتیاز دارد."),
  [TradingPostPower.PRESTIGE_PER_POST]: words(
    "It is worth 1 prestige for each post that its owner has, itself included.",
    "برای هر تجارتخانهٔ صاحبش، با خودش، ۱ امتیاز دارد.",
  ),
};
