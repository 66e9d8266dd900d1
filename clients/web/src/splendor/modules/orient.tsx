import { OrientPower, type SplendorCard, type SplendorView_Player } from "croupier-client";
import { num } from "../../language";
import { useEdition } from "../edition";
import { colourOf, GemIcon, type Stone } from "../gems";
import { orient } from "./words";

/** The stones in a card's corner. */
export function stonesOf({ power, bonus }: SplendorCard): Stone[] {
  if (power === OrientPower.GOLD) return ["gold", "gold"];
  const stone = bonus ? colourOf(bonus) : "joker";
  return power === OrientPower.DOUBLE ? [stone, stone] : [stone];
}

export function Power({ card }: { card: SplendorCard }) {
  return card.power ? <span class="sp-caption sp-power">{orient.powers[card.power]}</span> : null;
}

/** A seat's gold cards and jokers. */
export function OrientHoldings({ player }: { player: SplendorView_Player }) {
  const { say } = useEdition();
  if (!player.goldCards && !player.jokers.length) return null;
  return (
    <div class="sp-extras">
      <small>{orient.title}</small>
      {player.goldCards > 0 && (
        <span class="sp-count">
          <GemIcon colour="goldCards" /> {num(player.goldCards)} {say.gems.goldCards}
        </span>
      )}
      {player.jokers.map(({ colour }) => (
        <span class="sp-count">
          <GemIcon colour={colourOf(colour)} /> {orient.joker(say.gems[colourOf(colour)])}
        </span>
      ))}
    </div>
  );
}
