import { useEffect, useState } from "preact/hooks";

/** What `load` gave for these dependencies. The old value stays until the new one comes. */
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

/** Runs what a control asks for, and keeps its failure to show. */
export function useAction() {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const run = (action: () => Promise<unknown>) => {
    setState({ busy: true });
    action().then(
      () => setState({ busy: false }),
      (error: unknown) => setState({ busy: false, error }),
    );
  };
  return { ...state, run };
}

/** Redraws every so often, and gives a count that rises each time. */
export function useTicks(milliseconds: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return ticks;
}
