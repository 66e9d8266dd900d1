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
import { MoveButton, TAP_TO_LEARN, Tray } from "../board-controls";
import { listed, num, present, words } from "../language";
import { Piece, QUIET } from "./choices";
import { useEdition, type SplendorEdition } from "./edition";
import { explain } from "./explain";
import { colourOf, counted, tallied, type TokenColour } from "./gems";
import { orient } from "./modules/words";
import { isPaidWithCards } from "./moves";
import {
  contains,
  isExactly,
  pieceOf,
  type SplendorBoardState,
  type SplendorLegalMove,
} from "./offers";
import { Card, Chip, GemCounts } from "./pieces";

const QUESTIONS = {
  [SplendorPhase.UNSPECIFIED]: "act",
  [SplendorPhase.ACT]: "act",
  [SplendorPhase.RETURN_TOKENS]: "giveBack",
  [SplendorPhase.CHOOSE_NOBLE]: "chooseNoble",
  [SplendorPhase.CHOOSE_CITY]: "chooseCity",
  [SplendorPhase.EXTRA_TOKEN]: "extraToken",
  [SplendorPhase.STRONGHOLD]: "stronghold",
  [SplendorPhase.EXTRA_PURCHASE]: "extraPurchase",
  [SplendorPhase.JOKER_COLOUR]: "jokerColour",
  [SplendorPhase.FREE_CARD]: "freeCard",
  [SplendorPhase.RESERVE_NOBLE]: "reserveNoble",
  [SplendorPhase.DISCARD]: "discard",
} as const;

/** The words on a move's button, and the tokens that it costs or brings. */
function labelOf(offer: SplendorLegalMove, table: SplendorView, edition: SplendorEdition) {
  const { gain } = offer.legal;
  switch (offer.case) {
    case "take":
      return { text: words("Take", "برداشتن"), gems: offer.value };
    case "buy": {
      const { card, payment } = offer.value;
      if (isPaidWithCards(card, edition)) {
        return {
          text: words("Buy with cards worth", "خرید با کارت‌هایی به ارزش"),
          gems: edition.card(card)?.cost,
        };
      }
      if (!counted(payment).length) return { text: words("Buy for nothing", "خرید رایگان") };
      return { text: words("Buy for", "خرید با"), gems: payment };
    }
    case "returnToken":
      return { text: words("Return", "پس دادن"), gems: tallied([colourOf(offer.value)]) };
    case "noble":
    case "city":
      return { text: words("Choose this one", "همین را می‌خواهم") };
    case "reserveNoble":
      return { text: words("Set this noble aside", "رزرو این اشراف‌زاده") };
    case "passTurn":
      return table.phase === SplendorPhase.EXTRA_PURCHASE
        ? { text: words("Yes, do not buy", "بله، نمی‌خرم") }
        : { text: words("Yes, pass", "بله، نوبت را رد می‌کنم") };
    case "stronghold": {
      const from = edition.say.id(num(offer.value.fromCard));
      return offer.value.fromCard
        ? { text: words(`Move one here from ${from}`, `آوردن دژ از ${from}`) }
        : { text: words("Place a stronghold", "گذاشتن دژ") };
    }
    case "evict":
      return { text: words("Send a stronghold home", "بازگرداندن دژ حریف") };
    case "colour":
      return { text: words("Make the joker", "رنگ جوکر:"), gems: tallied([colourOf(offer.value)]) };
    case "freeCard":
      return { text: words("Take for nothing", "برداشتن رایگان") };
    case "discard":
      return { text: words("Pay with this card", "پرداخت با این کارت") };
    default:
      return gain
        ? { text: words("Reserve, and get", "رزرو و گرفتن"), gems: { gold: gain } }
        : { text: words("Reserve", "رزرو") };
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
        ? words("Do not buy", "نمی‌خرم")
        : words("Pass", "رد کردن نوبت")}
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
  const { say } = edition;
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

  const isStuck = table.phase === SplendorPhase.ACT && offers[0]?.case === "passTurn";
  const question = listed([
    isStuck ? say.stuck : say[QUESTIONS[table.phase]],
    table.bonusesOwed && orient.owed(num(table.bonusesOwed)),
  ]);
  const picking = mayPickMore ? say.pickMore : say.picked;
  return (
    <Tray
      board={board}
      prompt={tokens.length ? picking : offers.length ? question : TAP_TO_LEARN}
      about={piece ? explain(piece, table, edition, board.names) : undefined}
      refused={piece && offers.length ? refusedMoves(table, choosing) : []}
      opened={tokens.length && !mayPickMore ? tokens.join() : tokens.length ? undefined : piece}
      cancel={piece || tokens.length ? () => pick() : undefined}
    >
      {offers.map((offer) => (
        <Option
          key={`option ${offer.legal.text}`}
          offer={offer}
          table={table}
          choosing={choosing}
        />
      ))}
      {tokens.map((colour, place) => (
        <button
          key={place}
          type="button"
          class="piece round"
          aria-label={`${say.putBack} ${say.gems[colour]}`}
          onClick={() => pick({ tokens: tokens.toSpliced(place, 1) })}
        >
          <Chip colour={colour} />
        </button>
      ))}
      {shown.map((offer, place) => {
        const { text, gems } = labelOf(offer, table, edition);
        const isPrimary =
          place === 0 && !(tokens.length && mayPickMore) && !QUIET.includes(offer.case ?? "");
        return (
          <MoveButton
            key={offer.legal.text}
            board={board}
            text={offer.legal.text}
            isPrimary={isPrimary}
          >
            {text} {gems && <GemCounts gems={gems} />}
          </MoveButton>
        );
      })}
    </Tray>
  );
}
