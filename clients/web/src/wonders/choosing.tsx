import type { SevenWondersCatalogue, SevenWondersView } from "croupier-client";
import type { ComponentChildren } from "preact";
import { PickButton } from "../surface";
import type { BoardProps } from "../game";
import { cardOf, type WondersLegalMove } from "./moves";

/**
 * What the 7 Wonders board's components share: the view, the legal moves and the viewer's
 * selection.
 */
export interface WondersBoardState {
  board: BoardProps;
  table: SevenWondersView;
  box: SevenWondersCatalogue;
  offers: WondersLegalMove[];
  /**
   * The selected piece's id: its kind and then the numbers that identify it, such as "built 17 0".
   */
  picked?: string;
  pick: (piece?: string) => void;
}

/** The legal moves that are offered when this piece is selected. */
export function offersOf(
  piece: string | undefined,
  { offers }: WondersBoardState,
): WondersLegalMove[] {
  const [kind, id] = piece?.split(" ") ?? [];
  return offers.filter((offer) => {
    if (offer.case === "passTurn") return piece === "pass";
    if (offer.case === "board") return piece === `board ${offer.value}`;
    return kind === (offer.case === "revive" ? "pile" : "card") && cardOf(offer) === Number(id);
  });
}

interface WondersPieceProps {
  id: string;
  class?: string;
  choosing: WondersBoardState;
  children: ComponentChildren;
}

/** A selectable piece on the table. A tap shows its explanation and any moves that use it. */
export function Piece({ id, choosing, ...rest }: WondersPieceProps) {
  const { board, picked, pick } = choosing;
  const own = offersOf(id, choosing);
  return (
    <PickButton
      id={id}
      class={rest.class}
      bright={own.some((offer) => ["build", "freeBuild", "revive"].includes(offer.case ?? ""))}
      hinted={own.some((offer) => offer.legal.text === board.hint?.move.text)}
      pressed={picked === id}
      pick={() => pick(picked === id ? undefined : id)}
    >
      {rest.children}
    </PickButton>
  );
}
