/** Display names for seats, bots, faults and game options. */
import type { Session } from "croupier-client";
import { num, words } from "./language";

// Persian seat and bot names use ordinal words, not digits. A number often follows a name, and two
// numbers in a row would read as one.
const ORDINALS = ["اول", "دوم", "سوم", "چهارم", "پنجم", "ششم", "هفتم"];

export const seatName = (seat: number): string =>
  words(`Seat ${seat + 1}`, `صندلی ${ORDINALS[seat]}`);

const KINDS: Record<string, string> = {
  random: words("random", "تصادفی"),
  heuristic: words("rules of thumb", "سرانگشتی"),
  mcts: words("search", "جست‌وجوگر"),
  anchor: words("anchor", "معیار"),
};

/** Describes a built-in bot's strength, such as "level 3". Returns undefined for any other name. */
export function strengthOf(bot: string): string | undefined {
  const level = /^mcts:level=(\d+)$/.exec(bot)?.[1];
  if (level) return words(`level ${level}`, `سطح ${num(Number(level))}`);
  const [kind = ""] = bot.split(":");
  return Object.hasOwn(KINDS, kind) ? KINDS[kind] : undefined;
}

/** A bot's display name. It is short enough never to be truncated, so no two bots look alike. */
export const botName = (seat: number): string => words(`Bot ${seat + 1}`, `ربات ${ORDINALS[seat]}`);

/** Players who gave the same name are told apart by their seats. */
export function distinct(names: string[]): string[] {
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, seat) => (isShared(name) ? `${num(seat + 1)}. ${name}` : name));
}

export const namesOf = ({ seats }: Session): string[] =>
  distinct(seats.map(({ seat, name, bot }) => (bot ? botName(seat) : name || seatName(seat))));

const FAULTS: Record<string, string> = {
  timeout: words("forfeited, as it ran out of time", "باخت فنی، چون وقتش تمام شد"),
  crash: words("forfeited, as it crashed", "باخت فنی، چون از کار افتاد"),
  illegal_move: words("forfeited by an illegal move", "باخت فنی با حرکت غیرمجاز"),
  disconnect: words("forfeited, as it was not connected", "باخت فنی، چون وصل نبود"),
};

export const faultName = (cause: string): string =>
  (Object.hasOwn(FAULTS, cause) && FAULTS[cause]) || cause;

const OPTIONS: Record<string, string> = {
  edition: words("Edition", "نسخه"),
  modules: words("Expansion", "افزونه"),
  cards: words("Your own cards", "کارت‌های خودتان"),
  nobles: words("Your own nobles or locations", "اشراف یا مکان‌های خودتان"),
  cities: words("Your own cities", "شهرهای خودتان"),
  target: words("Points that start the last round", "امتیازی که دور آخر را آغاز می‌کند"),
  take_fewer: words("Allow taking one or two colours", "برداشتن یک یا دو رنگ هم آزاد باشد"),
  max_rounds: words("Most rounds", "بیشترین شمار دورها"),
  rules: words("Rules of trade", "قوانین دادوستد"),
  raw_price: words("Price of a neighbour's raw good", "بهای مادهٔ خام همسایه"),
  manufactured_price: words("Price of a manufactured good", "بهای کالای ساختهٔ همسایه"),
  sides: words("Side of the boards", "روی صفحه‌ها"),
  boards: words("Each seat's board", "صفحهٔ هر صندلی"),
  choose_boards: words("Players choose their boards", "بازیکنان صفحه‌شان را خودشان برگزینند"),
};

export const optionName = (option: string, otherwise = option): string =>
  OPTIONS[option] ?? otherwise;
