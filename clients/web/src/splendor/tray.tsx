/**
 * The Splendor panel that prompts for a decision, explains the selection, and has the move buttons.
 */
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import {
  MoveSchema,
  SplendorPhase,
  type Move,
  type SplendorMoveSchema,
  type SplendorView,
} from "croupier-client";
import { groupedBy, MoveButton, Tray } from "../tray";
import { enumName, present, t } from "../language";
import { Piece, QUIET } from "./choices";
import { useEdition, type SplendorEdition } from "./edition";
import { explain } from "./explain";
import { colourOf, counted, tallied, type TokenColour } from "./gems";
import { isPaidWithCards } from "./moves";
import {
  contains,
  isExactly,
  pieceOf,
  type SplendorBoardState,
  type SplendorLegalMove,
} from "./offers";
import { Card, Chip, GemCounts } from "./pieces";

function questionOf(table: SplendorView, { offers }: SplendorBoardState, { box }: SplendorEdition) {
  if (table.phase === SplendorPhase.ACT && offers[0]?.case === "passTurn")
    return t("splendor-prompt-stuck");
  const variables = { box, owed: table.bonusesOwed };
  return t(`splendor-prompt-${enumName(SplendorPhase, table.phase)}`, variables);
}

/** The words on a move's button, and the tokens that it costs or brings. */
function labelOf(offer: SplendorLegalMove, table: SplendorView, edition: SplendorEdition) {
  const { gain } = offer.legal;
  switch (offer.case) {
    case "take":
      return { text: t("splendor-button-take"), gems: offer.value };
    case "buy": {
      const { card, payment } = offer.value;
      if (isPaidWithCards(card, edition)) {
        return {
          text: t("splendor-button-buy-with-cards"),
          gems: edition.card(card)?.cost,
        };
      }
      if (!counted(payment).length) return { text: t("splendor-button-buy-free") };
      return { text: t("splendor-button-buy"), gems: payment };
    }
    case "returnToken":
      return { text: t("splendor-button-return"), gems: tallied([colourOf(offer.value)]) };
    case "noble":
    case "city":
      return { text: t("splendor-button-choose") };
    case "reserveNoble":
      return { text: t("splendor-button-reserve-noble") };
    case "passTurn":
      return table.phase === SplendorPhase.EXTRA_PURCHASE
        ? { text: t("splendor-button-confirm-decline") }
        : { text: t("splendor-button-confirm-pass") };
    case "stronghold": {
      const from = t("splendor-card-id", { id: offer.value.fromCard });
      return offer.value.fromCard
        ? { text: t("splendor-button-move-stronghold", { from }) }
        : { text: t("splendor-button-place-stronghold") };
    }
    case "evict":
      return { text: t("splendor-button-evict") };
    case "colour":
      return { text: t("splendor-button-colour"), gems: tallied([colourOf(offer.value)]) };
    case "freeCard":
      return { text: t("splendor-button-free-card") };
    case "discard":
      return { text: t("splendor-button-discard") };
    default:
      return gain
        ? { text: t("splendor-button-reserve-for-gold"), gems: { gold: gain } }
        : { text: t("splendor-button-reserve") };
  }
}

/** A button for a choice that has no piece on the board, such as passing or a token to return. */
function Option({
  offer,
  table,
  choosing,
}: {
  offer: SplendorLegalMove;
  table: SplendorView;
  choosing: SplendorBoardState;
}) {
  const edition = useEdition();
  const piece = { id: pieceOf(offer) ?? "", choosing };
  const card = offer.case === "discard" && edition.card(offer.value);
  if (card) {
    return (
      <Piece {...piece}>
        <Card card={card} />
      </Piece>
    );
  }
  if (offer.case === "returnToken" || offer.case === "colour") {
    return (
      <Piece {...piece} class="round">
        <Chip colour={colourOf(offer.value)} />
      </Piece>
    );
  }
  return offer.case === "passTurn" ? (
    <Piece {...piece} class="plain">
      {table.phase === SplendorPhase.EXTRA_PURCHASE
        ? t("splendor-button-decline")
        : t("splendor-button-pass")}
    </Piece>
  ) : null;
}

