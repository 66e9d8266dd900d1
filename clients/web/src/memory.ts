/** What this browser keeps, so that a reload loses nothing. */

export interface Tokens {
  seat?: string;
  owner?: string;
}

export function tokensOf(sessionId: string): Tokens {
  return JSON.parse(localStorage.getItem(`croupier.session.${sessionId}`) ?? "{}") as Tokens;
}

export function keepTokens(sessionId: string, tokens: Tokens): void {
  const all = { ...tokensOf(sessionId), ...tokens };
  localStorage.setItem(`croupier.session.${sessionId}`, JSON.stringify(all));
}

export const playerName = {
  get: () => localStorage.getItem("croupier.name") ?? "",
  set: (name: string) => localStorage.setItem("croupier.name", name),
};

export const uploadedRecord = {
  get: () => sessionStorage.getItem("croupier.record") ?? "",
  set: (text: string) => sessionStorage.setItem("croupier.record", text),
};
