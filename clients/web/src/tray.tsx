/** The tray: the panel that prompts for a decision, explains the selected piece, and has its moves. */
import type { Move } from "croupier-client";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./controls";
import type { BoardProps } from "./game";
import { useLoaded } from "./hooks";
import { capitalised, present, t, type OrFalsy } from "./language";
import { HintMark } from "./surface";

/** The help text for a piece on the board: what the piece is and what it does. */
export interface PieceHelp {
  title: string;
  lines: OrFalsy<string>[];
}

interface TrayProps {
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
  /**
   * Pieces for choices that the board has no place for. They have a row of their own, so that the
   * button which confirms one never appears under the finger that picked it.
   */
  options?: ComponentChildren;
  children?: ComponentChildren;
}

export function Tray({ board, prompt, about, refused = [], opened, cancel, ...rest }: TrayProps) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (opened === undefined) return;
    root.current?.querySelector<HTMLElement>("[data-move]")?.focus({ preventScroll: true });
  }, [opened]);
  const reasons = useReasons(board, refused);
  const title = capitalised(about?.title ?? prompt);
  const { hint, notice, lesson } = board;
  return (
    <div ref={root} class={board.legalMoves.length ? "tray mine" : "tray"}>
      <div key={title} class="tray-words" role="status" aria-busy={!reasons} tabIndex={0}>
        <b>{title}</b>
        {!cancel && notice && <p data-notice>{notice}</p>}
        {reasons?.map((reason) => (
          <p class="why-not">{reason}</p>
        ))}
        {hint && (
          <p class="advice" data-hint={hint.move.text}>
            <HintMark /> {hint.advice}
          </p>
        )}
        {about && <p data-about>{present(about.lines).map(capitalised).join(" ")}</p>}
        {!about && lesson && <p data-lesson={lesson.topic}>{lesson.text}</p>}
      </div>
      <div class="tray-controls">
        {!cancel && lesson?.picture && <div class="lesson-picture">{lesson.picture}</div>}
        <div class="tray-moves">{rest.children}</div>
        <div class="tray-options">{rest.options}</div>
      </div>
      {cancel && (
        <button
          type="button"
          class="button tray-close"
          data-action="close"
          aria-label={t("close")}
          onClick={cancel}
        >
          ✕
        </button>
      )}
    </div>
  );
}

/** Returns undefined while the server is being asked. */
function useReasons({ view, whyNot }: BoardProps, refused: Move[]): string[] | undefined {
  const asked = JSON.stringify([view.decision, refused]);
  const { value, error } = useLoaded(async () => {
    const reasons = whyNot ? await Promise.all(refused.map(whyNot)) : [];
    return { asked, reasons: [...new Set(present(reasons))] };
  }, [asked]);
  if (error || !refused.length) return [];
  return value?.asked === asked ? value.reasons : undefined;
}

/** One way to make a move. The ways of one move differ only in their payment. */
export interface MoveWay {
  /** The move's notation. */
  text: string;
  label: ComponentChildren;
  /** The payment in words, for the list of ways. */
  payment: string;
}

interface MoveButtonProps {
  board: BoardProps;
  /** The default way comes first. */
  ways: MoveWay[];
  isPrimary: boolean;
}

/** The button that makes a move, with a list beside it if there are several ways to pay. */
export function MoveButton({ board, ways, isPrimary }: MoveButtonProps) {
  const [chosen, choose] = useState<string>();
  const advised = ways.find(({ text }) => text === board.hint?.move.text);
  const way = ways.find(({ text }) => text === chosen) ?? advised ?? ways[0];
  if (!way) return null;
  return (
    <span class="move">
      <Button
        class={present([isPrimary && "primary", way === advised && "hinted"]).join(" ")}
        move={way.text}
        onClick={() => board.play?.(way.text)}
      >
        {way.label}
        {way === advised && <HintMark />}
      </Button>
      {ways.length > 1 && (
        <span class="button other-ways">
          <span aria-hidden="true">{t("table-ways", { count: ways.length })}</span>
          <select
            name="payment"
            aria-label={t("table-payment")}
            value={way.text}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {ways.map(({ text, payment }) => (
              <option value={text}>{payment}</option>
            ))}
          </select>
        </span>
      )}
    </span>
  );
}

/** Groups the moves that have the same key, in the order in which the keys first occur. */
export function groupedBy<T>(moves: T[], keyOf: (move: T) => unknown): [T, ...T[]][] {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const move of moves) {
    const group = groups.get(keyOf(move));
    if (group) group.push(move);
    else groups.set(keyOf(move), [move]);
  }
  return [...groups.values()];
}
