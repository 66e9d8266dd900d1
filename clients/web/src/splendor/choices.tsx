import { OrientPower, SplendorPhase, type Gems, type SplendorView } from "croupier-client";
import type { ComponentChildren } from "preact";
import { listed, MoveButton, PickButton, Tray } from "../board-controls";
import { num } from "../language";
import { useEdition, type Edition } from "./edition";
import { colourOf, counted } from "./gems";
import { orient, strongholds } from "./modules/words";
import {
  cardOf,
  contains,
  countOf,
  isExactly,
  sourceOf,
  TILE_MOVES,
  type Choosing,
  type Offer,
} from "./offers";
import { Card, Chip, GemCounts, Owner } from "./pieces";

/** A card or a deck, which opens its moves. */
export function Source(props: { id: string; choosing: Choosing; children: ComponentChildren }) {
  const { board, offers, picked, pick } = props.choosing;
  const own = offers.filter((offer) => sourceOf(offer) === props.id);
  return (
    <PickButton
      id={props.id}
      enabled={own.length > 0}
      bright={own.some((offer) => !offer.case?.startsWith("reserve"))}
      hinted={own.some((offer) => offer.text === board.hinted)}
      pressed={picked.source === props.id}
      pick={() => pick(picked.source === props.id ? undefined : { source: props.id })}
    >
      {props.children}
    </PickButton>
  );
}

interface TileProps {
  kinds: (typeof TILE_MOVES)[number][];
  id: number;
  owner?: number;
  choosing: Choosing;
  children: ComponentChildren;
}

/** A noble or a city, which is a button while a move of one of `kinds` names it. */
export function Tile({ kinds, id, owner, choosing: { board, offers }, children }: TileProps) {
  const offer = offers.find(
    (offer) => kinds.some((kind) => kind === offer.case) && offer.value === id,
  );
  return (
    <div>
      {offer ? (
        <MoveButton board={board} text={offer.text} class="piece legal sp-tile">
          {children}
        </MoveButton>
      ) : (
        children
      )}
      {owner !== undefined && <Owner seat={owner} names={board.names} />}
    </div>
  );
}

export function Bank({ bank, choosing }: { bank?: Gems; choosing: Choosing }) {
  const { board, offers, picked, pick } = choosing;
  const { colours, say } = useEdition();
  const held = picked.tokens ?? [];
  const takes = offers.filter((offer) => offer.case === "take");
  const hint = takes.find((take) => take.text === board.hinted);
  return (
    <div class="sp-bank" role="group" aria-label={say.bank}>
      {[...colours, "gold" as const].map((colour) => {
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

function OfferLabel({ offer, phase }: { offer: Offer; phase: SplendorPhase }) {
  const edition = useEdition();
  const { say } = edition;
  switch (offer.case) {
    case "take":
      return (
        <>
          {say.take} <GemCounts gems={offer.value} />
        </>
      );
    case "buy": {
      const { payment } = offer.value;
      if (edition.card(offer.value.card)?.power === OrientPower.PAID_WITH_CARDS)
        return <>{orient.powers[OrientPower.PAID_WITH_CARDS]}</>;
      if (!counted(payment).length) return <>{say.buyFree}</>;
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
      return <>{phase === SplendorPhase.EXTRA_PURCHASE ? strongholds.decline : say.pass}</>;
    case "stronghold": {
      const from = offer.value.fromCard;
      return <>{from ? strongholds.moveFrom(say.id(num(from))) : strongholds.place}</>;
    }
    case "evict":
      return <>{strongholds.evict}</>;
    case "colour":
      return <Chip colour={colourOf(offer.value)} />;
    case "freeCard":
      return <>{orient.takeFree}</>;
    case "discard": {
      const card = edition.card(offer.value);
      return (
        <>
          <span class="unseen">{orient.discard}</span> {card && <Card card={card} />}
        </>
      );
    }
    default:
      return <>{say.reserve}</>;
  }
}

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

/** The moves that show as a piece, not as words. */
const LOOKS: Partial<Record<string, string>> = {
  returnToken: "piece legal sp-round",
  colour: "piece legal sp-round",
  discard: "piece legal",
};

function promptOf(
  edition: Edition,
  table: SplendorView,
  { offers, picked }: Choosing,
  ready: boolean,
): string {
  const { say } = edition;
  if (picked.tokens?.length) return ready ? say.picked : say.pickMore;
  const offer = offers.find((offer) => sourceOf(offer) === picked.source);
  if (offer?.case === "reserveDeck") return say.level(num(offer.value));
  if (offer?.case === "reserveOrientDeck") return orient.card(num(offer.value));
  const card = offer && cardOf(offer);
  if (card) return edition.cardName(edition.card(card));
  if (offer?.case === "passTurn" && table.phase === SplendorPhase.ACT) return say.stuck;
  const question = say[QUESTIONS[table.phase]];
  return table.bonusesOwed ? listed([question, orient.owed(num(table.bonusesOwed))]) : question;
}

/** The moves that what is picked leads to, and those that need no pick. */
export function Choices({ table, choosing }: { table: SplendorView; choosing: Choosing }) {
  const edition = useEdition();
  const { board, offers, picked, pick } = choosing;
  const tokens = picked.tokens ?? [];
  // The extra purchase has one card, so its moves need no pick.
  const showsAll = table.phase === SplendorPhase.EXTRA_PURCHASE;
  const shown = offers
    .filter((offer) => !TILE_MOVES.some((kind) => kind === offer.case))
    .filter((offer) =>
      offer.case === "take"
        ? isExactly(offer.value, tokens)
        : showsAll || sourceOf(offer) === picked.source,
    )
    .sort((a, b) => Number(b.case === "buy") - Number(a.case === "buy"));
  return (
    <Tray
      prompt={promptOf(edition, table, choosing, shown.length > 0)}
      opened={picked.source}
      cancel={picked.source || tokens.length ? () => pick() : undefined}
    >
      {tokens.map((colour, place) => (
        <button
          type="button"
          class="piece"
          aria-label={`${edition.say.putBack} ${edition.say.gems[colour]}`}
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
          class={LOOKS[offer.case ?? ""] ?? (place ? "button" : "button primary")}
        >
          <OfferLabel offer={offer} phase={table.phase} />
        </MoveButton>
      ))}
    </Tray>
  );
}
