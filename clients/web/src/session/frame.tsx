import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BRAND } from "../hooks";
import { t } from "../language";

interface GameLayoutProps {
  title: string;
  /** Whether it is the viewer's turn to decide. */
  isMine?: boolean;
  /** When this value changes, a phone switches from the side panel back to the board. */
  calls?: string;
  bar: ComponentChildren;
  side: ComponentChildren;
  children: ComponentChildren;
}

/**
 * The layout of a game's page. It fills the window, so the top bar and the move buttons stay
 * visible.
 */
export function Frame({ title, isMine, calls, bar, side, children }: GameLayoutProps) {
  const [showsSide, setShowsSide] = useState(false);
  useEffect(() => setShowsSide(false), [calls]);
  return (
    <div class={showsSide ? "table shows-side" : "table"}>
      <div class={isMine ? "panel bar mine" : "panel bar"}>
        <a class="brand" href="#/" aria-label={BRAND}>
          <img src="icon.svg" alt="" width={30} height={30} />
        </a>
        <h1>{title}</h1>
        {bar}
        <button
          type="button"
          class="button side-switch"
          data-action="more"
          aria-expanded={showsSide}
          onClick={() => setShowsSide(!showsSide)}
        >
          {showsSide ? t("table-board") : t("table-more")}
        </button>
      </div>
      <div class="play">{children}</div>
      <aside class="side stack">{side}</aside>
    </div>
  );
}
