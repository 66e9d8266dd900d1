import { useMemo, useState } from "preact/hooks";
import { t } from "../language";
import type { LogLine } from "../game";
import type { GameLogEntry } from "./game-log";

const TITLE = t("log-title");

/** The game's full log, with the newest entry first. */
export function Log({ entries }: { entries: GameLogEntry[] }) {
  const steps = useMemo(
    () =>
      entries
        .map(({ lines, isUndone }, at) => (
          <li key={at}>
            {lines.map(({ text }) => (isUndone ? <del>{text}</del> : <p>{text}</p>))}
          </li>
        ))
        .reverse(),
    [entries, entries.length],
  );
  return (
    <section class="panel stack history">
      <h2>{TITLE}</h2>
      <ol class="log" tabIndex={0} aria-label={TITLE}>
        {steps}
      </ol>
    </section>
  );
}

export const joinedLines = (lines: string[]): string => lines.join(t("log-separator"));

const TURNS_SHOWN = 3;

/** The latest turns, newest first. Within a turn of several moves, the moves are oldest first. */
export function LastMoves({ entries, seat }: { entries: GameLogEntry[]; seat?: number }) {
  // In a simultaneous turn the viewer's own lines are sorted last, as the rivals' moves are the
  // news.
  const isOwn = (line: LogLine) => Number(seat !== undefined && line.seat === seat);
  const turns: GameLogEntry[] = [];
  for (const entry of entries.slice(-12).filter(({ isUndone }) => !isUndone)) {
    const last = turns.at(-1);
    // Entries join into one turn only if their move numbers are consecutive. In a simultaneous
    // game, the secret choices between two entries have no entries of their own.
    const goesOn =
      last?.move && last.move.seat === entry.move?.seat && last.move.count + 1 === entry.move.count;
    const earlier = (goesOn && turns.pop()?.lines) || [];
    const isShared = entry.lines.some((line) => line.seat !== undefined && line.seat !== seat);
    const own = isShared ? entry.lines.toSorted((a, b) => isOwn(a) - isOwn(b)) : entry.lines;
    const lines = [...earlier, ...own];
    turns.push({ ...entry, lines });
  }
  const told = turns.slice(-TURNS_SHOWN).reverse();
  return (
    <Strip key={entries.length} turns={told.map(({ lines }) => lines.map(({ text }) => text))} />
  );
}

/** Shows the last moves in two lines of space. A tap expands the strip to show the rest. */
export function Strip({ turns }: { turns: string[][] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <button class="last-moves" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      <span class="unseen">{t("log-last-moves")}</span>
      <span class="turns">
        {turns.map((lines) => (
          <span>{joinedLines(lines)}</span>
        ))}
      </span>
    </button>
  );
}
