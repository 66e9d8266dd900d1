/**
 * The server's causes in the page's language. Each table gives a code its English and its Persian,
 * with parameters in braces. A test holds the tables to the engine's list of codes.
 */
import type { Catalogue, Cause } from "croupier-client";
import { gameFor } from "../games";
import { capitalised, isolated, language, listed, num } from "../language";
import { optionName, seatName } from "../names";
import reasons from "./reasons.json";
import sessions from "./sessions.json";
import wonders from "./seven-wonders.json";
import shared from "./shared.json";
import splendor from "./splendor.json";

const CAUSES: Record<string, string[]> = { ...sessions, ...shared, ...splendor, ...wonders };
const REASONS: Record<string, string[]> = reasons;
const COLUMN = language === "fa" ? 1 : 0;
const SEATS = ["seat", "above", "below", "to_move"];

/** What is known of the table that a cause speaks of. */
export interface Setting {
  catalogue?: Catalogue;
  names?: string[];
}

/** Nothing for a code of a later release. */
export function wordsOfCause({ code, parameters }: Cause, setting: Setting = {}) {
  const filled = CAUSES[code]?.[COLUMN]?.replace(/\{(\w+)\}/g, (_, name: string) =>
    wordsOfParameter(name, parameters[name] ?? "", setting),
  );
  return filled && capitalised(filled);
}

export const explained = (cause: Cause | undefined, setting: Setting): string =>
  cause ? (wordsOfCause(cause, setting) ?? cause.text) : "";

/** For an error whose cause has no code of its own. */
export const wordsOfReason = (reason: string): string =>
  (REASONS[reason] ?? reasons.INTERNAL)[COLUMN] ?? "";

function wordsOfParameter(name: string, value: string, { catalogue, names }: Setting): string {
  if (SEATS.includes(name)) {
    const seats = value.split(",").map(Number);
    return listed(seats.map((seat) => isolated(names?.[seat] ?? seatName(seat))));
  }
  if (name === "option") return optionName(value);
  const ofGame = catalogue && gameFor(catalogue).parameter(name, value, catalogue);
  return (
    ofGame ?? (/^\d+$/.test(value) ? num(Number(value), { useGrouping: false }) : isolated(value))
  );
}
