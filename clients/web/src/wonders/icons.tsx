import { num } from "../language";

// Each icon is a filled shape, its colour, and lines drawn over it.
const DISC = "M12 1.5a10.5 10.5 0 1 0 .01 0Z";
const ICONS = {
  wood: ["M3 14 16 3Q22 3 22 9L9 21Q2 22 3 14Z", "#d19a55", "M3 14Q10 13 9 21M10 12l7-6M12 15l6-6"],
  stone: ["M2 8 12 3 22 8V17L12 22 2 17Z", "#c3c6c9", "M2 8l10 5 10-5M12 13v9"],
  clay: ["M6 5H18V12H23V19H1V12H6Z", "#e2703a", "M6 12h12M12 12v7"],
  ore: ["M2 20 5 10 12 3 19 8 22 20Z", "#8d98b0", "M5 10l6 3 1-10M11 13l3 7M11 13l8-5"],
  glass: ["M9 2H15V9Q22 13 20 19T12 22 4 19 9 9Z", "#62d0ee", "M8 2h8M5 15h14"],
  papyrus: ["M6 2H21V7H18V22H3V17H6Z", "#f5e2a8", "M9 8h6M9 11h6M9 14h6M6 17h8v5"],
  loom: ["M3 4Q8 1 12 4T21 4V20Q16 23 12 20T3 20Z", "#e673b8", "M8 3v16M16 5v16M3 9h18M3 15h18"],
  coin: [DISC, "#f6c945", ""],
  points: ["M1 2H23V23L12 19.5 1 23Z", "#cfe6ff", ""],
  shield: ["M12 1 22 4Q22 18 12 23 2 18 2 4Z", "#ff9d8c", ""],
  defeat: [DISC, "#ff9d8c", "M7 12h10"],
  tablet: ["M4 22V8Q4 2 12 2T20 8V22Z", "#e0c592", "M8 9h8M8 13h8M8 17h8"],
  gear: [
    "M10 1h4l1 4 3-2 3 3-2 3 4 1v4l-4 1 2 3-3 3-3-2-1 4h-4l-1-4-3 2-3-3 2-3-4-1v-4l4-1-2-3 3-3 3 2Z",
    "#d9a05b",
    "M12 8.5a3.5 3.5 0 1 0 .01 0",
  ],
  compass: ["M10 1H14V5L22 23 12 10 2 23 10 5Z", "#f0dc6e", "M4 14q8 5 16 0"],
  stage: ["M1 22V16H5V10H9V3H15V10H19V16H23V22Z", "#f0c75e", "M5 16h14M9 10h6"],
  left: ["M19 4V20L4 12Z", "#f7f1e1", ""],
  right: ["M5 4V20L20 12Z", "#f7f1e1", ""],
  own: ["M4 6H20L12 20Z", "#f7f1e1", ""],
  cards: ["M5 2H19V22H5Z", "#d8cdb4", "M8 8l8 8M16 8l-8 8"],
  chain: ["M7 7H17a5 5 0 0 1 0 10H7A5 5 0 0 1 7 7Z", "#d8cdb4", "M7 12h10"],
  power: ["M12 1l3 8 8 3-8 3-3 8-3-8-8-3 8-3Z", "#fff3b0", ""],
  built: [DISC, "#8fe3a5", "M7 12l4 4 6-8"],
} as const;

export type IconName = keyof typeof ICONS;

/** A decorative icon with no label. Its parent element supplies the text for screen readers. */
export function Icon({ name, count }: { name: IconName; count?: number }) {
  const [shape, fill, lines] = ICONS[name];
  return (
    <svg class="sw-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} fill={fill} />
      <path d={lines} fill="none" />
      {count !== undefined && (
        <text x="12" y="16">
          {num(count)}
        </text>
      )}
    </svg>
  );
}

