import { timestampMs, type Timestamp } from "@bufbuild/protobuf/wkt";

export type Language = "en" | "fa";

const KEY = "croupier.language";

/** The page's language. It is a constant, because `switchLanguage` reloads the page. */
export const language: Language = (localStorage.getItem(KEY) ?? navigator.language).startsWith("fa")
  ? "fa"
  : "en";

export function switchLanguage(): void {
  localStorage.setItem(KEY, language === "en" ? "fa" : "en");
  location.reload();
}

/** Picks the English or the Persian value. The compiler checks that both have the same shape. */
export function words(en: string, fa: string): string;
export function words<T>(en: T, fa: NoInfer<T>): T;
export function words<T>(en: T, fa: T): T {
  return language === "fa" ? fa : en;
}

// The number format is cached: creating one is slow, and a board shows hundreds of numbers.
const PLAIN = new Intl.NumberFormat(language);

/** A number in the digits of the page's language. */
export function num(value: number, options?: Intl.NumberFormatOptions): string {
  return options ? value.toLocaleString(language, options) : PLAIN.format(value);
}

/** Parses a whole number written in Latin, Persian or Arabic digits. Returns NaN for other text. */
export function wholeNumber(text: string): number {
  // In Persian and Arabic, as in ASCII, a digit's value is the last four bits of its code point.
  const latin = text.trim().replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return /^\d+$/.test(latin) ? Number(latin) : NaN;
}

export const percent = (share: number): string => num(share, { style: "percent" });

const WHEN = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

export const dateTime = (time: Timestamp): string => WHEN.format(timestampMs(time));

export const year = (value: string | number): string => num(Number(value), { useGrouping: false });

/** Joins the non-empty parts with the comma of the page's language. */
export const listed = (parts: OrFalsy<string>[]): string => present(parts).join(words(", ", "، "));

/**
 * Wraps a name in Unicode isolation marks, so that a right-to-left name cannot reorder the text
 * around it. This is the plain-text form of `<bdi>`.
 */
export const isolated = (name = ""): string => `\u2068${name}\u2069`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export type OrFalsy<T> = T | false | 0 | "" | undefined;

export const present = <T>(parts: OrFalsy<T>[]): T[] => parts.filter((part): part is T => !!part);
