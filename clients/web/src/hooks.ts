import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "./language";

/**
 * Runs `load` when the dependencies change, and returns its result. The old result stays meanwhile.
 */
export function useLoaded<T>(load: () => Promise<T>, dependencies: unknown[]) {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState({ error }),
    );
    return () => void (wanted = false);
  }, dependencies);
  return state;
}

/** Like `useLoaded`, but polls every `pauseMs` until `isFinal`. A failure keeps the old value. */
export function useRefreshed<T>(
  load: () => Promise<T>,
  pauseMs: number,
  dependencies: unknown[],
  isFinal: (value: T) => boolean = () => false,
) {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const refresh = async () => {
      try {
        const value = await load();
        if (wanted) setState({ value });
        if (isFinal(value)) return;
      } catch (error) {
        if (wanted) setState((old) => ({ ...old, error }));
      }
      if (wanted) timer = setTimeout(refresh, pauseMs);
    };
    void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, dependencies);
  return state;
}

/** Polls the current page of a paginated list, and gives functions that turn the page. */
export function usePages<T extends { nextPageToken: string }>(
  load: (pageToken: string) => Promise<T>,
) {
  const [tokens, setTokens] = useState<string[]>([]);
  const token = tokens.at(-1) ?? "";
  const { value, error } = useRefreshed(async () => ({ token, page: await load(token) }), 5000, [
    token,
  ]);
  const next = value?.token === token && value.page.nextPageToken;
  return {
    page: value?.page,
    error,
    newer: tokens.length ? () => setTokens(tokens.slice(0, -1)) : undefined,
    older: next ? () => setTokens([...tokens, next]) : undefined,
  };
}

/** Runs a control's asynchronous action, and tracks whether it is busy and any error to show. */
export function useAction() {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const latest = useRef<unknown>(undefined);
  const run = (action: () => Promise<unknown>) => {
    const running = (latest.current = action());
    const end = (error?: unknown) => latest.current === running && setState({ busy: false, error });
    setState({ busy: true });
    running.then(() => end(), end);
  };
  return { ...state, run, clear: () => setState({ busy: state.busy }) };
}

export type AsyncActionState = ReturnType<typeof useAction>;

/** Whether a condition has held for a while without a break. */
export function useLasting(holds: boolean, milliseconds: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    if (!holds) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), milliseconds);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && hasLasted;
}

/** Renders the calling component again at a fixed interval. */
export function useTicks(milliseconds: number): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}

export const BRAND = t("brand");

/** Sets the title of the browser's tab while a page is shown. */
export function useTitle(...parts: string[]): void {
  const title = [...parts.filter(Boolean), BRAND].join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
