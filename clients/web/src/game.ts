/** What the pages need of a game. None of it holds a rule: it shows what the server says. */
import type { Catalogue, Cause, Event, LegalMove, Move, View } from "croupier-client";
import type { FunctionComponent } from "preact";
import type { Sample } from "./server";

/** Whose table, with which components. */
export interface Company {
  catalogue: Catalogue;
  /** By seat. Players chose these, so they go in a `<bdi>` or through `isolated`. */
  names: string[];
}

/**
 * A board shows the view, and offers exactly the listed moves. A piece has `data-pick`, and only
 * opens its explanation and its moves. The button that makes a move has `data-move`.
 */
export interface BoardProps extends Company {
  view: View;
  /** Empty while the viewer has nothing to decide. */
  legalMoves: LegalMove[];
  /** What led to this view, to draw the eye to. */
  events: Event[];
  hint?: { move: LegalMove; advice: string; cause?: Cause };
  /** Sends a move's text. Absent for a spectator and in a replay, like `whyNot`. */
  play?: (text: string) => void;
  /** What the server would refuse the move with, in words; or nothing. */
  whyNot?: (move: Move) => Promise<string>;
}

/** One step of a game. */
export interface Step extends Company {
  events: Event[];
  before?: View;
}

/** A guided game gives each lesson once, at the first decision that it fits. */
export interface Lesson {
  topic: string;
  fits: boolean;
  text: string;
}

export const lesson = (topic: string, fits: unknown, text: string): Lesson => ({
  topic,
  fits: Boolean(fits),
  text,
});

export interface Game {
  Board: FunctionComponent<BoardProps>;
  Rules: FunctionComponent<Sample>;
  /** A line of the log for one of the step's events, if it is worth one. */
  narrate(event: Event, step: Step): string | undefined;
  /** A legal move as an instruction, with its price. */
  describe(move: LegalMove, company: Company, seat: number): string;
  /** A parameter of a cause in the board's words, if it names a part of this game. */
  parameter(name: string, value: string, catalogue?: Catalogue): string | undefined;
  /** What a table's options come to, such as its target or its prices. */
  terms(sample: Sample): string[];
  /** Most urgent first. */
  lessons(view: View, advised: LegalMove, catalogue: Catalogue): Lesson[];
  /** A name that an option takes, in words; or nothing if these components lack it. */
  choice(option: string, name: string, catalogue: Catalogue): string | undefined;
}
