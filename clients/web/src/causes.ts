/** Translates the server's causes: the codes, with parameters, that explain refusals, hints and ranks. */
import type { Catalogue, Cause } from "croupier-client";
import { gameFor } from "./games";
import kinds from "./gen/cause-kinds.json";
import { allOf, capitalised, findMessage, isolated, t, ungrouped } from "./language";
import { optionName, seatName } from "./names";

const KINDS: Record<string, Record<string, string>> = kinds;

/** The components and players' names of a game, used to fill in a message's parameters. */
export interface MessageContext {
  catalogue?: Catalogue;
  names?: string[];
}

/** The values of a cause's parameters of one kind, such as "card". */
export const valuesOfKind = (cause: Cause | undefined, kind: string): string[] =>
  Object.entries(cause?.parameters ?? {}).flatMap(([name, value]) =>
    KINDS[cause?.code ?? ""]?.[name] === kind ? [value] : [],
  );

/** Returns undefined for a code that this page does not know. */
export function wordsOfCause({ code, parameters }: Cause, setting: MessageContext = {}) {
  const variables = Object.entries(KINDS[code] ?? {}).map(
    ([name, kind]) => [name, wordsOfParameter(kind, parameters[name] ?? "", setting)] as const,
  );
  const text = findMessage(`cause-${code}`, Object.fromEntries(variables));
  return text && capitalised(text);
}

export const explained = (cause: Cause | undefined, setting: MessageContext): string =>
  cause ? (wordsOfCause(cause, setting) ?? cause.text) : "";

/**
 * Translates an error's general reason, such as "SEAT_TAKEN", for use when its cause has no code.
 */
export const wordsOfReason = (reason: string): string =>
  findMessage(`reason-${reason}`) ?? t("reason-INTERNAL");

function wordsOfParameter(kind: string, value: string, { catalogue, names }: MessageContext) {
  switch (kind) {
    case "number":
      return Number(value);
    case "year":
      return ungrouped(value);
    case "seat":
    case "seats":
      return allOf(value.split(",").map((seat) => isolated(names?.[+seat] ?? seatName(+seat))));
    case "option":
      return optionName(value);
    default:
      return (catalogue && gameFor(catalogue).parameter(kind, value, catalogue)) ?? isolated(value);
  }
}
