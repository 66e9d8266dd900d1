/**
 * A parsed URL fragment such as `#/review/ID?move=3`. Browsers never send the fragment to a server.
 */
export interface PageRoute {
  parts: string[];
  query: URLSearchParams;
}

export function routeOf(hash: string): PageRoute {
  const [path = "", query] = hash.split("?");
  return { parts: path.split("/").slice(1), query: new URLSearchParams(query) };
}

export function hashOf(parts: string[], query: Record<string, string | number | undefined> = {}) {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return `#/${parts.join("/")}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

export const tableHash = (sessionId: string): string => hashOf(["session", sessionId]);

/** Changes the address without a new page or a new entry in the history. */
export const replaceHash = (hash: string): void => history.replaceState(null, "", hash);

export const linkTo = (hash: string): string => new URL(hash, location.href).href;
