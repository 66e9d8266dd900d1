/** The words and links that the pages of a ladder share. */
import { durationMs, timestampMs, type Duration } from "@bufbuild/protobuf/wkt";
import type { Ladder } from "croupier-client";
import { language, num, present, t } from "../language";
import { hashOf } from "../route";

export const LADDERS = t("ladder-title");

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
  const [seats, played] = [plan.players, Number(games)];
  const end = deadline && ZONED.format(timestampMs(deadline));
  return present([
    t("ladder-seats", { seats }),
    bank && t("ladder-bank", { bank }),
    increment && t("ladder-increment", { increment }),
    !isUnlimited && limit && t("ladder-move-limit", { limit }),
    t("ladder-games-played", { played }),
    end && t("ladder-deadline", { end }),
    frozen && t("ladder-frozen"),
  ]);
}
