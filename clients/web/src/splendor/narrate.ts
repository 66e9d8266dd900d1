import type { Catalogue, Event } from "croupier-client";
import { isolated } from "../board-controls";
import { Edition } from "./edition";
import { colourOf } from "./gems";
import { cities, marvel, orient, posts, strongholds } from "./modules/words";

/** One line for the move log, or nothing for an event that needs none. */
export const narrateSplendor: (
  event: Event,
  names: string[],
  catalogue: Catalogue,
) => string | undefined = (event, names, catalogue) => {
  const edition = new Edition(catalogue);
  const { say } = edition;
  const who = (seat: number) => isolated(names[seat]);
  if (event.kind.case === "moved") {
    const { seat, move } = event.kind.value;
    const passed = move?.game.case === "splendor" && move.game.value.kind.case === "passTurn";
    return passed ? say.passed(who(seat)) : undefined;
  }
  if (event.kind.case !== "splendor") return;
  const { kind } = event.kind.value;
  switch (kind.case) {
    case "took":
    case "returned":
      return say[kind.case](who(kind.value.seat), edition.gemsInWords(kind.value.tokens));
    case "reserved":
      return say.didReserve(who(kind.value.seat), edition.cardName(kind.value.card));
    case "bought":
      return say.bought(who(kind.value.seat), edition.cardName(kind.value.card));
    case "visited":
      return say.visited(who(kind.value.seat));
    case "lastRound":
      return say.reached(who(kind.value));
    case "cityTaken":
      return cities.taken(who(kind.value.seat));
    case "postOpened":
      return posts.opened(who(kind.value.seat), posts.powers[kind.value.power]);
    case "strongholdMoved": {
      const { seat, fromPlace, toPlace } = kind.value;
      if (toPlace === undefined) return strongholds.wentHome(who(seat));
      return (fromPlace === undefined ? strongholds.placed : strongholds.moved)(who(seat));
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
};
