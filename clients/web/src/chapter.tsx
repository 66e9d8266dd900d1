import type { ComponentChildren } from "preact";
import { present, type Maybe } from "./language";

interface ChapterProps {
  title: string;
  paragraphs: Maybe<string>[];
  /** Pictures of the pieces that the chapter describes. */
  children?: ComponentChildren;
}

/** One part of a page of rules. */
export function Chapter({ title, paragraphs, children }: ChapterProps) {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children && <div class="exhibit">{children}</div>}
      {present(paragraphs).map((paragraph) => (
        <p>{paragraph}</p>
      ))}
    </section>
  );
}
