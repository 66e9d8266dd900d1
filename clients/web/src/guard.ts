/** Keeps a double click, a double tap or a held key from pressing what comes under it next. */
import { useEffect, useState } from "preact/hooks";

const MOMENT_MS = 400;
const SAME_SPOT_PX = 12;

/** False for a moment after a control appears, or takes on another `meaning`. */
export function useSettled(meaning: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(meaning), MOMENT_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settled === meaning;
}

/** A control that is meant to be pressed again and again has `data-repeats`. */
export function ignoreEchoes(): void {
  let last: MouseEvent | undefined;
  const swallow = (event: Event) => {
    const control = (event.target as Element).closest("button, a, summary");
    if (!control || control.matches("[data-repeats]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event: MouseEvent) => {
    // A click that a key or a screen reader makes has no count and no place.
    if (event.detail === 0) return;
    const isSecondTap =
      last !== undefined &&
      event.timeStamp - last.timeStamp < MOMENT_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_SPOT_PX;
    if (event.detail === 2 || isSecondTap) swallow(event);
    else last = event;
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.repeat && ["Enter", " "].includes(event.key)) swallow(event);
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