type SplendorMoveKind = NonNullable<MessageInitShape<typeof SplendorMoveSchema>["kind"]>;

/**
 * The illegal moves that a player would expect of the selected piece, so the page can say why not.
 */
function refusedMoves(table: SplendorView, { board, offers, picked }: SplendorBoardState): Move[] {
  const [kind, name] = picked.piece?.split(" ") ?? [];
  const id = Number(name);
  const own = offers.filter((offer) => pieceOf(offer) === picked.piece);
  if (own.length > 0 && table.phase !== SplendorPhase.ACT) return [];
  const isFaceUp =
    kind === "card" && table.rows.some((row) => row.offers.some(({ card }) => card?.id === id));
  const reserved = table.players[board.view.seat ?? -1]?.reserved;
  const isReserved = kind === "card" && reserved?.some(({ card }) => card?.id === id);
  const take = tallied([...(picked.tokens ?? []), name as TokenColour]);
  return present<SplendorMoveKind>([
    (isFaceUp || isReserved) && { case: "buy", value: { card: id } },
    isFaceUp && { case: "reserveCard", value: id },
    kind === "deck" && { case: "reserveDeck", value: id },
    kind === "orient" && { case: "reserveOrientDeck", value: id },
    kind === "token" && { case: "take", value: take },
  ])
    .filter((wanted) => !own.some((offer) => offer.case === wanted.case))
    .map((kind) => create(MoveSchema, { game: { case: "splendor", value: { kind } } }));
}

export function SplendorTray({
  table,
  choosing,
}: {
  table: SplendorView;
  choosing: SplendorBoardState;
}) {
  const edition = useEdition();
  const { board, offers, picked, pick } = choosing;
  const { tokens = [], piece } = picked;
  // With one token selected, taking two of that colour is offered too, because a quick second tap
  // on the same spot is ignored as a double click.
  const takings = tokens.length === 1 ? [tokens, [...tokens, ...tokens]] : [tokens];
  const shown = offers
    .filter((offer) =>
      offer.case === "take"
        ? takings.some((taken) => isExactly(offer.value, taken))
        : piece !== undefined && pieceOf(offer) === piece,
    )
    .sort((a, b) => Number(b.case === "buy") - Number(a.case === "buy"));
  const takes = offers.filter((offer) => offer.case === "take");
  const mayPickMore = takes.some(
    ({ value }) => contains(value, tokens) && !isExactly(value, tokens),
  );

  const picking = t(mayPickMore ? "splendor-prompt-more-tokens" : "splendor-prompt-picked");
  const idle = offers.length ? questionOf(table, choosing, edition) : t("table-tap-to-learn");
  return (
    <Tray
      board={board}
      prompt={tokens.length ? picking : idle}
      about={piece ? explain(piece, table, edition, board.names, board.view.seat) : undefined}
      refused={piece && offers.length ? refusedMoves(table, choosing) : []}
      opened={tokens.length && !mayPickMore ? tokens.join() : tokens.length ? undefined : piece}
      cancel={piece || tokens.length ? () => pick() : undefined}
      options={offers.map((offer) => (
        <Option key={offer.legal.text} offer={offer} table={table} choosing={choosing} />
      ))}
    >
      {tokens.map((colour, place) => (
        <button
          key={place}
          type="button"
          class="piece round"
          aria-label={t("splendor-button-put-back", { gem: edition.gem(colour) })}
          onClick={() => pick({ tokens: tokens.toSpliced(place, 1) })}
        >
          <Chip colour={colour} />
        </button>
      ))}
      {groupedBy(shown, (offer) => (offer.case === "buy" ? "buy" : offer.legal.text)).map(
        (ways, place) => (
          <MoveButton
            key={ways[0].legal.text}
            board={board}
            isPrimary={
              place === 0 && !(tokens.length && mayPickMore) && !QUIET.includes(ways[0].case ?? "")
            }
            ways={ways.map((offer) => {
              const { text, gems } = labelOf(offer, table, edition);
              const label = (
                <>
                  {text} {gems && <GemCounts gems={gems} />}
                </>
              );
              return { text: offer.legal.text, label, payment: edition.gemsInWords(gems) };
            })}
          />
        ),
      )}
    </Tray>
  );
}
