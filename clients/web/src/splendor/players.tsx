import type { SplendorView, SplendorView_Player } from "croupier-client";
import { num } from "../language";
import { Source } from "./choices";
import { useEdition } from "./edition";
import { counted, GemIcon, type Colour } from "./gems";
import { Gauntlet } from "./modules/marvel";
import { OrientHoldings } from "./modules/orient";
import { Strongholds } from "./modules/strongholds";
import { strongholds } from "./modules/words";
import { cardSource, type Choosing } from "./offers";
import { Card, Chip, Noble } from "./pieces";

interface PlayerProps {
  table: SplendorView;
  seat: number;
  player: SplendorView_Player;
  choosing: Choosing;
}

export function Player({ table, seat, player, choosing }: PlayerProps) {
  const edition = useEdition();
  const { say, colours, isMarvel } = edition;
  const tokens: Colour[] = [...colours, "gold", ...(isMarvel ? ["time" as const] : [])];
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
        aria-label={`${say.bonuses}: ${edition.gemsInWords(player.bonuses)}`}
      >
        <small>{say.bonuses}</small>
        {colours.map((colour) => (
          <span class={`sp-bonus sp-${colour} ${player.bonuses?.[colour] ? "" : "empty"}`}>
            <GemIcon colour={colour} />
            {num(player.bonuses?.[colour] ?? 0)}
          </span>
        ))}
      </div>
      <div class={isMarvel ? "sp-holdings sp-with-time" : "sp-holdings"}>
        <small>
          {say.tokens} <b>{num(held)}</b>
        </small>
        {tokens.map((colour) => (
          <Chip colour={colour} count={player.tokens?.[colour] ?? 0} />
        ))}
      </div>
      {isMarvel && <Gauntlet player={player} target={table.target} />}
      <OrientHoldings player={player} />
      {player.strongholds > 0 && (
        <div class="sp-extras">
          <small>{strongholds.title}</small>
          <Strongholds count={player.strongholds} seat={seat} names={names} />
        </div>
      )}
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
