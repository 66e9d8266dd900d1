import { w } from "../words";

export function Log({ lines }: { lines: string[] }) {
  return (
    <section class="panel stack">
      <h2>{w.log}</h2>
      <ol class="log" tabIndex={0} aria-label={w.log}>
        {lines.toReversed().map((line) => (
          <li>{line}</li>
        ))}
      </ol>
    </section>
  );
}
