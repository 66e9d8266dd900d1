import type { SplendorView_Row } from "croupier-client";
import type { BoardProps } from "../board";
import { Surface, usePicked } from "../board-controls";
import { num } from "../language";
import { Bank, Choices, Source, Tile } from "./choices";
import { Edition, EditionContext } from "./edition";
import { Cities } from "./modules/cities";
import { Strongholds } from "./modules/strongholds";
import { TradingPosts } from "./modules/trading-posts";
import { cities, orient } from "./modules/words";
import { cardSource, deckSource, offersOf, type Choosing, type Picked } from "./offers";
import { Card, CardBack, Noble } from "./pieces";
import { Player } from "./players";
import { say } from "./words";

export { narrateSplendor } from "./narrate";

const [COLUMNS, ORIENT_COLUMNS] = [
  [0, 1, 2, 3],
  [0, 1],
];

function Row({ row, choosing }: { row: SplendorView_Row; choosing: Choosing }) {
  const { level, deckSize, offers } = row;
  const columns = row.orient ? ORIENT_COLUMNS : COLUMNS;
  const label = (row.orient ? orient : say).deck(num(level), num(deckSize));
  const dealt = choosing.board.events.map(({ kind }) =>
    kind.case === "splendor" && kind.value.kind.case === "dealt" ? kind.value.kind.value.place : -1,
  );
  return (
    <div class="sp-row">
      <Source id={deckSource(level, row.orient)} choosing={choosing}>
        <CardBack level={level} count={deckSize} orient={row.orient} label={label} />
      </Source>
      {columns.map((column) => {
        const offer = offers.find(({ place }) => place % columns.length === column);
        if (!offer?.card) return <span key={`gap ${column}`} class="sp-gap" />;
        return (
          <Source key={offer.card.id} id={cardSource(offer.card.id)} choosing={choosing}>
            <Card card={offer.card} fresh={dealt.includes(offer.place)} />
            <Strongholds
              count={offer.strongholds}
              seat={offer.strongholdSeat}
              names={choosing.board.names}
            />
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
  const edition = new Edition(board.catalogue);
  const rows = (ofOrient: boolean) =>
    table.rows
      .filter((row) => row.orient === ofOrient)
      .toReversed()
      .map((row) => <Row row={row} choosing={choosing} />);
  const orientRows = rows(true);
  return (
    <EditionContext.Provider value={edition}>
      <Surface class={edition.isMarvel ? "sp-board sp-marvel" : "sp-board"} cancel={() => pick()}>
        <div class="sp-layout">
          <div class="sp-table">
            <div class="sp-cards">
              <Cities table={table} choosing={choosing} />
              <TradingPosts table={table} names={board.names} />
              {table.nobles.length > 0 && (
                <div class="sp-nobles" role="group" aria-label={edition.say.nobles}>
                  {table.nobles.map(
                    ({ noble, reservedBy }) =>
                      noble && (
                        <Tile
                          kinds={["noble", "reserveNoble"]}
                          id={noble.id}
                          owner={reservedBy}
                          choosing={choosing}
                        >
                          <Noble noble={noble} />
                        </Tile>
                      ),
                  )}
                </div>
              )}
              <div class="sp-rows">{rows(false)}</div>
              {orientRows.length > 0 && (
                <div class="sp-rows sp-orient" role="group" aria-label={orient.title}>
                  {orientRows}
                </div>
              )}
            </div>
            <Bank bank={table.bank} choosing={choosing} />
          </div>
          <div class="sp-players">
            <p class="muted">
              {table.target
                ? say.round(num(table.round), num(table.target))
                : cities.round(num(table.round))}{" "}
              {table.lastRound && <span class="seat-tag bright">{say.lastRound}</span>}
            </p>
            {[...seats.slice(first), ...seats.slice(0, first)].map(([seat, player]) => (
              <Player table={table} seat={seat} player={player} choosing={choosing} />
            ))}
          </div>
        </div>
        {offers.length > 0 && <Choices table={table} choosing={choosing} />}
      </Surface>
    </EditionContext.Provider>
  );
}
