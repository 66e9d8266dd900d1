import { OrientPower, type SplendorCard, type SplendorView_Player } from "croupier-client";
import { t } from "../../language";
import { useEdition } from "../edition";
import { colourOf, GemIcon, type GemIconKind } from "../gems";
import { powerName } from "../rule-texts";

/** The gem icons in a card's corner, which show the card's bonus. */
export function stonesOf({ power, bonus }: SplendorCard): GemIconKind[] {
  if (power === OrientPower.GOLD) return ["gold", "gold"];
  const stone = bonus ? colourOf(bonus) : "joker";
  return power === OrientPower.DOUBLE ? [stone, stone] : [stone];
}

export function Power({ card }: { card: SplendorCard }) {
  return card.power ? <span class="sp-caption sp-power">{powerName(card.power)}</span> : null;
}

/** Shows the gold cards and joker cards that a seat holds in the Orient module. */
export function OrientHoldings({ player }: { player: SplendorView_Player }) {
  const edition = useEdition();
  return (
    <span class="sp-extras">
      {player.goldCards > 0 && (
        <span class="sp-count">
          <GemIcon colour="goldCards" /> {edition.amount("goldCards", player.goldCards)}
        </span>
      )}
      {player.jokers.map(({ colour }) => (
        <span class="sp-count">
          <GemIcon colour={colourOf(colour)} />{" "}
          {t("splendor-orient-joker", { gem: edition.gem(colourOf(colour)) })}
        </span>
      ))}
    </span>
  );
}
