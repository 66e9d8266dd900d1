import type { Gem } from "croupier-client";
import { useMemo } from "preact/hooks";

/**
 * The token colours in the order of the `Gem` enum, then two counts that only the `Gems` message
 * has.
 */
// prettier-ignore
export const COLOURS = ["white", "blue", "green", "red", "black", "gold", "yellow", "orange", "purple", "goldCards", "time"] as const;
export type TokenColour = (typeof COLOURS)[number];
export type TokenCounts = Partial<Record<TokenColour, number>>;
/** The kinds of gem icon that can be drawn. */
export type GemIconKind = TokenColour | "joker";

export const colourOf = (gem: Gem): TokenColour => COLOURS[gem - 1] ?? "gold";

/** Lists the colours whose count is not zero, with their counts. */
export function counted(gems?: TokenCounts): [TokenColour, number][] {
  return COLOURS.flatMap((colour) => (gems?.[colour] ? [[colour, gems[colour]]] : []));
}

export const totalOf = (gems?: TokenCounts): number =>
  counted(gems).reduce((sum, [, count]) => sum + count, 0);

export function tallied(tokens: TokenColour[]): TokenCounts {
  return Object.fromEntries(
    tokens.map((colour) => [colour, tokens.filter((it) => it === colour).length]),
  );
}

type Point = [number, number];

const ring = (corners: number, radius: (corner: number) => number): Point[] =>
  Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return [radius(corner) * Math.sin(angle), -radius(corner) * Math.cos(angle)];
  });

// Each colour of gem has its own shape, for players who cannot tell colours apart.
// prettier-ignore
const OUTLINES: Record<GemIconKind, Point[]> = {
  white: [[-6, -9], [6, -9], [11, -3], [0, 11], [-11, -3]],
  blue: ring(12, () => 10.5),
  green: [[-5, -11], [5, -11], [7.5, -8.5], [7.5, 8.5], [5, 11], [-5, 11], [-7.5, 8.5], [-7.5, -8.5]],
  red: [[0, -11], [11, 7], [9.5, 9], [-9.5, 9], [-11, 7]],
  black: [[0, -11.5], [10.5, 0], [0, 11.5], [-10.5, 0]],
  gold: ring(10, (corner) => (corner % 2 ? 6 : 11.5)),
  yellow: ring(6, () => 11.5),
  orange: [[0, -11.5], [7, -1], [8, 5], [4, 11], [-4, 11], [-8, 5], [-7, -1]],
  purple: [[-9, -9], [9, -9], [9, 9], [-9, 9]],
  time: [[-9, -10.5], [9, -10.5], [2.5, 0], [9, 10.5], [-9, 10.5], [-2.5, 0]],
  goldCards: [[-8, -11], [8, -11], [8, 11], [-8, 11]],
  joker: ring(16, (corner) => (corner % 2 ? 8 : 11.5)),
};

const inner = ([x, y]: Point): Point => [x * 0.52, y * 0.52];

/** Draws a faceted gem, shaded as if lit from above. */
export function GemIcon({ colour }: { colour: GemIconKind }) {
  return useMemo(() => drawn(colour), [colour]);
}

function drawn(colour: GemIconKind) {
  const outline = OUTLINES[colour];
  return (
    <svg class={`sp-gem sp-${colour}`} viewBox="-12 -12 24 24" aria-hidden="true">
      <polygon class="sp-stone" points={outline.join(" ")} />
      {outline.map((from, corner) => {
        const to = outline[(corner + 1) % outline.length] ?? from;
        const light = -(from[0] + to[0] + 1.6 * (from[1] + to[1])) / 70;
        const points = [from, to, inner(to), inner(from)].join(" ");
        return (
          <polygon points={points} fill={light > 0 ? "#fff" : "#000"} opacity={Math.abs(light)} />
        );
      })}
      <polygon
        points={outline.map(inner).join(" ")}
        fill="#ffffff24"
        stroke="#fff8"
        stroke-width="0.5"
      />
    </svg>
  );
}
