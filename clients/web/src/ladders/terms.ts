/** The words and links that the pages of a ladder share. */
import { durationMs, timestampMs, type Duration } from "@bufbuild/protobuf/wkt";
import type { Ladder } from "croupier-client";
import { language, num, present, words } from "../language";
import { hashOf } from "../route";

export const LADDERS = words("Ladders", "نردبان‌ها");

const ZONED = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "long" });

export const ladderHash = (id: string, bot?: string): string => hashOf(["ladders", id], { bot });

/** A ladder's table size, time limits and state, each as a short phrase. */
export function termsOf({ plan, games, deadline, frozen }: Ladder): string[] {
  if (!plan) return [];
  const seconds = (time?: Duration) => time && durationMs(time) > 0 && num(durationMs(time) / 1000);
  const [limit, bank, increment] = [plan.moveTimeout, plan.timeBank, plan.timeIncrement].map(
    seconds,
  );
  // With a time bank, the default limit for one move is a day.
  const isUnlimited = bank && plan.moveTimeout?.seconds === 86_400n;
  const [seats, played] = [num(plan.players), num(Number(games))];
  const end = deadline && ZONED.format(timestampMs(deadline));
  return present([
    words(`${seats} seats a table`, `${seats} صندلی در هر میز`),
    bank && words(`${bank} s a game`, `${bank} ثانیه برای هر بازی`),
    increment && words(`${increment} s more for each move`, `${increment} ثانیهٔ افزوده با هر حرکت`),
    !isUnlimited &&
      limit &&
      words(`At most ${limit} s a move`, `دست‌بالا ${limit} ثانیه برای هر حرکت`),
    words(`Games played: ${played}`, `بازی‌های انجام‌شده: ${played}`),
    end && words(`Deadline: ${end}`, `مهلت: ${end}`),
    frozen && words("Frozen", "بسته‌شده"),
  ]);
}
