import type { SplendorView_Player } from "croupier-client";
import { listed, num, t } from "../../language";
import { useEdition } from "../edition";
import { GemIcon, type TokenColour } from "../gems";

/** SVG paths of a city skyline, a far and a near layer, drawn behind cards and locations. */
export const METROPOLIS = [
  "M0 140V70H14V56H28V76H42V48H56V68H70V58H86V74H100V140Z",
  "M0 140V96H18V84H32V104H48V78L56 62 64 78V100H78V88H100V140Z",
];

export function AvengersTags({ count }: { count: number }) {
  if (!count) return null;
  return (
    <span class="sp-tags" role="img" aria-label={t("splendor-marvel-tags", { count })}>
      {Array.from({ length: count }, () => (
        <svg viewBox="0 0 20 22">
          <path d="M10 1 19 4V12Q18 18 10 21Q2 18 1 12V4Z" fill="#1f1a12" stroke="#fff" />
          <path d="M11 4 5 12H9L8 18 15 9H11Z" fill="#f0c75e" />
        </svg>
      ))}
    </span>
  );
}

/**
 * Shows a seat's progress toward the Infinity Gauntlet's three conditions, and its Avengers tags.
 */
export function Gauntlet({ player, target }: { player: SplendorView_Player; target: number }) {
  const edition = useEdition();
  const has = (stone: TokenColour) =>
    Boolean((stone === "time" ? player.tokens : player.bonuses)?.[stone]);
  const stones: TokenColour[] = [...edition.colours, "time"];
  const held =
    listed(stones.filter(has).map((stone) => edition.gem(stone))) || t("splendor-nothing");
  return (
    <span class="sp-extras">
      <span class="sp-gauntlet" role="img" aria-label={t("splendor-marvel-stones", { held })}>
        {stones.map((stone) => (
          <span class={has(stone) ? "" : "empty"}>
            <GemIcon colour={stone} />
          </span>
        ))}
      </span>
      <b dir="ltr">
        {num(player.prestige)}/{num(target)}
      </b>
      <AvengersTags count={Math.min(player.avengersTags, 1)} />
      {player.avengersTags > 0 && num(player.avengersTags)}
      {player.avengersTile && <span class="seat-tag bright">{t("splendor-marvel-tile")}</span>}
    </span>
  );
}
