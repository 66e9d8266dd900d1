/** The page's language: its messages, from `messages/`, and its numbers, dates and lists. */
import { timestampMs, type Timestamp } from "@bufbuild/protobuf/wkt";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { CATALOGUES, type MessageVariables } from "./gen/catalogues";

type Language = keyof typeof CATALOGUES;
export type MessageId = keyof MessageVariables;

const KEY = "croupier.language";

export const LANGUAGES = Object.keys(CATALOGUES) as Language[];

const wanted = [localStorage.getItem(KEY) ?? "", ...navigator.languages];

/** The page's language. It is a constant, because `switchLanguage` reloads the page. */
export const language: Language =
  wanted
    .flatMap((tag) => [tag, tag.split("-")[0]])
    .find((tag): tag is Language => LANGUAGES.includes(tag as Language)) ?? "en";

export function switchLanguage(chosen: string): void {
  localStorage.setItem(KEY, chosen);
  location.reload();
}

// Only users' text needs isolation marks, and it gets them from `isolated`.
const bundle = new FluentBundle(language, { useIsolating: false });
bundle.addResource(new FluentResource(CATALOGUES[language]));

/** A message whose id is made from the server's data. Returns undefined if there is none. */
export function findMessage(id: string, variables?: Record<string, string | number>) {
  const pattern = bundle.getMessage(id)?.value;
  // With a list for errors, a variable that an older server does not send fails only its own place.
  return pattern ? bundle.formatPattern(pattern, variables, []) : undefined;
}

/** A message in the page's language. The compiler checks its id and its variables. */
export const t = <Id extends MessageId>(id: Id, ...variables: MessageVariables[Id]): string =>
  findMessage(id, ...(variables as [Record<string, string | number>?])) ?? id;

export const direction = t("language-direction") === "rtl" ? "rtl" : "ltr";

/** The name of a card, a board or a location of a published box. Other names stay as they are. */
export const componentName = (name: string): string =>
  findMessage(`name-${name.replace(/[^A-Za-z0-9]/g, "-")}`) ?? name;

/** The name of a protobuf enum's value, as messages' ids spell it. The value must be specified. */
export const enumName = <Values extends Record<number, string>>(values: Values, value: number) =>
  values[value]?.toLowerCase() as Lowercase<Exclude<keyof Values & string, "UNSPECIFIED">>;

// The number format is cached: creating one is slow, and a board shows hundreds of numbers.
const PLAIN = new Intl.NumberFormat(language);

/** A number in the digits of the page's language. */
export function num(value: number, options?: Intl.NumberFormatOptions): string {
  return options ? value.toLocaleString(language, options) : PLAIN.format(value);
}

// Persian and Arabic digits are read in any language, as a keyboard need not match the page.
const DIGITS = ["۰۱۲۳۴۵۶۷۸۹", "٠١٢٣٤٥٦٧٨٩", [...Array(10).keys()].map((it) => num(it)).join("")];

/** Parses a whole number in any digits that the page knows. Returns NaN for other text. */
export function wholeNumber(text: string): number {
  const latin = text.trim().replace(/\p{Nd}/gu, (digit) => {
    const digits = DIGITS.find((each) => each.includes(digit));
    return digits ? String([...digits].indexOf(digit)) : digit;
  });
  return /^\d+$/.test(latin) ? Number(latin) : NaN;
}

export const percent = (share: number): string => num(share, { style: "percent" });

export const signed = (value: number): string => num(value, { signDisplay: "always" });

const WHEN = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

export const dateTime = (time: Timestamp): string => WHEN.format(timestampMs(time));

/** A year or a serial number, which has no separators. */
export const ungrouped = (value: string | number | bigint): string =>
  num(Number(value), { useGrouping: false });

function listOf(options: Intl.ListFormatOptions) {
  const format = new Intl.ListFormat(language, options);
  return (parts: OrFalsy<string>[]): string => format.format(present(parts));
}

/** These join the non-empty parts: as "a, b", as "a and b", and as "a or b". */
export const listed = listOf({ type: "unit", style: "short" });
export const allOf = listOf({ type: "conjunction" });
export const oneOf = listOf({ type: "disjunction" });

/**
 * Wraps a name in Unicode isolation marks, so that a right-to-left name cannot reorder the text
 * around it. This is the plain-text form of `<bdi>`.
 */
export const isolated = (name = ""): string => `\u2068${name}\u2069`;

export const capitalised = (text: string): string =>
  text.charAt(0).toLocaleUpperCase(language) + text.slice(1);

export type OrFalsy<T> = T | false | 0 | "" | undefined;

export const present = <T>(parts: OrFalsy<T>[]): T[] => parts.filter((part): part is T => !!part);
