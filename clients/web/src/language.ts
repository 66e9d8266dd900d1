export type Language = "en" | "fa";

const KEY = "croupier.language";

/** Fixed for the life of the page; `switchLanguage` reloads it. */
export const language: Language = (localStorage.getItem(KEY) ?? navigator.language).startsWith("fa")
  ? "fa"
  : "en";

export function switchLanguage(): void {
  localStorage.setItem(KEY, language === "en" ? "fa" : "en");
  location.reload();
}

/** The words of the page's language. The compiler checks that Persian has all that English has. */
export function words(en: string, fa: string): string;
export function words<T>(en: T, fa: NoInfer<T>): T;
export function words<T>(en: T, fa: T): T {
  return language === "fa" ? fa : en;
}

// Making a format takes far longer than using one, and a table shows hundreds of numbers.
const PLAIN = new Intl.NumberFormat(language);

/** A number in the digits of the page's language. */
export function num(value: number, options?: Intl.NumberFormatOptions): string {
  return options ? value.toLocaleString(language, options) : PLAIN.format(value);
}

/** A whole number in Latin, Persian or Arabic digits; otherwise NaN. */
export function wholeNumber(text: string): number {
  // In all three scripts, a digit's value is the last four bits of its code.
  const latin = text.trim().replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return /^\d+$/.test(latin) ? Number(latin) : NaN;
}

export const percent = (share: number): string => num(share, { style: "percent" });

export const year = (value: string | number): string => num(Number(value), { useGrouping: false });

/** Leaves out the parts that are empty. */
export const listed = (parts: Maybe<string>[]): string => present(parts).join(words(", ", "، "));

/** Keeps a name from reordering the line around it, as `<bdi>` does in markup. */
export const isolated = (name = ""): string => `\u2068${name}\u2069`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export type Maybe<T> = T | false | 0 | "" | undefined;

export const present = <T>(parts: Maybe<T>[]): T[] => parts.filter((part): part is T => !!part);
