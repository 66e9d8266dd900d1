import type { Event, View } from "croupier-client";
import type { Movement } from "../movements";
import { picking } from "../surface";
import { cardOf, neighbour, paymentOf } from "./moves";

/** The ways of the card and the coins of a move that has been revealed. */
export function movementsOf(event: Event, view: View): Movement[] {
  if (event.kind.case !== "sevenWonders" || event.kind.value.kind.case !== "revealed") return [];
  const { seat, move } = event.kind.value.kind.value;
  const [card, payment] = [cardOf(move?.kind), paymentOf(move?.kind)];
  const coins = (owner: number) => picking(`coins ${owner}`);
  const payments = (["left", "right"] as const)
    .filter((side) => payment?.[side])
    .map((side) => ({
      piece: `${coins(seat)} > span`,
      from: [coins(seat)],
      to: [coins(neighbour(seat, side, view.scores.length))],
    }));
  const [built, inHand] = [picking(`built ${card} ${seat}`), `[data-pick^="card ${card} "]`];
  const use = move?.kind.case;
  const place =
    use === "stage" ? picking(`wonder ${seat}`) : use === "discard" ? coins(seat) : built;
  // A rival's hand is not drawn, so its card comes from its name.
  const from = seat === view.seat ? inHand : `[data-seat="${seat}"] h2`;
  const piece = `${seat === view.seat ? inHand : built} > span`;
  return [{ piece, from: [from], to: [place, `[data-seat="${seat}"]`] }, ...payments];
}
