import type { ComponentChildren } from "preact";
import { MoveButton, PickButton, Tray } from "./controls";
import { COLOURS, colourOf } from "./gems";
import { contains, countOf, isExactly, sourceOf, type Choosing, type Offer } from "./offers";
import { Chip, GemCounts } from "./pieces";
import { cardName, gemsInWords, say } from "./words";
import type { Gems } from "croupier-client";
import { num } from "../language";

/** A card or a deck, which opens its moves. */
export function Source(props: { id: string; choosing: Choosing; children: ComponentChildren }) {
  const { board, offers, picked, pick } = props.choosing;
  const own = offers.filter((offer) => sourceOf(offer) === props.id);
  return (
    <PickButton
      id={props.id}
      enabled={own.length > 0}
      bright={own.some((offer) => offer.case === "buy")}
      hinted={own.some((offer) => offer.text === board.hinted)}
      pressed={picked.source === props.id}
      pick={() => pick(picked.source === props.id ? undefined : { source: props.id })}
    >
      {props.children}
    </PickButton>
  );
}

export function Bank({ bank, choosing }: { bank?: Gems; choosing: Choosing }) {
  const { board, offers, picked, pick } = choosing;
  const held = picked.tokens ?? [];
  const takes = offers.filter((offer) => offer.case === "take");
  const hint = takes.find((take) => take.text === board.hinted);
  return (
    <div class="sp-bank" role="group" aria-label={say.bank}>
      {COLOURS.map((colour) => {
        const tokens = [...held, colour];
        return (
          <PickButton
            id={colour}
            enabled={takes.some((take) => contains(take.value, tokens))}
            bright
            hinted={hint !== undefined && contains(hint.value, tokens)}
            pressed={held.includes(colour)}
            pick={() => pick({ tokens })}
          >
            <Chip colour={colour} count={(bank?.[colour] ?? 0) - countOf(held, colour)} />
          </PickButton>
        );
      })}
    </div>
  );
}

function OfferLabel({ offer }: { offer: Offer }) {
  switch (offer.case) {
    case "take":
      return (
        <>
          {say.take} <GemCounts gems={offer.value} />
        </>
      );
    case "buy": {
      const { payment } = offer.value;
      if (gemsInWords(payment) === say.nothing) return <>{say.buyFree}</>;
      return (
        <>
          {say.buy} <GemCounts gems={payment} />
        </>
      );
    }
    case "returnToken":
      return (
        <>
          <span class="unseen">{say.return}</span> <Chip colour={colourOf(offer.value)} />
        </>
      );
    case "passTurn":
      return <>{say.pass}</>;
    default:
      return <>{say.reserve}</>;
  }
}

function promptOf({ board, offers, picked }: Choosing, ready: boolean): string {
  if (picked.tokens?.length) return ready ? say.picked : say.pickMore;
  const { game } = board.catalogue;
  const offer = offers.find((offer) => sourceOf(offer) === picked.source);
  if (offer?.case === "reserveDeck") return say.level(num(offer.value));
  if (game.case === "splendor" && (offer?.case === "buy" || offer?.case === "reserveCard")) {
    const id = offer.case === "buy" ? offer.value.card : offer.value;
    return cardName(game.value.cards.find((card) => card.id === id));
  }
  if (offer?.case === "returnToken") return say.giveBack;
  if (offer?.case === "noble") return say.chooseNoble;
  return offer?.case === "passTurn" ? say.stuck : say.act;
}

/** The moves that what is picked leads to, and those that need no pick. */
export function Choices({ choosing }: { choosing: Choosing }) {
  const { board, offers, picked, pick } = choosing;
  const tokens = picked.tokens ?? [];
  const shown = offers
    .filter((offer) =>
      offer.case === "take"
        ? isExactly(offer.value, tokens)
        : offer.case !== "noble" && sourceOf(offer) === picked.source,
    )
    .sort((a, b) => Number(b.case === "buy") - Number(a.case === "buy"));
  return (
    <Tray
      prompt={promptOf(choosing, shown.length > 0)}
      opened={picked.source}
      cancel={picked.source || tokens.length ? () => pick() : undefined}
    >
      {tokens.map((colour, place) => (
        <button
          type="button"
          class="piece"
          aria-label={`${say.putBack} ${say.gems[colour]}`}
          onClick={() => pick({ tokens: tokens.toSpliced(place, 1) })}
        >
          <Chip colour={colour} />
        </button>
      ))}
      {shown.map((offer, place) => (
        <MoveButton
          key={offer.text}
          board={board}
          text={offer.text}
          class={
            offer.case === "returnToken"
              ? "piece legal sp-round"
              : place
                ? "button"
                : "button primary"
          }
        >
          <OfferLabel offer={offer} />
        </MoveButton>
      ))}
    </Tray>
  );
}
