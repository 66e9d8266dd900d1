/**
 * The interface that each game implements for the web pages. Implementations hold no game rules:
 * they show what the server says.
 */
import type { Catalogue, Cause, Event, GameInfo, LegalMove, Move, View } from "croupier-client";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { ExampleOpening, ServerDescription } from "./server";

/** The components and players' names of one game, which are needed to draw it or describe it. */
export interface GameContext {
  catalogue: Catalogue;
  /**
   * The players' names, by seat. A name may be in any script, so wrap it in `<bdi>` or `isolated`
   * to keep it from reordering the text around it.
   */
  names: string[];
}

/**
 * The input of a game's board, which draws the view and offers exactly the legal moves. Clicking a
 * piece (`data-pick`) only selects it. Only a button with `data-move` makes a move.
 */
export interface BoardProps extends GameContext {
  view: View;
  /** The viewer's legal moves; empty while the viewer has nothing to decide. */
  legalMoves: LegalMove[];
  /** The events that led to this view, so that the board can highlight what changed. */
  events: Event[];
  hint?: { move: LegalMove; advice: string; cause?: Cause };
  /** How often the player has pressed "Hint". */
  hintsAsked?: number;
  lesson?: TutorialLesson;
  /** Something that the player must not miss, such as a move that a bot made for them. */
  notice?: string;
  /**
   * Sends a move's notation to the server. Like `whyNot`, it is absent for spectators and in
   * replays.
   */
  play?: (text: string) => void;
  /**
   * Asks the server why a move is illegal, and returns the translated reason; empty for a legal
   * move.
   */
  whyNot?: (move: Move) => Promise<string>;
}

/** The events of one update and the view before them, from which log lines are written. */
export interface LogContext extends GameContext {
  events: Event[];
  before?: View;
  /** By seat, the subject of a sentence about its move, which may be a bot in the player's place. */
  actors: string[];
}

export interface LogLine {
  text: string;
  /** The seat whose move the line tells of. */
  seat?: number;
}

/** A hint as the page gives it. */
export interface Advice {
  move: LegalMove;
  /** The reason: either the server's, or the page's own words. */
  cause?: Cause;
  reason?: string;
  /** In a guided game, the id of the card that the guide has promised for a later decision. */
  goal?: number;
}

export interface RulesProps extends ExampleOpening {
  /** The game in play, if the rules were opened at a table. */
  table?: View;
}

/**
 * A tip for a beginner. A guided game shows each lesson once, at the first decision that it fits.
 */
export interface TutorialLesson {
  topic: string;
  fits: boolean;
  text: string;
  /** The pieces that the lesson speaks of, which may be out of sight on the board. */
  picture?: ComponentChildren;
}

export const lesson = (
  topic: string,
  fits: unknown,
  text: string,
  picture?: ComponentChildren,
): TutorialLesson => ({ topic, fits: Boolean(fits), text, picture });

export interface GameRenderer {
  Board: FunctionComponent<BoardProps>;
  Rules: FunctionComponent<RulesProps>;
  /** The illustration that stands for the game in the list of games. */
  Emblem: FunctionComponent<{ game: GameInfo }>;
  /** A page that helps at a table with real cards. Its address is `#/` and its `path`. */
  companion?: {
    path: string;
    title: string;
    Page: FunctionComponent<{ server: ServerDescription }>;
  };
  /**
   * Describes one event as a line of the game's log, or returns undefined to leave the event out.
   */
  narrate(event: Event, step: LogContext): LogLine | undefined;
  /** Describes a legal move as an instruction to the player, with its price. */
  describe(move: LegalMove, context: GameContext, seat: number): string;
  /** Translates a parameter of a cause, if its kind is one of this game's, such as "card". */
  parameter(kind: string, value: string, catalogue: Catalogue): string | undefined;
  /** Describes a game's settings, such as its target score or its prices, in short phrases. */
  terms(sample: ExampleOpening): string[];
  /** The lessons that a guided game may show at this decision, the most urgent first. */
  lessons(view: View, advised: LegalMove, catalogue: Catalogue): TutorialLesson[];
  /** Adapts a hint for a guided game. `goal` is that of the advice at the decision before. */
  guide?(hint: Advice, view: View, legalMoves: LegalMove[], goal?: number): Advice;
  /** Translates one value of a game option. Returns undefined if this edition lacks that value. */
  choice(option: string, name: string, catalogue: Catalogue): string | undefined;
}
