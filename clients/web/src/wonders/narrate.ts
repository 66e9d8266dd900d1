import type { Catalogue, Event, SevenWondersCatalogue, SevenWondersMove } from "croupier-client";
import { num } from "../language";
import { isolated } from "../board-controls";
import { cardOf } from "./choices";
import { boardName } from "./names";
import { cardsOf, namesOf } from "./pieces";
import { say } from "./words";

function narrateMove(who: string, { kind }: SevenWondersMove, box: SevenWondersCatalogue) {
  const [card = ""] = namesOf(cardsOf(box, [cardOf(kind)]));
  switch (kind.case) {
    case "build":
    case "freeBuild":
      return say.didBuild(who, card);
    case "stage":
      return say.didStage(who);
    case "discard":
      return say.didDiscard(who);
    case "revive":
      return say.didRevive(who, card);
    case "passTurn":
      return say.didPass(who);
    case "board":
      return say.didChoose(who, boardName(kind.value));
  }
}

/** One line for the move log, or nothing for an event that needs none. */
export function narrateWonders(
  event: Event,
  names: string[],
  catalogue: Catalogue,
): string | undefined {
  if (catalogue.game.case !== "sevenWonders") return;
  const box = catalogue.game.value;
  const who = (seat: number) => isolated(names[seat]);
  // Choosing a board and passing are open moves. Any other is told when it is revealed.
  const isOpen = ({ kind }: SevenWondersMove) => kind.case === "board" || kind.case === "passTurn";
  if (event.kind.case === "moved") {
    const { seat, move } = event.kind.value;
    if (move?.game.case !== "sevenWonders" || !isOpen(move.game.value)) return;
    return narrateMove(who(seat), move.game.value, box);
  }
  if (event.kind.case !== "sevenWonders") return;
  const { kind } = event.kind.value;
  switch (kind.case) {
    case "revealed": {
      const { seat, move } = kind.value;
      return move && !isOpen(move) ? narrateMove(who(seat), move, box) : undefined;
    }
    case "conflict":
      return say.didDefeat(
        who(kind.value.winner),
        who(kind.value.loser),
        say.points(num(kind.value.points)),
      );
    case "ageBegan":
      return say.began(num(kind.value));
  }
}
