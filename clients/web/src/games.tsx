/** The one place that knows which board draws which game. */
import type { Catalogue, Event } from "croupier-client";
import type { BoardProps } from "./board";
import { narrateSplendor, SplendorBoard } from "./splendor";
import { narrateWonders, WondersBoard } from "./wonders";
import { w } from "./words";

export function Board(props: BoardProps) {
  switch (props.view.table.case) {
    case "splendor":
      return <SplendorBoard {...props} />;
    case "sevenWonders":
      return <WondersBoard {...props} />;
    default:
      return null;
  }
}

/** A line for the log, if the event is worth one. */
export function narrate(event: Event, names: string[], catalogue: Catalogue): string | undefined {
  // Isolated, so that a name in one script cannot reorder a line in the other.
  const isolated = names.map((name) => `\u2068${name}\u2069`);
  const { kind } = event;
  switch (kind.case) {
    case "joined":
      return `${isolated[kind.value.seat]} ${w.joined}`;
    case "left":
    case "resigned":
    case "forfeited":
    case "timedOut":
    case "tokenReissued":
      return `${isolated[kind.value]} ${w[kind.case]}`;
  }
  const ofGame = catalogue.game.case === "splendor" ? narrateSplendor : narrateWonders;
  return ofGame(event, isolated, catalogue);
}
