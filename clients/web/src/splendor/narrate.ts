import type { Catalogue, Event } from "croupier-client";
import { isolated } from "./controls";
import { cardName, gemsInWords, say } from "./words";

/** One line for the move log, or nothing for an event that needs none. */
export const narrateSplendor: (
  event: Event,
  names: string[],
  catalogue: Catalogue,
) => string | undefined = (event, names) => {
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
      return say[kind.case](who(kind.value.seat), gemsInWords(kind.value.tokens));
    case "reserved":
      return say.didReserve(who(kind.value.seat), cardName(kind.value.card));
    case "bought":
      return say.bought(who(kind.value.seat), cardName(kind.value.card));
    case "visited":
      return say.visited(who(kind.value.seat));
    case "lastRound":
      return say.reached(who(kind.value));
  }
};
