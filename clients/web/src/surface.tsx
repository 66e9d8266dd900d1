/** The root of a game's board, and the pieces on it that a player can select. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "./game";
import { present, t } from "./language";
import { useMovements, type Movement } from "./movements";

/**
 * Holds the viewer's selection on the board. It is cleared at the seat's next decision, and when
 * the player asks for a hint, whose words the selected piece's would hide.
 */
export function usePicked<T>(board: BoardProps): [T | undefined, (picked?: T) => void] {
  const moment = [board.view.seat, board.view.decision, board.hintsAsked].join();
  const [held, hold] = useState<{ moment: string; picked?: T }>({ moment });
  return [held.moment === moment ? held.picked : undefined, (picked) => hold({ moment, picked })];
}

/** The selector of the selectable piece with this id. */
export const picking = (id: string): string => `[data-pick="${id}"]`;

interface BoardRootProps {
  class: string;
  board: BoardProps;
  /** The `data-pick` id of the selected piece, which is scrolled into view when the tray grows. */
  picked?: string;
  /** Whether the decision is among a few highlighted pieces, which are then scrolled into view. */
  asksForPiece?: boolean;
  movements: () => Movement[];
  cancel: () => void;
  children: ComponentChildren;
}

/** The root element of a board. It takes the keyboard focus when the focused control is removed. */
export function Surface({ board, picked, asksForPiece, cancel, ...rest }: BoardRootProps) {
  const root = useRef<HTMLDivElement>(null);
  const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
  const before = document.activeElement;
  const hadFocus = root.current?.contains(before);
  useLayoutEffect(() => {
    if (hadFocus && !before?.isConnected) root.current?.focus({ preventScroll: true });
  });
  const layer = useMovements(root, board.view.moveCount, rest.movements);
  // Keeps the selected or hinted piece in view whenever the tray changes size, as when the server's
  // reason for refusing a move arrives.
  useLayoutEffect(() => {
    const wanted = picked
      ? ["[aria-pressed=true]"]
      : present([asksForPiece && ".piece.legal", ".mentioned", ".piece.hinted"]);
    const sizes = new ResizeObserver(() =>
      wanted.forEach((piece) => find(piece)?.scrollIntoView({ block: "nearest" })),
    );
    const tray = find(".tray");
    if (tray) sizes.observe(tray);
    return () => sizes.disconnect();
  }, [picked, asksForPiece && board.view.decision, board.hint?.move.text, board.hintsAsked]);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    find("[aria-pressed=true]")?.focus();
    cancel();
  };
  return (
    <div ref={root} class={`surface ${rest.class}`} tabIndex={-1} onKeyDown={onKeyDown}>
      {rest.children}
      <div ref={layer} class="moving" aria-hidden="true" />
    </div>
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

/** The mark of a hinted move. It is an arrow, a shape that no token or card has. */
export function HintMark() {
  return (
    <svg class="hint-mark" viewBox="0 0 20 22" role="img" aria-label={t("table-hinted")}>
      <path d="M6 1h8v9h5l-9 11-9-11h5Z" />
    </svg>
  );
}
