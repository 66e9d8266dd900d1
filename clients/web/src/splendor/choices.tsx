/** The Splendor pieces that the viewer can select. */
import type { Gems } from "croupier-client";
import type { ComponentChildren } from "preact";
import { t } from "../language";
import { PickButton } from "../surface";
import { useEdition } from "./edition";
import { tallied, type TokenColour } from "./gems";
import { contains, pieceOf, type SplendorBoardState } from "./offers";
import { Chip } from "./pieces";

// Kinds of move that do not highlight their piece. Nearly every card can be reserved, for example.
export const QUIET = ["reserveCard", "reserveDeck", "reserveOrientDeck", "passTurn"];

interface SplendorPieceProps {
  id: string;
  class?: string;
  choosing: SplendorBoardState;
  children: ComponentChildren;
}

/** A selectable piece on the table. A tap shows its explanation and any moves that use it. */
export function Piece({ id, choosing, ...rest }: SplendorPieceProps) {
  const { board, offers, picked, pick } = choosing;
  const own = offers.filter((offer) => pieceOf(offer) === id);
  const { card, other = card } = board.hint?.cause?.parameters ?? {};
  return (
    <PickButton
      id={id}
      class={id === `card ${other}` ? "mentioned" : rest.class}
      bright={own.some((offer) => !QUIET.includes(offer.case ?? ""))}
      hinted={own.some((offer) => offer.legal.text === board.hint?.move.text)}
      pressed={picked.piece === id}
      pick={() => pick(picked.piece === id ? undefined : { piece: id })}
    >
      {rest.children}
    </PickButton>
  );
}

/**
 * The bank's tokens. A tap selects a token if some legal move takes it along with those already
 * selected, and otherwise deselects that colour.
 */
export function Bank({ bank, choosing }: { bank?: Gems; choosing: SplendorBoardState }) {
  const { board, offers, picked, pick } = choosing;
  const { colours } = useEdition();
  const held = picked.tokens ?? [];
  const takes = offers.filter((offer) => offer.case === "take");
  const hint = takes.find((take) => take.legal.text === board.hint?.move.text);
  const token = (colour: TokenColour) => {
    const [tokens, piece] = [[...held, colour], `token ${colour}`];
    const fits = takes.some((take) => contains(take.value, tokens));
    const tap = () => {
      if (fits) pick({ tokens });
      else if (held.includes(colour)) pick({ tokens: held.filter((each) => each !== colour) });
      else pick({ tokens: held, piece: picked.piece === piece ? undefined : piece });
    };
    return (
      <PickButton
        id={colour}
        class="round"
        bright={fits}
        hinted={hint !== undefined && contains(hint.value, tokens)}
        pressed={held.includes(colour) || picked.piece === piece}
        pick={tap}
      >
        <Chip colour={colour} count={(bank?.[colour] ?? 0) - (tallied(held)[colour] ?? 0)} />
      </PickButton>
    );
  };
  return (
    <div class="sp-bank" role="group" aria-label={t("splendor-bank")}>
      {[...colours, "gold" as const].map(token)}
    </div>
  );
}
