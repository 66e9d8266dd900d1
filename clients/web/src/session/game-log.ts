/** Turns a session's updates into the lines of the game's log. */
import { Manner, type Catalogue, type Event, type Session, type Update } from "croupier-client";
import type { LogContext } from "../game";
import { gameFor } from "../games";
import { isolated, present, words } from "../language";
import { namesOf } from "../names";
import { granted, requestOf } from "./offer";

/** The log's lines for one update. */
export interface GameLogEntry {
  lines: string[];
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
  private last?: Update;

  constructor(private readonly catalogue: Catalogue) {}

  append(step: Update): void {
    const { events, view } = step;
    const [earlier, session] = [this.session, step.session ?? this.session];
    const kinds = events.map(({ kind }) => kind);
    // The line for a player who leaves uses the seat's name from before this update.
    const named = (kinds.some((kind) => kind.case === "left") && earlier) || session;
    const names = named ? namesOf(named) : [];
    const lines = linesOf({ events, before: this.last?.view, names, catalogue: this.catalogue });
    for (const kind of kinds) {
      const held = kind.case === "joined" && earlier?.seats[kind.value.seat];
      if (!earlier || !held || !held.taken || held.awaited) continue;
      const who = isolated(namesOf(earlier)[held.seat]);
      lines.unshift(words(`${who} was replaced`, `${who} جایگزین شد`));
    }
    const count = view?.moveCount ?? 0;
    if (kinds.some((kind) => kind.case === "granted" && kind.value.manner === Manner.TAKE_BACK)) {
      this.entries = this.entries.map((entry) =>
        entry.move && entry.move.count > count ? { ...entry, isUndone: true } : entry,
      );
    }
    const seat = kinds.find((kind) => kind.case === "moved")?.value.seat;
    const move = seat === undefined ? undefined : { seat, count };
    if (lines.length) this.entries.push({ lines, move });
    [this.last, this.session] = [step, session];
  }
}

export const linesOf = (step: LogContext): string[] =>
  present(step.events.map((event) => narrate(event, step)));

function narrate(event: Event, step: LogContext): string | undefined {
  const who = (seat: number) => isolated(step.names[seat]);
  const did = (seat: number, en: string, fa: string) => `${who(seat)} ${words(en, fa)}`;
  const { kind } = event;
  switch (kind.case) {
    case "joined":
      return did(kind.value.seat, "sat down", "سر میز نشست");
    case "left":
      return did(kind.value, "left the seat", "میز را ترک کرد");
    case "resigned":
      return did(kind.value, "resigned", "بازی را واگذار کرد");
    case "forfeited":
      return did(kind.value, "forfeited the game", "بازنده اعلام شد");
    case "timedOut":
      return did(kind.value, "ran out of time", "وقتش تمام شد");
    case "withdrew":
      return did(kind.value, "took back a choice", "انتخابش را پس گرفت");
    case "tokenReissued":
      return did(kind.value, "got a new link from the host", "از میزبان پیوند تازه گرفت");
    case "declined":
      return did(kind.value, "ended the request", "درخواست را نپذیرفت");
    case "lapsed":
      return words(
        `The request of ${who(kind.value.by)} lapsed unanswered`,
        `درخواست ${who(kind.value.by)} بی‌پاسخ ماند و از میان رفت`,
      );
    case "hinted":
      return did(kind.value, "took a hint", "راهنمایی گرفت");
    case "outage":
      return kind.value.cardsShuffled
        ? words(
            "The server went back to an earlier state, so the cards not yet dealt were shuffled",
            "سرور به وضعیتی پیشین برگشت، پس کارت‌های پخش‌نشده بُر خورد",
          )
        : words(
            "The server was down for a while, which cost no clock any time",
            "سرور مدتی در دسترس نبود و از وقت کسی کم نشد",
          );
    case "abandoned":
      return words(
        "The game was closed, as nobody had played for a long time",
        "بازی بسته شد، چون مدت‌ها کسی بازی نکرده بود",
      );
    case "offered":
      return requestOf(kind.value, step.names);
    case "granted":
      return granted(kind.value, step.names);
    case "started":
      return words("The game began", "بازی آغاز شد");
    case "ended":
      return words("The game ended", "بازی تمام شد");
    case "rematch":
      return words("A rematch was dealt", "دست بعدی پخش شد");
    default:
      return gameFor(step.catalogue).narrate(event, step);
  }
}
