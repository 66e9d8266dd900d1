import { OrientPower, TradingPostPower } from "croupier-client";
import { words } from "../../language";

export const cities = words(
  {
    title: "Cities",
    city: (demand: string) => `city asking for ${demand}`,
    other: (count: string) => `${count} of any one other colour`,
    round: (round: string) => `Round ${round} · playing for a city`,
    taken: (who: string) => `${who} took a city`,
    lastRound: "This round is the last",
  },
  {
    title: "شهرها",
    city: (demand) => `شهر خواهان ${demand}`,
    other: (count) => `${count} تا از یک رنگ دیگر`,
    round: (round) => `دور ${round}، بازی تا گرفتن یک شهر`,
    taken: (who) => `${who} یک شهر گرفت`,
    lastRound: "این دور آخر است",
  },
);

export const posts = words(
  {
    title: "Trading Posts",
    andNoble: "+ a noble",
    opened: (who: string, power: string) => `${who} opened a trading post: ${power}`,
    powers: {
      [TradingPostPower.UNSPECIFIED]: "",
      [TradingPostPower.TOKEN_AFTER_PURCHASE]: "A token after each purchase",
      [TradingPostPower.THIRD_TOKEN]: "A third token with two alike",
      [TradingPostPower.DOUBLE_GOLD]: "Gold pays for two alike",
      [TradingPostPower.FIVE_PRESTIGE]: "5 prestige",
      [TradingPostPower.PRESTIGE_PER_POST]: "1 prestige for each post",
    },
  },
  {
    title: "تجارتخانه‌ها",
    andNoble: "+ یک اشراف‌زاده",
    opened: (who, power) => `${who} تجارتخانه‌ای گشود: ${power}`,
    powers: {
      [TradingPostPower.UNSPECIFIED]: "",
      [TradingPostPower.TOKEN_AFTER_PURCHASE]: "یک ژتون پس از هر خرید",
      [TradingPostPower.THIRD_TOKEN]: "ژتون سوم با دو همرنگ",
      [TradingPostPower.DOUBLE_GOLD]: "هر طلا به جای دو همرنگ",
      [TradingPostPower.FIVE_PRESTIGE]: "۵ امتیاز",
      [TradingPostPower.PRESTIGE_PER_POST]: "۱ امتیاز برای هر تجارتخانه",
    },
  },
);

export const strongholds = words(
  {
    title: "Strongholds",
    count: (count: string, who: string) => `Strongholds of ${who}: ${count}`,
    placed: (who: string, card: string) => `${who} placed a stronghold on ${card}`,
    moved: (who: string, from: string, to: string) =>
      `${who} moved a stronghold from ${from} to ${to}`,
    evicted: (who: string, owner: string, card: string) =>
      `${who} sent home a stronghold of ${owner} from ${card}`,
    declined: (who: string) => `${who} declined the extra purchase`,
    wentHome: (who: string) => `A stronghold went back to ${who}`,
  },
  {
    title: "دژها",
    count: (count, who) => `دژهای ${who}: ${count}`,
    placed: (who, card) => `${who} یک دژ بر ${card} گذاشت`,
    moved: (who, from, to) => `${who} یک دژ را از ${from} به ${to} برد`,
    evicted: (who, owner, card) => `${who} یک دژِ ${owner} را از ${card} بازگرداند`,
    declined: (who) => `${who} از خرید اضافه گذشت`,
    wentHome: (who) => `یک دژ به ${who} بازگشت`,
  },
);

