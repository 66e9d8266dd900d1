import type { Catalogue, Event, LegalMove, View } from "croupier-client";

/**
 * What a game's board is drawn from. A board holds no rule: it shows the view, and offers
 * exactly the listed moves.
 *
 * A control that makes a move has `data-move` set to its text. One that opens a choice of moves,
 * such as a card, has `data-pick`.
 */
export interface BoardProps {
  view: View;
  catalogue: Catalogue;
  /** By seat. Players chose these, so they go in a `<bdi>`. */
  names: string[];
  /** Empty while the viewer has nothing to decide. */
  legalMoves: LegalMove[];
  /** What led to this view, to draw the eye to. */
  events: Event[];
  /** The text of the move that a hint advises. */
  hinted?: string;
  /** Sends a move's text. Absent for a spectator and in a replay. */
  play?: (text: string) => void;
}
