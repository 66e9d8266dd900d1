import type { View } from "croupier-client";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "./board";
import { language, words } from "./language";

const say = words({ cancel: "Cancel", hinted: "Hinted" }, { cancel: "لغو", hinted: "پیشنهادشده" });

export const listed = (parts: string[]): string => parts.join(language === "fa" ? "، " : ", ");

/** Keeps a name from reordering the line around it, as `<bdi>` does in markup. */
export const isolated = (name = ""): string => `\u2068${name}\u2069`;

/** What the viewer has picked toward a move. It lasts for one decision. */
export function usePicked<T>(view: View): [T | undefined, (picked?: T) => void] {
  const decision = `${view.seat}:${view.decision}`;
  const [held, hold] = useState<{ decision: string; picked?: T }>({ decision });
  return [
    held.decision === decision ? held.picked : undefined,
    (picked) => hold({ decision, picked }),
  ];
}

/** A board's root. It catches the focus when the control that had it goes away. */
export function Surface(props: { class: string; cancel: () => void; children: ComponentChildren }) {
  const root = useRef<HTMLDivElement>(null);
  const before = document.activeElement;
  const hadFocus = root.current?.contains(before);
  useLayoutEffect(() => {
    if (!hadFocus || (before?.isConnected && !before.matches(":disabled"))) return;
    const next = root.current?.querySelector<HTMLElement>(".tray [data-move]") ?? root.current;
    next?.focus({ preventScroll: true });
  });
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    root.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    props.cancel();
  };
  return (
    <div ref={root} class={`surface ${props.class}`} tabIndex={-1} onKeyDown={onKeyDown}>
      {props.children}
    </div>
  );
}

interface TrayProps {
  prompt: string;
  /** When this changes to a card, the first of its moves gets the focus. */
  opened?: string | number;
  cancel?: () => void;
  children?: ComponentChildren;
}

/** The strip that asks for a decision and holds the moves of what was picked. */
export function Tray({ prompt, opened, cancel, children }: TrayProps) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (opened === undefined) return;
    root.current?.querySelector<HTMLElement>("[data-move]")?.focus({ preventScroll: true });
  }, [opened]);
  return (
    <div ref={root} class="tray" role="group" aria-label={prompt}>
      <p aria-live="polite">{prompt}</p>
      {children}
      {cancel && (
        <button type="button" class="button" onClick={cancel}>
          {say.cancel}
        </button>
      )}
    </div>
  );
}

interface MoveButtonProps {
  board: BoardProps;
  text: string;
  class?: string;
  children: ComponentChildren;
}

export function MoveButton({ board, text, class: look = "button", children }: MoveButtonProps) {
  const hinted = board.hinted === text;
  return (
    <button
      type="button"
      class={hinted ? `${look} hinted` : look}
      data-move={text}
      onClick={() => board.play?.(text)}
    >
      {children}
      {hinted && <HintMark />}
    </button>
  );
}

interface PickButtonProps {
  id: string;
  enabled: boolean;
  /** Whether it glows, as the picks most worth a look do. */
  bright: boolean;
  hinted: boolean;
  pressed: boolean;
  pick: () => void;
  children: ComponentChildren;
}

export function PickButton({ id, enabled, bright, hinted, pressed, ...rest }: PickButtonProps) {
  return (
    <button
      type="button"
      class={`piece ${hinted ? "hinted" : enabled && bright ? "legal" : ""}`}
      data-pick={id}
      disabled={!enabled}
      aria-pressed={pressed}
      onClick={rest.pick}
    >
      {rest.children}
      {hinted && <HintMark />}
    </button>
  );
}

function HintMark() {
  return (
    <span class="hint-mark" role="img" aria-label={say.hinted}>
      ★
    </span>
  );
}
