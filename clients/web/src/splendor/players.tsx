import type { SplendorView_Player } from "croupier-client";
import { num } from "../language";
import { Source } from "./choices";
import { COLOURS, counted, GemIcon } from "./gems";
import { cardSource, type Choosing } from "./offers";
import { Card, Chip, Noble } from "./pieces";
import { gemsInWords, say } from "./words";

interface PlayerProps {
  seat: number;
  player: SplendorView_Player;
  choosing: Choosing;
}

export function Player({ seat, player, choosing }: PlayerProps) {
  const { view, names } = choosing.board;
  const toMove = view.toMove.includes(seat);
  const held = counted(player.tokens).reduce((sum, [, count]) => sum + count, 0);
  return (
    <div
      class={`panel seat-panel sp-player ${toMove ? "to-move" : ""} ${view.conceded.includes(seat) ? "conceded" : ""}`}
    >
      <div class="sp-name">
        <h2>
          <bdi>{names[seat]}</bdi>
        </h2>
        {seat === view.seat && <span class="seat-tag">{say.you}</span>}
        {toMove && <span class="seat-tag bright">{say.toMove}</span>}
        <b class="sp-prestige" role="img" aria-label={say.prestige(num(player.prestige))}>
          {num(player.prestige)}
        </b>
      </div>
      <div
        class="sp-holdings"
        role="img"
        aria-label={`${say.bonuses}: ${gemsInWords(player.bonuses)}`}
      >
        <small>{say.bonuses}</small>
        {COLOURS.filter((colour) => colour !== "gold").map((colour) => (
          <span class={`sp-bonus sp-${colour} ${player.bonuses?.[colour] ? "" : "empty"}`}>
            <GemIcon colour={colour} />
            {num(player.bonuses?.[colour] ?? 0)}
          </span>
        ))}
      </div>
      <div class="sp-holdings">
        <small>
          {say.tokens} <b>{num(held)}</b>
        </small>
        {COLOURS.map((colour) => (
          <Chip colour={colour} count={player.tokens?.[colour] ?? 0} />
        ))}
      </div>
      {player.reserved.length > 0 && (
        <div class="sp-kept">
          <small>{say.reserved}</small>
          {player.reserved.map(
            ({ card }) =>
              card && (
                <Source id={cardSource(card.id)} choosing={choosing}>
                  <Card card={card} />
                </Source>
              ),
          )}
        </div>
      )}
      {player.nobles.length > 0 && (
        <div class="sp-kept">
          <small>{say.nobles}</small>
          {player.nobles.map((noble) => (
            <Noble noble={noble} />
          ))}
        </div>
      )}
    </div>
  );
}
