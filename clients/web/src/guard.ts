/** Keeps a double click, a double tap or a held key from pressing what comes under it next. */
import { useEffect, useState } from "preact/hooks";

const MOMENT_MS = 400;
// A slow second tap is meant for what was there before, so what cannot be undone waits longer.
const FINAL_MS = 1200;
const FINAL = "[data-move], [data-action^=really]";
const SAME_SPOT_PX = 16;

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
    const isFinal = (event.target as Element).closest(FINAL) !== null;
    const isSoon = last && event.timeStamp - last.timeStamp < (isFinal ? FINAL_MS : MOMENT_MS);
    const isSameSpot =
      last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_SPOT_PX;
    // A phone may count quick taps on two neighbouring tokens as a double one.
    if (event.detail === 2 ? isSameSpot || isFinal : isSameSpot && isSoon) swallow(event);
    else last = event;
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.repeat && ["Enter", " "].includes(event.key)) swallow(event);
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
