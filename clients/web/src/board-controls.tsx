/**
 * Components that both games' boards use: selectable pieces, and the tray, which is the panel that
 * explains the selected piece and has the buttons for its moves.
 */
import type { Move, View } from "croupier-client";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./controls";
import type { BoardProps } from "./game";
import { useLoaded } from "./hooks";
import { capitalised, present, words, type OrFalsy } from "./language";

/**
 * Holds the viewer's selection on the board. The selection is cleared at the seat's next decision.
 */
export function usePicked<T>(view: View): [T | undefined, (picked?: T) => void] {
  const decision = `${view.seat}:${view.decision}`;
  const [held, hold] = useState<{ decision: string; picked?: T }>({ decision });
  return [
    held.decision === decision ? held.picked : undefined,
    (picked) => hold({ decision, picked }),
  ];
}

interface BoardRootProps {
  class: string;
  board: BoardProps;
  /** The `data-pick` id of the selected piece, which is scrolled into view when the tray grows. */
  picked?: string;
  cancel: () => void;
  children: ComponentChildren;
}

/** The root element of a board. It takes the keyboard focus when the focused control is removed. */
export function Surface({ board, picked, cancel, ...rest }: BoardRootProps) {
  const root = useRef<HTMLDivElement>(null);
  const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
  const before = document.activeElement;
  const hadFocus = root.current?.contains(before);
  useLayoutEffect(() => {
    if (hadFocus && !before?.isConnected) root.current?.focus({ preventScroll: true });
  });
  // Keeps the selected or hinted piece in view whenever the tray changes size, as when the server's
  // reason for refusing a move arrives.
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

/** The help text for a piece on the board: what the piece is and what it does. */
export interface PieceHelp {
  title: string;
  lines: OrFalsy<string>[];
}

interface MoveTrayProps {
  board: BoardProps;
  /** The question or instruction that is shown while no piece is selected. */
  prompt: string;
  about?: PieceHelp;
  /**
   * Illegal moves that a player might expect of the selected piece. The tray shows why each is
   * illegal.
   */
  refused?: Move[];
  /**
   * Identifies the selection. When this value changes, the first move button gets the keyboard
   * focus.
   */
  opened?: string;
  cancel?: () => void;
  children?: ComponentChildren;
}

export const TAP_TO_LEARN = words(
  "Tap anything to learn what it does",
  "روی هر چیز بزنید تا ببینید چه می‌کند",
);

/** The panel that prompts for a decision, explains the selected piece, and has the move buttons. */
export function Tray({
  board,
  prompt,
  about,
  refused = [],
  opened,
  cancel,
  children,
}: MoveTrayProps) {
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
  /** Whether the piece is highlighted as having a promising legal move. */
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
