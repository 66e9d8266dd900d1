import { Gem, type Gems, type SplendorCard, type SplendorNoble } from "croupier-client";
import { num, words } from "../language";
import { listed } from "./controls";
import { colourOf, counted } from "./gems";

export const say = words(
  {
    gems: {
      white: "diamond",
      blue: "sapphire",
      green: "emerald",
      red: "ruby",
      black: "onyx",
      gold: "gold",
    },
    bank: "Bank",
    nobles: "Nobles",
    you: "you",
    toMove: "to move",
    nothing: "nothing",
    bonuses: "Cards",
    tokens: "Tokens",
    reserved: "Reserved",
    lastRound: "Last round",
    act: "Pick tokens, a card or a deck",
    pickMore: "Pick more tokens",
    picked: "Your tokens",
    giveBack: "Too many tokens: return one",
    chooseNoble: "Choose the noble who visits",
    stuck: "You have no move",
    take: "Take",
    buy: "Buy for",
    buyFree: "Buy for nothing",
    reserve: "Reserve",
    pass: "Pass",
    putBack: "Put back",
    return: "Return",
    round: (round: string, target: string) => `Round ${round} · playing to ${target}`,
    prestige: (points: string) => `${points} prestige`,
    level: (level: string) => `level ${level} card`,
    deck: (level: string, size: string) => `Level ${level} deck, ${size} left`,
    card: (gem: string, level: string) => `level ${level} ${gem} card`,
    costs: (cost: string) => `costs ${cost}`,
    noble: (demand: string) => `noble asking for ${demand}`,
    took: (who: string, what: string) => `${who} took ${what}`,
    returned: (who: string, what: string) => `${who} returned ${what}`,
    didReserve: (who: string, what: string) => `${who} reserved a ${what}`,
    bought: (who: string, what: string) => `${who} bought a ${what}`,
    visited: (who: string) => `A noble visited ${who}`,
    passed: (who: string) => `${who} passed`,
    reached: (who: string) => `${who} reached the target: this round is the last`,
  },
  {
    gems: {
      white: "الماس",
      blue: "یاقوت کبود",
      green: "زمرد",
      red: "یاقوت سرخ",
      black: "عقیق سیاه",
      gold: "طلا",
    },
    bank: "بانک",
    nobles: "اشراف",
    you: "شما",
    toMove: "در نوبت",
    nothing: "هیچ",
    bonuses: "کارت",
    tokens: "ژتون",
    reserved: "رزرو",
    lastRound: "دور آخر",
    act: "ژتون، کارت یا دسته‌ای را انتخاب کنید",
    pickMore: "ژتون دیگری بردارید",
    picked: "ژتون‌های شما",
    giveBack: "ژتون‌هایتان زیاد است: یکی را پس بدهید",
    chooseNoble: "یکی از اشراف را انتخاب کنید",
    stuck: "حرکتی ندارید",
    take: "برداشتن",
    buy: "خرید با",
    buyFree: "خرید رایگان",
    reserve: "رزرو",
    pass: "رد کردن نوبت",
    putBack: "برگرداندن",
    return: "پس دادن",
    round: (round, target) => `دور ${round}، بازی تا ${target} امتیاز`,
    prestige: (points) => `${points} امتیاز`,
    level: (level) => `کارت سطح ${level}`,
    deck: (level, size) => `دستهٔ سطح ${level}، ${size} کارت`,
    card: (gem, level) => `کارت ${gem} سطح ${level}`,
    costs: (cost) => `به بهای ${cost}`,
    noble: (demand) => `اشراف‌زادهٔ خواهان ${demand}`,
    took: (who, what) => `${who} برداشت: ${what}`,
    returned: (who, what) => `${who} پس داد: ${what}`,
    didReserve: (who, what) => `${who} یک ${what} رزرو کرد`,
    bought: (who, what) => `${who} یک ${what} خرید`,
    visited: (who) => `اشراف‌زاده‌ای به دیدار ${who} آمد`,
    passed: (who) => `${who} نوبتش را رد کرد`,
    reached: (who) => `${who} به امتیاز هدف رسید: این دور آخر است`,
  },
);

export function gemsInWords(gems?: Gems): string {
  const parts = counted(gems).map(([colour, count]) => `${num(count)} ${say.gems[colour]}`);
  return listed(parts) || say.nothing;
}

export function cardName(card?: SplendorCard): string {
  const level = num(card?.level ?? 0);
  if (!card || card.bonus === Gem.UNSPECIFIED) return say.level(level);
  return say.card(say.gems[colourOf(card.bonus)], level);
}

export function cardInWords(card: SplendorCard): string {
  if (!card.id) return cardName(card);
  return listed([
    cardName(card),
    say.prestige(num(card.points)),
    say.costs(gemsInWords(card.cost)),
  ]);
}

export function nobleInWords(noble: SplendorNoble): string {
  return listed([say.noble(gemsInWords(noble.demand)), say.prestige(num(noble.points))]);
}