export const orient = words(
  {
    title: "The Orient",
    card: (level: string) => `level ${level} Orient card`,
    deck: (level: string, size: string) => `Level ${level} Orient deck, ${size} left`,
    costsCards: (cost: string) => `costs cards worth ${cost}`,
    owed: (count: string) => `bonuses to pay: ${count}`,
    joker: (gem: string) => `${gem} joker`,
    coloured: (who: string, gem: string) => `${who} gave a joker a colour: ${gem}`,
    tookFree: (who: string, what: string) => `${who} took a ${what} as a free card`,
    boughtWithCards: (who: string, what: string) =>
      `${who} bought a ${what}, to be paid with cards`,
    setAside: (who: string) => `${who} set a noble aside`,
    discarded: (who: string, what: string) => `${who} discarded a ${what}`,
    powers: {
      [OrientPower.UNSPECIFIED]: "",
      [OrientPower.GOLD]: "Two gold, once",
      [OrientPower.JOKER]: "Joker",
      [OrientPower.DOUBLE]: "Two bonuses",
      [OrientPower.RESERVE_NOBLE]: "Reserve a noble",
      [OrientPower.FREE_CARD]: "Free card",
      [OrientPower.JOKER_AND_FREE_CARD]: "Joker, free card",
      [OrientPower.PAID_WITH_CARDS]: "Pay with cards",
    },
  },
  {
    title: "مشرق‌زمین",
    card: (level) => `کارت مشرق سطح ${level}`,
    deck: (level, size) => `دستهٔ مشرق سطح ${level}، ${size} کارت`,
    costsCards: (cost) => `به بهای کارت‌هایی با ${cost}`,
    owed: (count) => `مانده: ${count}`,
    joker: (gem) => `جوکر ${gem}`,
    coloured: (who, gem) => `${who} رنگ جوکر را برگزید: ${gem}`,
    tookFree: (who, what) => `${who} یک ${what} رایگان برداشت`,
    boughtWithCards: (who, what) => `${who} یک ${what} خرید که بهایش را با کارت می‌دهد`,
    setAside: (who) => `${who} اشراف‌زاده‌ای را رزرو کرد`,
    discarded: (who, what) => `${who} یک ${what} دور انداخت`,
    powers: {
      [OrientPower.UNSPECIFIED]: "",
      [OrientPower.GOLD]: "دو طلا، یک بار",
      [OrientPower.JOKER]: "جوکر",
      [OrientPower.DOUBLE]: "دو گوهر",
      [OrientPower.RESERVE_NOBLE]: "رزرو اشراف",
      [OrientPower.FREE_CARD]: "کارت رایگان",
      [OrientPower.JOKER_AND_FREE_CARD]: "جوکر، کارت رایگان",
      [OrientPower.PAID_WITH_CARDS]: "پرداخت با کارت",
    },
  },
);

export const marvel = words(
  {
    gauntlet: "Gauntlet",
    tile: "Avengers tile",
    tags: (count: string) => `Avengers tags: ${count}`,
    tookTile: (who: string) => `${who} took the Avengers tile`,
    calledOff: "Nobody has the gauntlet any more: play goes on",
    instead: {
      gems: { blue: "Space", red: "Reality", gold: "S.H.I.E.L.D." },
      several: {} as Record<string, string>,
      prestige: (points: string) => `${points} ${points === "1" ? "point" : "points"}`,
      nobles: "Locations",
      chooseNoble: "Choose a location",
      noble: (demand: string) => `location asking for ${demand}`,
      visited: (who: string, points: string) => `${who} took a location: ${points}`,
      reached: (who: string) => `${who} has the gauntlet: this round is the last`,
    },
  },
  {
    gauntlet: "دستکش",
    tile: "کاشی انتقام‌جویان",
    tags: (count) => `نشان انتقام‌جویان: ${count}`,
    tookTile: (who) => `${who} کاشی انتقام‌جویان را گرفت`,
    calledOff: "دیگر کسی دستکش را ندارد: بازی ادامه دارد",
    instead: {
      gems: { blue: "فضا", red: "واقعیت", gold: "شیلد" },
      several: {},
      prestige: (points) => `${points} امتیاز`,
      nobles: "مکان‌ها",
      chooseNoble: "یک مکان را انتخاب کنید",
      noble: (demand) => `مکان خواهان ${demand}`,
      visited: (who, points) => `${who} یک مکان گرفت: ${points}`,
      reached: (who) => `${who} دستکش را کامل کرد: این دور آخر است`,
    },
  },
);
