/**
 * Translates the server's causes: the codes, with parameters, that explain refusals, hints and
 * ranks. Each JSON file maps a code to its English and Persian text, with parameters in braces. A
 * test checks that the files have exactly the engine's codes.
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

/** The components and players' names of a game, used to fill in a message's parameters. */
export interface MessageContext {
  catalogue?: Catalogue;
  names?: string[];
}

/**
 * Translates a cause's code and parameters. Returns undefined for a code that this page does not
 * know.
 */
export function wordsOfCause({ code, parameters }: Cause, setting: MessageContext = {}) {
  const filled = CAUSES[code]?.[COLUMN]?.replace(/\{(\w+)\}/g, (_, name: string) =>
    wordsOfParameter(name, parameters[name] ?? "", setting),
  );
  return filled && capitalised(filled);
}

export const explained = (cause: Cause | undefined, setting: MessageContext): string =>
  cause ? (wordsOfCause(cause, setting) ?? cause.text) : "";

/**
 * Translates an error's general reason, such as "SEAT_TAKEN", for use when its cause has no code.
 */
export const wordsOfReason = (reason: string): string =>
  (REASONS[reason] ?? reasons.INTERNAL)[COLUMN] ?? "";

function wordsOfParameter(
  name: string,
  value: string,
  { catalogue, names }: MessageContext,
): string {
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
