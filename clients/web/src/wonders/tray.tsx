/**
 * The 7 Wonders panel that prompts for a decision, explains the selection, and has the move
 * buttons.
 */
import { create } from "@bufbuild/protobuf";
import { MoveSchema, SevenWondersPhase, type Move } from "croupier-client";
import { groupedBy, MoveButton, Tray } from "../tray";
import { direction, enumName, isolated, listed, t } from "../language";
import { offersOf, Piece, type WondersBoardState } from "./choosing";
import { Goods, goodsInWords } from "./effects";
import { explain } from "./explain";
import { Icon } from "./icons";
import {
  moveInWords,
  neighbour,
  paymentOf,
  paymentsInWords,
  toBank,
  type WondersLegalMove,
  type NeighbourSide,
} from "./moves";
import { coinsInWords } from "./names";

const ORDER = ["build", "stage", "freeBuild", "discard"];

const coinsOf = ({ legal }: WondersLegalMove) =>
  legal.cost?.amounts.reduce((sum, { count }) => sum + count, 0) ?? 0;

/** Shows the coins that a move pays to one neighbour, and the resources that they buy. */
function Trade({
  offer,
  side,
  choosing: { board },
}: {
  offer: WondersLegalMove;
  side: NeighbourSide;
  choosing: WondersBoardState;
}) {
  const payment = paymentOf(offer);
  const goods = side === "left" ? payment?.fromLeft : payment?.fromRight;
  const [coins, bought] = [payment?.[side] ?? 0, goodsInWords(goods)];
  if (!coins && !bought) return null;
  const who = isolated(board.names[neighbour(board.view.seat ?? 0, side, board.names.length)]);
  return (
    <span class="sw-trade" data-side={side}>
      <Icon name={side} />
      <span dir={direction}>
        {t("wonders-paid-to", { coins: coinsInWords(coins), who })}{" "}
        <span role="img" aria-label={listed([t(`wonders-${side}-neighbour`), bought])}>
          <Goods goods={goods} />
        </span>
      </span>
    </span>
  );
}

function labelOf(offer: WondersLegalMove): string {
  const { legal } = offer;
  const bank = coinsInWords(toBank(legal));
  const price = toBank(legal) ? "bank" : legal.cost?.amounts.length ? "trade" : "free";
  switch (offer.case) {
    case "build":
    case "revive":
      return t("wonders-button-build", { price, bank });
    case "stage":
      return t("wonders-button-stage", { price, bank });
    case "freeBuild":
      return t("wonders-button-free-build");
    case "discard":
      return t("wonders-button-discard", { gain: coinsInWords(legal.gain) });
    case "board":
      return t("wonders-button-board");
    default:
      return t("wonders-button-confirm-pass");
  }
}

/** The illegal uses of the selected card, so that the page can say why each is illegal. */
function refusedMoves(
  { table, picked, offers }: WondersBoardState,
  own: WondersLegalMove[],
): Move[] {
  const [kind, id] = picked?.split(" ") ?? [];
  const card = Number(id);
  if (!offers.length || (kind === "card" && table.phase === SevenWondersPhase.REVIVE)) return [];
  const ofHand = (["build", "stage"] as const).map((use) => ({ case: use, value: { card } }));
  const uses =
    kind === "card" ? ofHand : kind === "pile" ? [{ case: "revive" as const, value: card }] : [];
  return uses
    .filter((use) => !own.some((offer) => offer.case === use.case))
    .map((kind) => create(MoveSchema, { game: { case: "sevenWonders", value: { kind } } }));
}

export function WondersTray({ choosing }: { choosing: WondersBoardState }) {
  const { board, table, offers, picked, pick } = choosing;
  const seat = board.view.seat ?? 0;
  const order = (offer: WondersLegalMove) => ORDER.indexOf(offer.case ?? "");
  const own = offersOf(picked, choosing).sort(
    (a, b) => order(a) - order(b) || coinsOf(a) - coinsOf(b),
  );
  const primary = own.find((offer) => offer.case !== "discard" && offer.case !== "stage");
  const pending = table.choice?.kind;
  const idle = pending
    ? t("wonders-prompt-chosen", { move: moveInWords(pending, board, seat) })
    : t("table-tap-to-learn");
  const wayOf = (offer: WondersLegalMove) => ({
    text: offer.legal.text,
    payment: paymentsInWords(offer, toBank(offer.legal), seat, board.names) || t("wonders-free"),
    // Each neighbour is on its own side of the button, in either direction of writing.
    label: (
      <span class="sw-deal" dir="ltr">
        <Trade offer={offer} side="left" choosing={choosing} />
        <span dir="auto" data-deed>
          {labelOf(offer)}
        </span>
        <Trade offer={offer} side="right" choosing={choosing} />
      </span>
    ),
  });
  return (
    <Tray
      board={board}
      prompt={
        offers.length ? t(`wonders-prompt-${enumName(SevenWondersPhase, table.phase)}`) : idle
      }
      about={picked ? explain(picked, choosing) : undefined}
      refused={refusedMoves(choosing, own)}
      opened={picked}
      cancel={picked ? () => pick() : undefined}
      options={
        offers.some((offer) => offer.case === "passTurn") && (
          <Piece id="pass" class="plain" choosing={choosing}>
            {t("wonders-button-pass")}
          </Piece>
        )
      }
    >
      {groupedBy(own, (offer) => offer.case).map((ways) => (
        <MoveButton
          key={ways[0].legal.text}
          board={board}
          ways={ways.map(wayOf)}
          isPrimary={ways[0] === primary}
        />
      ))}
    </Tray>
  );
}
