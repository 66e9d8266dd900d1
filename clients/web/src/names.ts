/** Display names for seats, bots, faults and game options. */
import type { Session } from "croupier-client";
import { findMessage, isolated, t } from "./language";

export const seatName = (seat: number): string => t("seats-name", { number: seat + 1 });

/** Describes a built-in bot's strength, such as "level 3". Returns undefined for any other name. */
export function strengthOf(bot: string): string | undefined {
  const level = /^mcts:level=(\d+)$/.exec(bot)?.[1];
  if (level) return t("bot-level", { level: Number(level) });
  return findMessage(`bot-kind-${bot.split(":")[0]}`);
}

/** A bot's display name. It is short enough never to be truncated, so no two bots look alike. */
export const botName = (seat: number): string => t("bot-name", { number: seat + 1 });

/** Players who gave the same name are told apart by their seats. */
export function distinct(names: string[]): string[] {
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, seat) =>
    isShared(name) ? t("seats-shared-name", { number: seat + 1, name }) : name,
  );
}

export const namesOf = ({ seats }: Session): string[] =>
  distinct(seats.map(({ seat, name, bot }) => (bot ? botName(seat) : name || seatName(seat))));

/** By seat, who made its latest move, for a sentence: its player, or a bot in the player's place. */
export const actorsOf = (names: string[], hasStandIn: (seat: number) => boolean): string[] =>
  names.map(isolated).map((who, seat) => (hasStandIn(seat) ? t("log-stand-in", { who }) : who));

export const faultName = (cause: string): string => findMessage(`bot-fault-${cause}`) ?? cause;

export const optionName = (option: string, otherwise = option): string =>
  findMessage(`option-${option}`) ?? otherwise;
