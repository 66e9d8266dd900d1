import type { GameInfo } from "croupier-client";

/** The illustration that stands for the game in the list of games. */
export function Emblem({ game }: { game: GameInfo }) {
  const gem = (x: number, y: number, size: number, fill: string) => (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <path d="M-10-12h20l8 10L0 20-18-2z" fill={fill} />
      <path d="M-10-12h20l8 10h-36z" fill="#fff" opacity=".35" />
      <path d="M-7-2h14L0 20zM-7-2l7-10 7 10z" fill="#fff" opacity=".25" />
    </g>
  );
  return (
    <svg viewBox="0 0 160 70" aria-hidden="true">
      <rect width="160" height="70" fill={game.name === "splendor" ? "#1d2350" : "#3a1650"} />
      {gem(32, 36, 1, "#2f7de1")}
      {gem(128, 36, 1, "#1fa463")}
      {gem(80, 30, 1.6, game.name === "splendor" ? "#d8323c" : "#f08a24")}
    </svg>
  );
}
