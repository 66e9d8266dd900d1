import type { Event } from "croupier-client";
import type { LogContext } from "../game";
import { isolated, num } from "../language";
import { cardNameOf, paymentsInWords, type WondersMoveKind } from "./moves";
import { boardName } from "./names";
import { say } from "./words";

function deed(who: string, kind: WondersMoveKind | undefined, card: string): string | undefined {
  switch (kind?.case) {
    case "build":
      return say.didBuild(who, card);
    case "freeBuild":
      return say.didBuildFree(who, card);
    case "stage":
      return say.didStage(who, card);
    case "discard":
      return say.didDiscard(who, card);
    case "revive":
      return say.didRevive(who, card);
  }
}

export function narrate(event: Event, { names, catalogue }: LogContext): string | undefined {
  const who = (seat: number) => isolated(names[seat]);
  // Choosing a board and passing are public moves. Other moves are logged only when they are
  // revealed.
  if (event.kind.case === "moved") {
    const { seat, move } = event.kind.value;
    const kind = move?.game.case === "sevenWonders" ? move.game.value.kind : undefined;
    if (kind?.case === "board") return say.didChoose(who(seat), boardName(kind.value));
    if (kind?.case === "passTurn") return say.didPass(who(seat));
  }
  if (event.kind.case !== "sevenWonders") return;
  const { kind } = event.kind.value;
  switch (kind.case) {
    case "revealed": {
      const { seat, move, toBank } = kind.value;
      const did = deed(who(seat), move?.kind, cardNameOf(move?.kind, catalogue));
      const payments = paymentsInWords(move?.kind, toBank, seat, names);
      return did && payments ? say.paying(did, payments) : did;
    }
    case "earned":
      return say.didEarn(who(kind.value.seat), say.coins(num(kind.value.coins)));
    case "leftoversDiscarded":
      return say.leftovers;
    case "conflict": {
      const { winner, loser, points } = kind.value;
      return say.didDefeat(who(winner), who(loser), say.points(num(points)));
    }
    case "ageBegan":
      return say.began(num(kind.value));
  }
}
