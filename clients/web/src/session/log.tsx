import { useMemo, useState } from "preact/hooks";
import { isolated, words } from "../language";
import type { Entry } from "./story";

const TITLE = words("What happened", "رویدادها");

/** The newest step first. */
export function Log({ entries }: { entries: Entry[] }) {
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

/** The latest turns, newest first. A turn of several moves is told in its own order. */
export function LastMoves({ entries, ownName }: { entries: Entry[]; ownName?: string }) {
  // Where all move at once, the news is what the others did.
  const isOwn = (line: string) => Number(line.startsWith(isolated(ownName)));
  const turns: Entry[] = [];
  for (const entry of entries.slice(-12).filter(({ isUndone }) => !isUndone)) {
    const last = turns.at(-1);
    // Where all choose at once, the moves between two steps have no lines, and so no entries.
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

/** Two lines of room. A tap shows the rest. */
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
