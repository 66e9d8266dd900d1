import { SplendorPhase, type Event } from "croupier-client";
import type { LogContext, LogLine } from "../game";
import { isolated, t } from "../language";
import { SplendorEdition } from "./edition";
import { colourOf, counted } from "./gems";
import { isPaidWithCards } from "./moves";
import { postName } from "./rule-texts";

// An event says only what changed. Who did it, and how, comes from the move in the same update.
const movedIn = ({ events }: LogContext) =>
  events.map(({ kind }) => kind).find((kind) => kind.case === "moved")?.value;

export function narrate(event: Event, step: LogContext): LogLine | undefined {
  const text = sentenceOf(event, step);
  return text ? { text, seat: movedIn(step)?.seat } : undefined;
}

function sentenceOf(event: Event, step: LogContext): string | undefined {
  const edition = new SplendorEdition(step.catalogue);
  const { box } = edition;
  const moved = movedIn(step);
  const move = moved?.move?.game.case === "splendor" ? moved.move.game.value.kind : undefined;
  // `who` made the move, and may be a bot in a player's place. What follows from it is the owner's.
  const who = step.actors[moved?.seat ?? 0] ?? "";
  const owner = (seat: number) => isolated(step.names[seat]);
  const card = (id: number) => edition.cardName(edition.card(id));
  if (event.kind.case === "moved" && move?.case === "passTurn") {
    const phase = step.before?.table.case === "splendor" && step.before.table.value.phase;
    return t(
      phase === SplendorPhase.EXTRA_PURCHASE
        ? "splendor-strongholds-declined"
        : "splendor-log-passed",
      { who },
    );
  }
  if (event.kind.case !== "splendor") return;
  const { kind } = event.kind.value;
  switch (kind.case) {
    case "took":
    case "returned":
      return t(`splendor-log-${kind.case}`, { who, what: edition.gemsInWords(kind.value.tokens) });
    case "reserved": {
      const what = edition.cardName(kind.value.card);
      return t(
        kind.value.place === undefined ? "splendor-log-reserved-unseen" : "splendor-log-reserved",
        { who, what },
      );
    }
    case "bought": {
      const [what, { payment }] = [edition.cardName(kind.value.card), kind.value];
      if (move?.case === "freeCard") return t("splendor-orient-took-free", { who, what });
      if (isPaidWithCards(kind.value.card?.id ?? 0, edition))
        return t("splendor-orient-bought-with-cards", { who, what });
      if (!counted(payment).length) return t("splendor-log-bought-free", { who, what });
      return t("splendor-log-bought", { who, what, price: edition.gemsInWords(payment) });
    }
    case "visited": {
      const points = edition.prestige(kind.value.noble?.points ?? 0);
      return t("splendor-log-visited", { box, who: owner(kind.value.seat), points });
    }
    case "lastRound":
      return edition.components.cities.length
        ? t("splendor-cities-last-round")
        : t("splendor-log-reached", { box, who: owner(kind.value) });
    case "cityTaken":
      return t("splendor-cities-taken", { who: owner(kind.value.seat) });
    case "postOpened":
      return t("splendor-posts-opened", {
        who: owner(kind.value.seat),
        power: postName(kind.value.power),
      });
    case "strongholdMoved": {
      if (move?.case === "evict")
        return t("splendor-strongholds-evicted", {
          who,
          owner: owner(kind.value.seat),
          card: card(move.value),
        });
      if (move?.case !== "stronghold")
        return t("splendor-strongholds-went-home", { who: owner(kind.value.seat) });
      const { fromCard, toCard } = move.value;
      return fromCard
        ? t("splendor-strongholds-moved", { who, from: card(fromCard), to: card(toCard) })
        : t("splendor-strongholds-placed", { who, card: card(toCard) });
    }
    case "coloured": {
      const { joker } = kind.value;
      return (
        joker && t("splendor-orient-coloured", { who, gem: edition.gem(colourOf(joker.colour)) })
      );
    }
    case "nobleReserved":
      return t("splendor-orient-set-aside", { who });
    case "discarded":
      return t("splendor-orient-discarded", { who, what: card(kind.value.id) });
    case "avengersTaken":
      return t("splendor-marvel-took-tile", { who: owner(kind.value) });
    case "lastRoundCalledOff":
      return t("splendor-marvel-called-off");
  }
}
