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
export function words<T>(en: T, fa: NoInfer<T>): T {
  return language === "fa" ? fa : en;
}

/** A number in the digits of the page's language. */
export function num(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(language, options);
}
