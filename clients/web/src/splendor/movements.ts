import type { Event, Gems } from "croupier-client";
import type { Movement } from "../movements";
import { picking } from "../surface";
import { counted } from "./gems";

/** A seat's panel, or its score above the table while the panel is scrolled away. */
const seatOf = (seat: number) => [`[data-seat="${seat}"]`, `[data-score="${seat}"]`];

function tokens(gems: Gems | undefined, seat: number, isTaken: boolean): Movement[] {
  return counted(gems).map(([colour]) => {
    const [bank, held] = [[picking(colour)], [picking(`held ${seat} ${colour}`), ...seatOf(seat)]];
    const [from, to] = isTaken ? [bank, held] : [held, bank];
    return { piece: `${picking(colour)} .sp-chip`, from, to };
  });
}

const piece = (id: string, seat: number): Movement => ({
  piece: `${picking(id)} > span`,
  from: [picking(id)],
  to: seatOf(seat),
});

/** The ways of the tokens, cards and tiles that an event moved. */
export function movementsOf(event: Event): Movement[] {
  if (event.kind.case !== "splendor") return [];
  const { kind } = event.kind.value;
  switch (kind.case) {
    case "took":
    case "returned":
      return tokens(kind.value.tokens, kind.value.seat, kind.case === "took");
    case "bought": {
      const { card, payment, seat } = kind.value;
      return [...tokens(payment, seat, false), piece(`card ${card?.id}`, seat)];
    }
    case "reserved": {
      const { card, place, seat } = kind.value;
      const deck = `${card?.orient ? "orient" : "deck"} ${card?.level}`;
      return [piece(place === undefined ? deck : `card ${card?.id}`, seat)];
    }
    case "visited":
      return [piece(`noble ${kind.value.noble?.id}`, kind.value.seat)];
    default:
      return [];
  }
}
