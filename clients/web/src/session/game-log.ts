/** Turns a session's updates into the lines of the game's log. */
import { Manner, type Catalogue, type Event, type Session, type Update } from "croupier-client";
import type { LogContext, LogLine } from "../game";
import { gameFor } from "../games";
import { isolated, present, t } from "../language";
import { actorsOf, namesOf } from "../names";
import { granted, requestOf } from "./offer";

/** The log's lines for one update. */
export interface GameLogEntry {
  lines: LogLine[];
  /**
   * Present if the update was a move: the seat that made it, and the game's move count after it.
   */
  move?: { seat: number; count: number };
  /** Whether a takeback undid this entry's move. */
  isUndone?: boolean;
}

export class GameLog {
  entries: GameLogEntry[] = [];
  session?: Session;
  /** For each seat whose latest turn a bot played after a time-out, the lines of that turn. */
  readonly timeOuts = new Map<number, string[]>();
  private last?: Update;
  private lastMover?: number;
  /** The seats whose latest move a bot made in a player's place. */
  private readonly standIns = new Set<number>();

  constructor(private readonly catalogue: Catalogue) {}

  append(step: Update): void {
    const { events, view } = step;
    const [earlier, session] = [this.session, step.session ?? this.session];
    const kinds = events.map(({ kind }) => kind);
    const seat = kinds.find((kind) => kind.case === "moved")?.value.seat;
    if (seat !== undefined) this.noteMover(seat, step, session);
    // The line for a player who leaves uses the seat's name from before this update.
    const named = (kinds.some((kind) => kind.case === "left") && earlier) || session;
    const names = named ? namesOf(named) : [];
    const actors = actorsOf(names, (each) => this.standIns.has(each));
    const { catalogue } = this;
    const lines = linesOf({ events, before: this.last?.view, names, actors, catalogue });
    for (const line of lines) this.timeOuts.get(line.seat ?? -1)?.push(line.text);
    for (const kind of kinds) {
      const held = kind.case === "joined" && earlier?.seats[kind.value.seat];
      if (!earlier || !held || !held.taken || held.awaited) continue;
      lines.unshift({ text: t("log-replaced", { who: isolated(namesOf(earlier)[held.seat]) }) });
    }
    const count = view?.moveCount ?? 0;
    if (kinds.some((kind) => kind.case === "granted" && kind.value.manner === Manner.TAKE_BACK)) {
      this.timeOuts.clear();
      this.entries = this.entries.map((entry) =>
        entry.move && entry.move.count > count ? { ...entry, isUndone: true } : entry,
      );
    }
    const move = seat === undefined ? undefined : { seat, count };
    if (lines.length) this.entries.push({ lines, move });
    [this.last, this.session] = [step, session];
  }

  private noteMover(seat: number, { events }: Update, session?: Session): void {
    const isLate = events.some(({ kind }) => kind.case === "timedOut" && kind.value === seat);
    const hasLeft = this.last?.view?.conceded.includes(seat) && !session?.seats[seat]?.bot;
    if (isLate || hasLeft) this.standIns.add(seat);
    else this.standIns.delete(seat);
    if (!isLate) this.timeOuts.delete(seat);
    else if (this.lastMover !== seat || !this.timeOuts.has(seat)) this.timeOuts.set(seat, []);
    this.lastMover = seat;
  }
}

export const linesOf = (step: LogContext): LogLine[] =>
  present(
    step.events.map((event) => {
      const text = narrate(event, step.names);
      return text ? { text } : gameFor(step.catalogue).narrate(event, step);
    }),
  );

/** The line for an event that any game can have. */
function narrate({ kind }: Event, names: string[]): string | undefined {
  const by = (seat: number) => ({ who: isolated(names[seat]) });
  switch (kind.case) {
    case "joined":
      return t("log-joined", by(kind.value.seat));
    case "left":
    case "resigned":
    case "forfeited":
    case "timedOut":
    case "withdrew":
    case "tokenReissued":
    case "declined":
    case "hinted":
      return t(`log-${kind.case}`, by(kind.value));
    case "lapsed":
      return t("log-lapsed", by(kind.value.by));
    case "outage":
      return t(kind.value.cardsShuffled ? "log-outage-shuffled" : "log-outage");
    case "offered":
      return requestOf(kind.value, names);
    case "granted":
      return granted(kind.value, names);
    case "abandoned":
    case "started":
    case "ended":
    case "rematch":
      return t(`log-${kind.case}`);
  }
}
