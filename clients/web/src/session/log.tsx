import { useMemo, useState } from "preact/hooks";
import { isolated, words } from "../language";
import type { GameLogEntry } from "./game-log";

const TITLE = words("What happened", "رویدادها");

/** The game's full log, with the newest entry first. */
export function Log({ entries }: { entries: GameLogEntry[] }) {
  const steps = useMemo(
    () =>
      entries
        .map(({ lines, isUndone }, at) => (
          <li key={at}>{lines.map((line) => (isUndone ? <del>{line}</del> : <p>{line}</p>))}</li>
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

const TURNS_SHOWN = 3;

/** The latest turns, newest first. Within a turn of several moves, the moves are oldest first. */
export function LastMoves({ entries, ownName }: { entries: GameLogEntry[]; ownName?: string }) {
  // In a simultaneous turn the viewer's own lines are sorted last, as the rivals' moves are the
  // news.
  const isOwn = (line: string) => Number(line.startsWith(isolated(ownName)));
  const turns: GameLogEntry[] = [];
  for (const entry of entries.slice(-12).filter(({ isUndone }) => !isUndone)) {
    const last = turns.at(-1);
    // Entries join into one turn only if their move numbers are consecutive. In a simultaneous
    // game, the secret choices between two entries have no entries of their own.
    const goesOn =
      last?.move && last.move.seat === entry.move?.seat && last.move.count + 1 === entry.move.count;
    const earlier = (goesOn && turns.pop()?.lines) || [];
    const own = entry.move ? entry.lines.toSorted((a, b) => isOwn(a) - isOwn(b)) : entry.lines;
    const lines = [...earlier, ...own];
    turns.push({ ...entry, lines });
  }
  const told = turns.slice(-TURNS_SHOWN).reverse();
  return <Strip key={entries.length} turns={told.map(({ lines }) => lines)} />;
}

/** Shows the last moves in two lines of space. A tap expands the strip to show the rest. */
export function Strip({ turns }: { turns: string[][] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <button class="last-moves" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      <span class="unseen">{words("Last moves:", "آخرین حرکت‌ها:")}</span>
      <span class="turns">
        {turns.map((lines) => (
          <span>{lines.join(words("; ", "؛ "))}</span>
        ))}
      </span>
    </button>
  );
}
