import { SplendorPhase, type Event } from "croupier-client";
import type { LogContext } from "../game";
import { isolated, num } from "../language";
import { SplendorEdition } from "./edition";
import { colourOf, counted } from "./gems";
import { cities, marvel, orient, posts, strongholds } from "./modules/words";
import { isPaidWithCards } from "./moves";

export function narrate(
  event: Event,
  { events, before, names, catalogue }: LogContext,
): string | undefined {
  const edition = new SplendorEdition(catalogue);
  const { say } = edition;
  const who = (seat: number) => isolated(names[seat]);
  // An event says only what changed. Who did it, and how, comes from the move in the same update.
  const moved = events.map(({ kind }) => kind).find((kind) => kind.case === "moved")?.value;
  const move = moved?.move?.game.case === "splendor" ? moved.move.game.value.kind : undefined;
  const mover = who(moved?.seat ?? 0);
  if (event.kind.case === "moved" && move?.case === "passTurn") {
    const phase = before?.table.case === "splendor" && before.table.value.phase;
    return phase === SplendorPhase.EXTRA_PURCHASE ? strongholds.declined(mover) : say.passed(mover);
  }
  if (event.kind.case !== "splendor") return;
  const { kind } = event.kind.value;
  switch (kind.case) {
    case "took":
    case "returned":
      return say[kind.case](who(kind.value.seat), edition.gemsInWords(kind.value.tokens));
    case "reserved": {
      const { seat, card, place } = kind.value;
      return (place === undefined ? say.drew : say.didReserve)(who(seat), edition.cardName(card));
    }
    case "bought": {
      const { seat, card, payment } = kind.value;
      const [buyer, what] = [who(seat), edition.cardName(card)];
      if (move?.case === "freeCard") return orient.tookFree(buyer, what);
      if (isPaidWithCards(card?.id ?? 0, edition)) return orient.boughtWithCards(buyer, what);
      if (!counted(payment).length) return say.boughtFree(buyer, what);
      return say.bought(buyer, what, edition.gemsInWords(payment));
    }
    case "visited":
      return say.visited(who(kind.value.seat), say.prestige(num(kind.value.noble?.points ?? 0)));
    case "lastRound":
      return edition.components.cities.length ? cities.lastRound : say.reached(who(kind.value));
    case "cityTaken":
      return cities.taken(who(kind.value.seat));
    case "postOpened":
      return posts.opened(who(kind.value.seat), posts.powers[kind.value.power]);
    case "strongholdMoved": {
      const owner = who(kind.value.seat);
      if (move?.case === "evict")
        return strongholds.evicted(mover, owner, edition.theCard(move.value));
      if (move?.case !== "stronghold") return strongholds.wentHome(owner);
      const { fromCard, toCard } = move.value;
      return fromCard
        ? strongholds.moved(owner, edition.theCard(fromCard), edition.theCard(toCard))
        : strongholds.placed(owner, edition.theCard(toCard));
    }
    case "coloured": {
      const { seat, joker } = kind.value;
      return joker && orient.coloured(who(seat), say.gems[colourOf(joker.colour)]);
    }
    case "nobleReserved":
      return orient.setAside(who(kind.value.seat));
    case "discarded":
      return orient.discarded(who(kind.value.seat), edition.cardName(edition.card(kind.value.id)));
    case "avengersTaken":
      return marvel.tookTile(who(kind.value));
    case "lastRoundCalledOff":
      return marvel.calledOff;
  }
}
