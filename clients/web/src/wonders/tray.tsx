/**
 * The 7 Wonders panel that prompts for a decision, explains the selection, and has the move
 * buttons.
 */
import { create } from "@bufbuild/protobuf";
import { MoveSchema, SevenWondersPhase, type Move } from "croupier-client";
import { MoveButton, TAP_TO_LEARN, Tray } from "../board-controls";
import { isolated, listed, num, words } from "../language";
import { offersOf, Piece, type WondersBoardState } from "./choosing";
import { Goods, goodsInWords } from "./effects";
import { explain } from "./explain";
import { Icon } from "./icons";
import {
  deedInWords,
  neighbour,
  paymentOf,
  paymentsInWords,
  toBank,
  type WondersLegalMove,
  type NeighbourSide,
} from "./moves";
import { say } from "./words";

const ORDER = ["build", "freeBuild", "stage", "discard"];

const QUESTIONS = {
  [SevenWondersPhase.UNSPECIFIED]: say.pickCard,
  [SevenWondersPhase.CHOOSE_BOARD]: say.pickBoard,
  [SevenWondersPhase.CHOOSE_CARD]: say.pickCard,
  [SevenWondersPhase.SEVENTH_CARD]: say.pickSeventh,
  [SevenWondersPhase.REVIVE]: say.pickRevival,
};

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
      <span dir={words<"ltr" | "rtl">("ltr", "rtl")}>
        {say.paidTo(say.coins(num(coins)), who)}{" "}
        <span role="img" aria-label={listed([say[`${side}Neighbour`], bought])}>
          <Goods goods={goods} />
        </span>
      </span>
    </span>
  );
}

function labelOf(offer: WondersLegalMove): string {
  const { legal } = offer;
  const [bank, gain] = [say.coins(num(toBank(legal))), say.coins(num(legal.gain))];
  const priced = (deed: string) => {
    if (toBank(legal)) return `${deed}: ${say.paidTo(bank, say.bank)}`;
    return legal.cost?.amounts.length ? deed : `${deed}: ${say.free}`;
  };
  switch (offer.case) {
    case "build":
    case "revive":
      return priced(words("Build", "ساختن"));
    case "stage":
      return priced(words("Wonder stage", "مرحلهٔ بنا"));
    case "freeBuild":
      return words("Use the wonder's free build", "ساخت رایگان با قدرت بنا");
    case "discard":
      return words(`Discard: get ${gain}`, `دور انداختن: گرفتن ${gain}`);
    case "board":
      return words("Choose this wonder", "همین بنا را می‌خواهم");
    default:
      return words("Yes, take nothing", "بله، چیزی برنمی‌دارم");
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
  const own = offersOf(picked, choosing).sort(
    (a, b) => ORDER.indexOf(a.case ?? "") - ORDER.indexOf(b.case ?? ""),
  );
  const pending = table.choice?.kind;
  const chosen = listed([
    deedInWords(pending, board.catalogue),
    paymentsInWords(pending, 0, board.view.seat ?? 0, board.names),
  ]);
  const idle = pending ? `${words("Your choice:", "انتخاب شما:")} ${chosen}` : TAP_TO_LEARN;
  return (
    <Tray
      board={board}
      prompt={offers.length ? QUESTIONS[table.phase] : idle}
      about={picked ? explain(picked, choosing) : undefined}
      refused={refusedMoves(choosing, own)}
      opened={picked}
      cancel={picked ? () => pick() : undefined}
    >
      {offers.some((offer) => offer.case === "passTurn") && (
        <Piece key="pass" id="pass" class="plain" choosing={choosing}>
          {say.pass}
        </Piece>
      )}
      {own.map((offer, place) => (
        <MoveButton
          key={offer.legal.text}
          board={board}
          text={offer.legal.text}
          isPrimary={place === 0 && offer.case !== "discard" && offer.case !== "stage"}
        >
          {/* Each neighbour is on its own side of the button, in either language. */}
          <span class="sw-deal" dir="ltr">
            <Trade offer={offer} side="left" choosing={choosing} />
            <span dir="auto" data-deed>
              {labelOf(offer)}
            </span>
            <Trade offer={offer} side="right" choosing={choosing} />
          </span>
        </MoveButton>
      ))}
    </Tray>
  );
}
