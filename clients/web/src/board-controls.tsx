/** What both boards are made of: pieces to pick, and the tray that explains and confirms. */
import type { Move, View } from "croupier-client";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./controls";
import type { BoardProps } from "./game";
import { useLoaded } from "./hooks";
import { capitalised, present, words, type Maybe } from "./language";

/** What the viewer has picked, to read about or to move with. It lasts for one decision. */
export function usePicked<T>(view: View): [T | undefined, (picked?: T) => void] {
  const decision = `${view.seat}:${view.decision}`;
  const [held, hold] = useState<{ decision: string; picked?: T }>({ decision });
  return [
    held.decision === decision ? held.picked : undefined,
    (picked) => hold({ decision, picked }),
  ];
}

interface SurfaceProps {
  class: string;
  board: BoardProps;
  /** The `data-pick` of what is picked, to keep in sight when the tray grows. */
  picked?: string;
  cancel: () => void;
  children: ComponentChildren;
}

/** A board's root. It catches the focus when the control that had it goes away. */
export function Surface({ board, picked, cancel, ...rest }: SurfaceProps) {
  const root = useRef<HTMLDivElement>(null);
  const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
  const before = document.activeElement;
  const hadFocus = root.current?.contains(before);
  useLayoutEffect(() => {
    if (hadFocus && !before?.isConnected) root.current?.focus({ preventScroll: true });
  });
  // The tray grows again when the server says why a move is refused.
  useLayoutEffect(() => {
    const wanted = picked ? ["[aria-pressed=true]"] : [".mentioned", ".piece.hinted"];
    const sizes = new ResizeObserver(() =>
      wanted.forEach((piece) => find(piece)?.scrollIntoView({ block: "nearest" })),
    );
    const tray = find(".tray");
    if (tray) sizes.observe(tray);
    return () => sizes.disconnect();
  }, [picked, board.hint?.move.text]);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    find("[aria-pressed=true]")?.focus();
    cancel();
  };
  return (
    <div ref={root} class={`surface ${rest.class}`} tabIndex={-1} onKeyDown={onKeyDown}>
      {rest.children}
    </div>
  );
}

/** What a piece is and does. */
export interface Explanation {
  title: string;
  lines: Maybe<string>[];
}

interface TrayProps {
  board: BoardProps;
  /** What the viewer is asked, or told while nothing is picked. */
  prompt: string;
  about?: Explanation;
  /** Moves that the pick suggests but that are not legal. The tray says why. */
  refused?: Move[];
  /** When this changes, the first move gets the focus. */
  opened?: string;
  cancel?: () => void;
  children?: ComponentChildren;
}

export const TAP_TO_LEARN = words(
  "Tap anything to learn what it does",
  "روی هر چیز بزنید تا ببینید چه می‌کند",
);

/** The strip that asks for a decision, explains what was picked, and holds its moves. */
export function Tray({ board, prompt, about, refused = [], opened, cancel, children }: TrayProps) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (opened === undefined) return;
    root.current?.querySelector<HTMLElement>("[data-move]")?.focus({ preventScroll: true });
  }, [opened]);
  const reasons = useReasons(board, refused);
  const title = capitalised(about?.title ?? prompt);
  return (
    <div ref={root} class={board.legalMoves.length ? "tray mine" : "tray"}>
      <div key={title} class="tray-words" role="status" tabIndex={0}>
        <b>{title}</b>
        {reasons.map((reason) => (
          <p class="why-not">{reason}</p>
        ))}
        {board.hint && (
          <p class="advice" data-hint={board.hint.move.text}>
            ★ {board.hint.advice}
          </p>
        )}
        {about && <p data-about>{present(about.lines).map(capitalised).join(" ")}</p>}
      </div>
      <div class="tray-moves">{children}</div>
      {cancel && (
        <button
          type="button"
          class="button tray-close"
          data-action="close"
          aria-label={words("Close", "بستن")}
          onClick={cancel}
        >
          ✕
        </button>
      )}
    </div>
  );
}

function useReasons({ view, whyNot }: BoardProps, refused: Move[]): string[] {
  const asked = JSON.stringify([view.decision, refused]);
  const { value } = useLoaded(async () => {
    const reasons = whyNot ? await Promise.all(refused.map(whyNot)) : [];
    return { asked, reasons: [...new Set(present(reasons))] };
  }, [asked]);
  return value?.asked === asked ? value.reasons : [];
}

interface MoveButtonProps {
  board: BoardProps;
  text: string;
  isPrimary: boolean;
  children: ComponentChildren;
}

export function MoveButton({ board, text, isPrimary, children }: MoveButtonProps) {
  const hinted = board.hint?.move.text === text;
  return (
    <Button
      class={present([isPrimary && "primary", hinted && "hinted"]).join(" ")}
      move={text}
      onClick={() => board.play?.(text)}
    >
      {children}
      {hinted && <HintMark />}
    </Button>
  );
}

interface PickButtonProps {
  id: string;
  class?: string;
  /** Whether it glows, as the picks most worth a look do. */
  bright?: boolean;
  hinted?: boolean;
  pressed: boolean;
  pick: () => void;
  children: ComponentChildren;
}

export function PickButton({ id, bright, hinted, pressed, pick, ...rest }: PickButtonProps) {
  return (
    <button
      type="button"
      class={present(["piece", rest.class, hinted ? "hinted" : bright && "legal"]).join(" ")}
      data-pick={id}
      aria-pressed={pressed}
      onClick={pick}
    >
      {rest.children}
      {hinted && <HintMark />}
    </button>
  );
}

function HintMark() {
  return (
    <span class="hint-mark" role="img" aria-label={words("Hinted", "پیشنهادشده")}>
      ★
    </span>
  );
}
