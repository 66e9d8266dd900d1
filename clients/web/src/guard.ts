/** Keeps a double click, a double tap or a held key from pressing the control that appears next. */
import { useEffect, useState } from "preact/hooks";
import { t } from "./language";

const MOMENT_MS = 400;
// Buttons whose effect cannot be undone ignore a second tap for longer, as a slow second tap is
// meant for the control that was there before.
const FINAL_MS = 1200;
const FINAL = "[data-move], [data-action^=really]";
const SAME_SPOT_PX = 16;

/** Shows on a button that its tap was ignored, so that the player does not wait for the move. */
export function signalIgnored(button: HTMLElement): void {
  button.dataset.ignored = t("tap-again");
  setTimeout(() => delete button.dataset.ignored, FINAL_MS);
}

/** Returns false for a moment after a control appears or its `meaning` changes, and then true. */
export function useSettled(meaning: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(meaning), MOMENT_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settled === meaning;
}

/**
 * Ignores repeated clicks and key repeats, except on controls with the `data-repeats` attribute.
 */
export function ignoreEchoes(): void {
  let last: MouseEvent | undefined;
  const swallow = (event: Event) => {
    const control = (event.target as Element).closest("button, a, summary");
    if (!control || control.matches("[data-repeats]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event: MouseEvent) => {
    // A click made by a key or a screen reader has no click count or position, so it is let
    // through.
    if (event.detail === 0) return;
    const final = (event.target as Element).closest<HTMLElement>(FINAL);
    const isFinal = final !== null;
    const isSoon = last && event.timeStamp - last.timeStamp < (isFinal ? FINAL_MS : MOMENT_MS);
    const isSameSpot =
      last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_SPOT_PX;
    // A double tap is not always ignored, as a phone may report quick taps on two neighbouring
    // tokens as one double tap.
    const isEcho = event.detail === 2 ? isSameSpot || isFinal : isSameSpot && isSoon;
    if (!isEcho) return void (last = event);
    swallow(event);
    if (final) signalIgnored(final);
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.repeat && ["Enter", " "].includes(event.key)) swallow(event);
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
