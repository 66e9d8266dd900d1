/** Animates what an update moved: a copy of each piece travels from where it was to where it went. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * One piece's way, as CSS selectors. `from` is looked for before the update and `to` after it. Of
 * several places, the first that is in sight counts.
 */
export interface Movement {
  piece: string;
  from: string[];
  to: string[];
}

const DURATION_MS = 550;
const STAGGER_MS = 60;

interface Point {
  x: number;
  y: number;
}

function centreInSight(root: Element, selectors: string[]): Point | undefined {
  for (const place of selectors.map((selector) => root.querySelector(selector))) {
    if (!place) continue;
    const { x, y, width, height } = place.getBoundingClientRect();
    const centre = { x: x + width / 2, y: y + height / 2 };
    if (place.contains(document.elementFromPoint(centre.x, centre.y))) return centre;
  }
}

function copyOf(piece: HTMLElement | null): HTMLElement | undefined {
  if (!piece) return;
  const copy = piece.cloneNode(true) as HTMLElement;
  copy.classList.remove("fresh");
  Object.assign(copy.style, { width: `${piece.offsetWidth}px`, height: `${piece.offsetHeight}px` });
  return copy;
}

/** Returns the reference for an empty element of the board, in which the copies travel. */
export function useMovements(
  root: RefObject<HTMLElement | null>,
  moveCount: number,
  movements: () => Movement[],
) {
  const layer = useRef<HTMLDivElement>(null);
  const shown = useRef(moveCount);
  const board = root.current;
  const isWanted =
    board && moveCount > shown.current && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  // The starts are read while rendering, as only then does the page still show the old position.
  const starts = (isWanted ? movements() : []).map((movement) => ({
    ...movement,
    start: board && centreInSight(board, movement.from),
    copy: board && copyOf(board.querySelector(movement.piece)),
  }));
  useLayoutEffect(() => {
    shown.current = moveCount;
    starts.forEach(({ piece, to, start, copy: old }, order) => {
      if (!board || !start) return;
      const [end, copy] = [centreInSight(board, to), old ?? copyOf(board.querySelector(piece))];
      if (!end || !copy) return;
      const at = ({ x, y }: Point) => `calc(${x}px - 50%) calc(${y}px - 50%)`;
      layer.current?.append(copy);
      const travel = copy.animate(
        [
          { translate: at(start) },
          { opacity: 1, offset: 0.8 },
          { translate: at(end), scale: 0.6, opacity: 0 },
        ],
        { duration: DURATION_MS, delay: order * STAGGER_MS, easing: "ease-in-out", fill: "both" },
      );
      travel.onfinish = () => copy.remove();
    });
  }, [moveCount]);
  return layer;
}
