import type { Event, SevenWondersEvent_Revealed } from "croupier-client";
import type { LogContext, LogLine } from "../game";
import { isolated, t } from "../language";
import { cardNameOf, paymentsInWords } from "./moves";
import { boardName, coinsInWords, pointsInWords } from "./names";

function revealed(
  { seat, move, toBank }: SevenWondersEvent_Revealed,
  { names, actors, catalogue }: LogContext,
) {
  const [card, payments] = [
    cardNameOf(move?.kind, catalogue),
    paymentsInWords(move?.kind, toBank, seat, names),
  ];
  const said = { who: actors[seat] ?? "", card, payments, price: payments ? "paid" : "free" };
  switch (move?.kind.case) {
    case "build":
      return t("wonders-log-build", said);
    case "freeBuild":
      return t("wonders-log-free-build", said);
    case "stage":
      return t(card ? "wonders-log-stage" : "wonders-log-stage-unseen", said);
    case "discard":
      return t(card ? "wonders-log-discard" : "wonders-log-discard-unseen", said);
    case "revive":
      return t("wonders-log-revive", said);
  }
}

export function narrate(event: Event, step: LogContext): LogLine | undefined {
  const owner = (seat: number) => isolated(step.names[seat]);
  // Choosing a board and passing are public moves. Other moves are logged only when they are
  // revealed.
  if (event.kind.case === "moved") {
    const { seat, move } = event.kind.value;
    const who = step.actors[seat] ?? "";
    const kind = move?.game.case === "sevenWonders" ? move.game.value.kind : undefined;
    if (kind?.case === "board")
      return { seat, text: t("wonders-log-board", { who, board: boardName(kind.value) }) };
    if (kind?.case === "passTurn") return { seat, text: t("wonders-log-pass", { who }) };
  }
  if (event.kind.case !== "sevenWonders") return;
  const { kind } = event.kind.value;
  switch (kind.case) {
    case "revealed": {
      const text = revealed(kind.value, step);
      return text ? { seat: kind.value.seat, text } : undefined;
    }
    case "earned": {
      const { seat, coins } = kind.value;
      return {
        seat,
        text: t("wonders-log-earned", { who: owner(seat), coins: coinsInWords(coins) }),
      };
    }
    case "leftoversDiscarded":
      return { text: t("wonders-log-leftovers") };
    case "conflict": {
      const { winner, loser, points } = kind.value;
      return {
        text: t("wonders-log-conflict", {
          who: owner(winner),
          loser: owner(loser),
          points: pointsInWords(points),
        }),
      };
    }
    case "ageBegan":
      return { text: t("wonders-log-age", { age: kind.value }) };
  }
}
