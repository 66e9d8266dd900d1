import type { SplendorView_Row } from "croupier-client";
import type { BoardProps } from "../board";
import { num } from "../language";
import { Bank, Choices, Source } from "./choices";
import { MoveButton, Surface, usePicked } from "./controls";
import { cardSource, deckSource, offersOf, type Choosing, type Picked } from "./offers";
import { Card, CardBack, Noble } from "./pieces";
import { Player } from "./players";
import { say } from "./words";

export { narrateSplendor } from "./narrate";

const PLACES = [0, 1, 2, 3];

function Row({ row, choosing }: { row: SplendorView_Row; choosing: Choosing }) {
  const { level, deckSize, offers } = row;
  const dealt = choosing.board.events.map(({ kind }) =>
    kind.case === "splendor" && kind.value.kind.case === "dealt" ? kind.value.kind.value.place : -1,
  );
  return (
    <div class="sp-row">
      <Source id={deckSource(level)} choosing={choosing}>
        <CardBack level={level} count={deckSize} label={say.deck(num(level), num(deckSize))} />
      </Source>
      {PLACES.map((column) => {
        const offer = offers.find(({ place }) => place % PLACES.length === column);
        if (!offer?.card) return <span key={`gap ${column}`} class="sp-gap" />;
        return (
          <Source key={offer.card.id} id={cardSource(offer.card.id)} choosing={choosing}>
            <Card card={offer.card} fresh={dealt.includes(offer.place)} />
          </Source>
        );
      })}
    </div>
  );
}

export function SplendorBoard(board: BoardProps) {
  const [picked, pick] = usePicked<Picked>(board.view);
  if (board.view.table.case !== "splendor") return null;
  const table = board.view.table.value;
  const offers = board.play ? offersOf(board.legalMoves) : [];
  const choosing: Choosing = { board, offers, picked: (offers.length && picked) || {}, pick };
  const seats = [...table.players.entries()];
  const first = board.view.seat ?? 0;
  return (
    <Surface class="sp-board" cancel={() => pick()}>
      <div class="sp-layout">
        <div class="sp-table">
          <div class="sp-cards">
            <div class="sp-nobles" role="group" aria-label={say.nobles}>
              {table.nobles.map(({ noble }) => {
                if (!noble) return null;
                const offer = offers.find(
                  (offer) => offer.case === "noble" && offer.value === noble.id,
                );
                if (!offer) return <Noble noble={noble} />;
                return (
                  <MoveButton board={board} text={offer.text} class="piece legal">
                    <Noble noble={noble} />
                  </MoveButton>
                );
              })}
            </div>
            {table.rows.toReversed().map((row) => (
              <Row row={row} choosing={choosing} />
            ))}
          </div>
          <Bank bank={table.bank} choosing={choosing} />
        </div>
        <div class="sp-players">
          <p class="muted">
            {say.round(num(table.round), num(table.target))}{" "}
            {table.lastRound && <span class="seat-tag bright">{say.lastRound}</span>}
          </p>
          {[...seats.slice(first), ...seats.slice(0, first)].map(([seat, player]) => (
            <Player seat={seat} player={player} choosing={choosing} />
          ))}
        </div>
      </div>
      {offers.length > 0 && <Choices choosing={choosing} />}
    </Surface>
  );
}
