import type { ComponentChildren } from "preact";
import { present, type OrFalsy } from "./language";

interface RulesChapterProps {
  title: string;
  paragraphs: OrFalsy<string>[];
  /** Pictures of the pieces that the chapter describes. */
  children?: ComponentChildren;
  caption?: string;
}

/** One part of a page of rules. */
export function Chapter({ title, paragraphs, children, caption }: RulesChapterProps) {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children && <div class="exhibit">{children}</div>}
      {caption && <p class="muted small">{caption}</p>}
      {present(paragraphs).map((paragraph) => (
        <p>{paragraph}</p>
      ))}
    </section>
  );
}
