import { SplendorPhase, type SplendorView_Row } from "croupier-client";
import { useMemo } from "preact/hooks";
import { Surface, usePicked } from "../surface";
import type { BoardProps } from "../game";
import { num, t } from "../language";
import { Bank, Piece } from "./choices";
import { SplendorEdition, EditionContext } from "./edition";
import { Cities } from "./modules/cities";
import { Strongholds } from "./modules/strongholds";
import { TradingPosts } from "./modules/trading-posts";
import { movementsOf } from "./movements";
import { offersOf, type SplendorBoardState, type SplendorSelection } from "./offers";
import { Card, CardBack, Noble, Owner } from "./pieces";
import { Player } from "./players";
import { SplendorTray } from "./tray";

const [COLUMNS, ORIENT_COLUMNS] = [
  [0, 1, 2, 3],
  [0, 1],
];

function Row({ row, choosing }: { row: SplendorView_Row; choosing: SplendorBoardState }) {
  const { level, deckSize, offers } = row;
  const columns = row.orient ? ORIENT_COLUMNS : COLUMNS;
  const label = t(row.orient ? "splendor-orient-deck" : "splendor-deck", { level, size: deckSize });
  const dealt = choosing.board.events.map(({ kind }) =>
    kind.case === "splendor" && kind.value.kind.case === "dealt" ? kind.value.kind.value.place : -1,
  );
  return (
    <div class="sp-row">
      <Piece id={`${row.orient ? "orient" : "deck"} ${level}`} choosing={choosing}>
        <CardBack level={level} count={deckSize} orient={row.orient} label={label} />
      </Piece>
      {columns.map((column) => {
        const offer = offers.find(({ place }) => place % columns.length === column);
        if (!offer?.card) return <span key={`gap ${column}`} class="sp-gap" />;
        return (
          <Piece key={offer.card.id} id={`card ${offer.card.id}`} choosing={choosing}>
            <Card card={offer.card} fresh={dealt.includes(offer.place)} />
            <Strongholds
              count={offer.strongholds}
              seat={offer.strongholdSeat}
              names={choosing.board.names}
            />
            {offer.strongholds > 0 && (
              <Owner seat={offer.strongholdSeat} names={choosing.board.names} />
            )}
          </Piece>
        );
      })}
    </div>
  );
}

export function Board(board: BoardProps) {
  const { view, names } = board;
  const [held = {}, pick] = usePicked<SplendorSelection>(board);
  const edition = useMemo(() => new SplendorEdition(board.catalogue), [board.catalogue]);
  if (view.table.case !== "splendor") return null;
  const table = view.table.value;
  const offers = offersOf(board.legalMoves);
  // The selection is hidden while a move is being sent, and comes back if the move is refused.
  const isSending = board.play && !offers.length && view.toMove.includes(view.seat ?? -1);
  const picked = isSending ? {} : held;
  const choosing: SplendorBoardState = { board, offers, picked, pick };
  const seats = [...table.players.keys()];
  const others =
    view.seat === undefined ? seats : [...seats.slice(view.seat + 1), ...seats.slice(0, view.seat)];
  const rows = (ofOrient: boolean) =>
    table.rows
      .filter((row) => row.orient === ofOrient)
      .toReversed()
      .map((row) => <Row row={row} choosing={choosing} />);
  const orientRows = rows(true);
  return (
    <EditionContext.Provider value={edition}>
      <Surface
        class={edition.isMarvel ? "sp-board sp-marvel" : "sp-board"}
        board={board}
        picked={picked.piece}
        asksForPiece={offers.length > 0 && table.phase !== SplendorPhase.ACT}
        movements={() => board.events.flatMap(movementsOf)}
        cancel={() => pick()}
      >
        <p class="sp-round">
          {table.lastRound && !view.result ? (
            <b class="seat-tag bright">{t("splendor-last-round")}</b>
          ) : (
            <span>
              {t(table.target ? "splendor-round" : "splendor-cities-round", {
                round: table.round,
                target: table.target,
              })}
            </span>
          )}
          {others.map((seat) => (
            <span class="seat-tag" data-score={seat}>
              <bdi>{names[seat]}</bdi>: {num(view.scores[seat] ?? 0)}
            </span>
          ))}
        </p>
        <Bank bank={table.bank} choosing={choosing} />
        {view.seat !== undefined && <Player table={table} seat={view.seat} choosing={choosing} />}
        <div class="sp-scroll">
          <div class="sp-table">
            <Cities table={table} choosing={choosing} />
            {table.nobles.length > 0 && (
              <div class="sp-nobles" role="group" aria-label={edition.nobles}>
                {table.nobles.map(
                  ({ noble, reservedBy }) =>
                    noble && (
                      <Piece key={noble.id} id={`noble ${noble.id}`} choosing={choosing}>
                        <Noble noble={noble} />
                        {reservedBy !== undefined && <Owner seat={reservedBy} names={names} />}
                      </Piece>
                    ),
                )}
              </div>
            )}
            <div class="sp-market">
              <div class="sp-rows">{rows(false)}</div>
              {orientRows.length > 0 && (
                <div class="sp-rows sp-orient" role="group" aria-label={t("splendor-orient-title")}>
                  {orientRows}
                </div>
              )}
            </div>
            <TradingPosts table={table} choosing={choosing} />
          </div>
          <div class="sp-rivals">
            {others.map((seat) => (
              <Player table={table} seat={seat} choosing={choosing} />
            ))}
          </div>
        </div>
        <SplendorTray table={table} choosing={choosing} />
      </Surface>
    </EditionContext.Provider>
  );
}