// One SVG shape for each card colour, for players who cannot tell colours apart.
const EMBLEMS = [
  "M1 3H11V9H1Z",
  "M6 0 12 6 6 12 0 6Z",
  "M6 1a5 5 0 1 0 .01 0Z",
  "M1 1H11V3H9V9H11V11H1V9H3V3H1Z",
  "M2 0 6 4 10 0 12 2 8 6 12 10 10 12 6 8 2 12 0 10 4 6 0 2Z",
  "M6 0 12 11H0Z",
  "M6 0 7.7 4 12 4.4 8.7 7.3 9.7 11.5 6 9.3 2.3 11.5 3.3 7.3 0 4.4 4.3 4Z",
];

export function Emblem({ colour }: { colour: number }) {
  return (
    <svg class="sw-emblem" viewBox="0 0 12 12" aria-hidden="true">
      <path d={EMBLEMS[colour - 1]} />
    </svg>
  );
}

const columns = (from: number, count: number, top: number, height: number): string =>
  Array.from({ length: count }, (_, at) => `M${from + at * 9} ${top}h4v${height}h-4Z`).join("");

const SILHOUETTES: Record<string, string> = {
  Alexandria:
    "M28 60V54H38L41 30H44L45 16H47V10L50 2 53 10V16H55L56 30H59L62 54H72V60ZM56 9 90 2V14ZM44 9 10 2V14Z",
  Babylon:
    "M8 60V46H14a6 6 0 1 1 8-2V32H28a6 6 0 1 1 8-2V18H44a8 8 0 1 1 12 0H64V30a6 6 0 1 1 8 2H78V44a6 6 0 1 1 8 2H92V60H56V48Q50 38 44 48V60Z",
  Ephesos: `M10 24 50 6 90 24V28H10ZM8 54H92V60H8Z${columns(16.5, 8, 28, 26)}`,
  Gizah: "M18 60 54 6 90 60ZM0 60 18 34 25 44 14 60ZM86 48 90 42 100 60H94Z",
  Halikarnassos: `M22 60V42H78V60ZM26 26 44 10H47V2H53V10H56L74 26Z${columns(30, 5, 26, 16)}`,
  Olympia:
    "M28 60V54H33V24H41Q42 19 47 18a6 6 0 1 1 6 0Q58 19 60 24H72V4H74V54H78V60H60V54H64V28H59V38L61 54H52V44H48V54H38V60ZM33 30H22V20H26V26H33Z",
  Rhodos:
    "M22 60V54H36L45 34V22L38 32 35 30 43 17H47a5 5 0 1 1 6 0H56L62 8 60 5 64 0 68 5 65 9 56 23V34L64 54H78V60H58L50 40 42 60Z",
};

export function Silhouette({ board }: { board: string }) {
  return (
    <svg class="sw-silhouette" viewBox="0 0 100 60" aria-hidden="true">
      <circle cx="78" cy="20" r="12" fill="#ffe9b080" />
      <path d={SILHOUETTES[board.split(" ")[0] ?? ""]} />
    </svg>
  );
}

// SVG paths for a card's picture, by card colour: hills, kilns, a market, a temple, a fort, an
// observatory and a guildhall.
const SCENES = [
  "M0 40 20 14 34 28 52 6 74 30V26H70L78 10 86 26H82V34L100 28V40Z",
  "M8 40V24L26 14V24L44 14V24H54V4H62V24Q84 10 92 40Z",
  "M10 22 18 10H82L90 22H84V40H80V30H20V40H16V22ZM20 22V26H80V22Z",
  `M22 14 50 2 78 14ZM18 36H82V40H18Z${columns(25.5, 6, 15, 21)}`,
  "M12 40V8H18V12H22V8H28V22H36V18H42V22H58V18H64V22H72V8H78V12H82V8H88V40H56Q50 20 44 40Z",
  "M24 40V26H30Q32 8 54 10L68 1 71 5 61 12Q69 17 70 26H76V40Z",
  "M16 40V22L28 12 40 22V12L50 0 60 12V22L72 12 84 22V40H55V28H45V40Z",
];

export function Scene({ colour }: { colour: number }) {
  return (
    <svg class="sw-scene" viewBox="0 0 100 40" preserveAspectRatio="xMidYMax" aria-hidden="true">
      <path d={SCENES[colour - 1]} />
    </svg>
  );
}
