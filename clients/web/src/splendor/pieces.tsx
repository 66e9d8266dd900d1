import type { SplendorCard, SplendorNoble } from "croupier-client";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { num } from "../language";
import { useEdition, type SplendorEdition } from "./edition";
import { counted, GemIcon, type TokenColour, type TokenCounts } from "./gems";
import { AvengersTags, METROPOLIS } from "./modules/marvel";
import { Power, stonesOf } from "./modules/orient";

/** Draws counts of gems, such as a card's cost, a noble's requirement or a payment. */
export function GemCounts({
  gems,
  children,
}: {
  gems?: TokenCounts;
  children?: ComponentChildren;
}) {
  return (
    <span class="sp-counts" role="img" aria-label={useEdition().gemsInWords(gems)}>
      {counted(gems).map(([colour, count]) => (
        <span class="sp-count">
          <GemIcon colour={colour} />
          {num(count)}
        </span>
      ))}
      {children}
    </span>
  );
}

/** A label with the name of the player who owns a tile. */
export function Owner({ seat, names }: { seat: number; names: string[] }) {
  return <bdi class={`sp-owner sp-seat-${seat}`}>{names[seat]}</bdi>;
}

function Name({ name }: { name: string }) {
  const edition = useEdition();
  return name ? (
    <span class="sp-caption sp-card-name">
      <bdi>{edition.nameOf({ name })}</bdi>
    </span>
  ) : null;
}

/** Draws one token, or with `count` a pile of tokens. */
export function Chip({ colour, count }: { colour: TokenColour; count?: number }) {
  const edition = useEdition();
  return useMemo(() => chipOf(colour, edition, count), [colour, edition, count]);
}

function chipOf(colour: TokenColour, edition: SplendorEdition, count?: number) {
  const label = count === undefined ? edition.gem(colour) : edition.amount(colour, count);
  return (
    <span
      class={`sp-chip sp-${colour} ${count === 0 ? "empty" : ""}`}
      role="img"
      aria-label={label}
    >
      <GemIcon colour={colour} />
      {count !== undefined && <b>{num(count)}</b>}
    </span>
  );
}

// SVG paths for a card's picture, by level: a mine, a merchant ship, a palace. Each has two layers.
const SCENES = [
  [
    "M0 78 18 52 30 66 56 38 78 64 88 54 100 68V140H0Z",
    "M0 104 26 88 48 70 70 66 100 84V140H86V104H90V99H56V104H60V140H0ZM64 122H82L80 131H66Z",
  ],
  [
    "M0 100Q12 94 25 100T50 100T75 100T100 100V140H0ZM0 98 12 82 30 98Z",
    "M34 94H94L84 108H44ZM62 40H64V94H62ZM66 46Q92 66 88 90H66ZM60 52Q42 70 40 90H60ZM64 40 76 43 64 46ZM0 116Q12 108 25 116T50 116T75 116T100 116V140H0Z",
  ],
  [
    "M0 84H10V70H22V80H34V66L40 58 46 66V80H100V140H0Z",
    "M0 112H22V58L26 46 30 58V90H40V78Q30 60 56 48V40H58V48Q84 60 74 78V90H84V58L88 46 92 58V112H100V140H66V110Q57 94 48 110V140H0Z",
  ],
];

export function Card({ card, fresh }: { card: SplendorCard; fresh?: boolean }) {
  const edition = useEdition();
  // Memoised by the card's id, because every update brings new message objects for the same cards.
  return useMemo(() => faceOf(card, edition, fresh), [card.id, card.level, card.orient, fresh]);
}

function faceOf(card: SplendorCard, edition: SplendorEdition, fresh?: boolean) {
  const label = edition.cardInWords(card);
  if (!card.id) return <CardBack level={card.level} orient={card.orient} label={label} />;
  const stones = stonesOf(card);
  const [far, near] = edition.isMarvel ? METROPOLIS : (SCENES[card.level - 1] ?? []);
  return (
    <span
      class={`sp-card sp-${stones[0]} ${card.orient ? "sp-orient" : ""} ${fresh ? "fresh" : ""}`}
      role="img"
      aria-label={label}
    >
      <svg class="sp-art" viewBox="0 0 100 140" preserveAspectRatio="xMidYMid slice">
        <circle cx={14 + ((card.id * 29) % 70)} cy="52" r="9" fill="#fff9" />
        <path d={far} opacity="0.35" />
        <path d={near} opacity="0.8" />
      </svg>
      <span class="sp-head">
        <b>{card.points ? num(card.points) : ""}</b>
        <span class="sp-stones">
          {stones.map((stone) => (
            <GemIcon colour={stone} />
          ))}
        </span>
      </span>
      <Name name={card.name} />
      <Power card={card} />
      <span class="sp-foot">
        <GemCounts gems={card.cost} />
        <AvengersTags count={card.avengersTags} />
      </span>
      <span class="sp-id">#{num(card.id)}</span>
    </span>
  );
}

export function CardBack({
  level,
  orient,
  label,
  count,
}: {
  level: number;
  orient: boolean;
  label: string;
  count?: number;
}) {
  return (
    <span
      class={`sp-card sp-back sp-level-${level} ${orient ? "sp-orient" : ""}`}
      role="img"
      aria-label={label}
    >
      <span>{"◆".repeat(level)}</span>
      {count !== undefined && <b>{num(count)}</b>}
    </span>
  );
}

const ROBES = ["#7b2440", "#27498a", "#1f6650", "#5d3585", "#8a4a17"];
const HEADWEAR = [
  "M19 24 17 10 24 16 30 7 36 16 43 10 41 24Z",
  "M16 25Q12 9 30 9T44 25Q30 19 16 25ZM29 10Q30 0 38 2Q33 5 32 10Z",
  "M12 24Q16 12 34 13T46 22Q30 27 12 24Z",
];

function Portrait({ noble }: { noble: SplendorNoble }) {
  return (
    <svg class="sp-art" viewBox="0 0 60 70">
      <path d="M4 70Q6 46 30 45T56 70Z" fill={ROBES[noble.id % ROBES.length]} />
      <path d="M18 24Q14 42 21 45H39Q46 42 42 24Z" fill="#3b2616" />
      <path d="M18 47 30 58 42 47 30 42Z" fill="#fff6e0" />
      <ellipse cx="30" cy="31" rx="10" ry="13" fill={noble.id % 2 ? "#e3b48a" : "#b98255"} />
      <path d="M24 30h3m6 0h3m-9 7q3 2 6 0" fill="none" stroke="#3b2616" />
      <path d={HEADWEAR[noble.id % HEADWEAR.length]} fill="#dba92c" stroke="#6b4a0c" />
    </svg>
  );
}

export function Noble({ noble }: { noble: SplendorNoble }) {
  const edition = useEdition();
  return useMemo(() => tileOf(noble, edition), [noble.id, edition]);
}

function tileOf(noble: SplendorNoble, edition: SplendorEdition) {
  return (
    <span class="sp-noble" role="img" aria-label={edition.nobleInWords(noble)}>
      {edition.isMarvel ? (
        <svg class="sp-art" viewBox="0 40 100 100">
          {METROPOLIS.map((layer) => (
            <path d={layer} opacity="0.55" />
          ))}
        </svg>
      ) : (
        <Portrait noble={noble} />
      )}
      <b>{num(noble.points)}</b>
      <Name name={noble.name} />
      <GemCounts gems={noble.demand} />
    </span>
  );
}
