import type { GameInfo } from "croupier-client";

/** The illustration that stands for a game in the list of games. */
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
      {game.catalogue?.game.case === "sevenWonders" ? (
        <>
          <rect width="160" height="70" fill="#7a3b2e" />
          <circle cx="112" cy="30" r="17" fill="#f0c75e" />
          <path d="M8 62 52 14l44 48z" fill="#e2b877" />
          <path d="M52 14l44 48H66z" fill="#b3854a" />
          <path
            d="M98 42l26-11 26 11zM100 44h5v18h-5zm14 0h5v18h-5zm14 0h5v18h-5zm14 0h5v18h-5z"
            fill="#f7f1e1"
          />
          <rect y="62" width="160" height="8" fill="#3d2018" />
        </>
      ) : (
        <>
          <rect width="160" height="70" fill={game.name === "splendor" ? "#1d2350" : "#3a1650"} />
          {gem(32, 36, 1, "#2f7de1")}
          {gem(128, 36, 1, "#1fa463")}
          {gem(80, 30, 1.6, game.name === "splendor" ? "#d8323c" : "#f08a24")}
        </>
      )}
    </svg>
  );
}
