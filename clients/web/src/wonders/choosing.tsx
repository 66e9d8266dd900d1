import type { SevenWondersCatalogue, SevenWondersView } from "croupier-client";
import type { ComponentChildren } from "preact";
import { PickButton } from "../board-controls";
import type { BoardProps } from "../game";
import { cardOf, type Offer } from "./moves";

/** A board with its viewer's decision. */
export interface Choosing {
  board: BoardProps;
  table: SevenWondersView;
  box: SevenWondersCatalogue;
  offers: Offer[];
  /** A piece's id: its kind and what tells it from the others, such as "built 17 0". */
  picked?: string;
  pick: (piece?: string) => void;
}

/** The moves that one reaches by picking a piece. */
export function offersOf(piece: string | undefined, { offers }: Choosing): Offer[] {
  const [kind, id] = piece?.split(" ") ?? [];
  return offers.filter((offer) => {
    if (offer.case === "passTurn") return piece === "pass";
    if (offer.case === "board") return piece === `board ${offer.value}`;
    return kind === (offer.case === "revive" ? "pile" : "card") && cardOf(offer) === Number(id);
  });
}

interface PieceProps {
  id: string;
  class?: string;
  choosing: Choosing;
  children: ComponentChildren;
}

/** Anything on the table. A tap explains it, and opens any moves that it has. */
export function Piece({ id, choosing, ...rest }: PieceProps) {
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
