import type { Session } from "croupier-client";
import { num } from "../language";
import { w } from "../words";

/** What to call each seat. */
export function namesOf({ seats }: Session): string[] {
  const manyBots = seats.filter(({ bot }) => bot).length > 1;
  return seats.map(({ seat, name, bot }) => {
    if (!bot) return name || w.seat(seat);
    const kind = w.bots[bot.split(":")[0] ?? ""] ?? bot;
    return manyBots ? `${kind} ${num(seat + 1)}` : kind;
  });
}
