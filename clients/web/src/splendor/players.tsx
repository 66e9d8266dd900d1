import type { SplendorView } from "croupier-client";
import { num, present, t } from "../language";
import { Piece } from "./choices";
import { useEdition } from "./edition";
import { GemIcon, totalOf, type TokenColour } from "./gems";
import { Gauntlet } from "./modules/marvel";
import { OrientHoldings } from "./modules/orient";
import { Strongholds } from "./modules/strongholds";
import type { SplendorBoardState } from "./offers";
import { Card, Chip, Noble } from "./pieces";

export function Player({
  table,
  seat,
  choosing,
}: {
  table: SplendorView;
  seat: number;
  choosing: SplendorBoardState;
}) {
  const edition = useEdition();
  const { colours, isMarvel } = edition;
  const player = table.players[seat];
  if (!player) return null;
  const { view, names } = choosing.board;
  const tokens: TokenColour[] = [...colours, "gold", ...(isMarvel ? ["time" as const] : [])];
  const look = present([
    "panel seat-panel sp-player",
    seat === view.seat && "own",
    view.toMove.includes(seat) && "to-move",
    view.conceded.includes(seat) && "conceded",
  ]);
  const column = (colour: TokenColour) => {
    const bonus = player.bonuses?.[colour] ?? 0;
    return (
      <Piece id={`held ${seat} ${colour}`} class="sp-held" choosing={choosing}>
        {colours.includes(colour) && (
          <span
            class={`sp-bonus sp-${colour} ${bonus ? "" : "empty"}`}
            role="img"
            aria-label={t("splendor-bonuses", { count: bonus })}
          >
            <GemIcon colour={colour} />
            {num(bonus)}
          </span>
        )}
        <Chip colour={colour} count={player.tokens?.[colour] ?? 0} />
      </Piece>
    );
  };
  return (
    <div class={look.join(" ")} data-seat={seat}>
      <div class="sp-name">
        <h2>
          <bdi>{names[seat]}</bdi>
        </h2>
        {seat === view.seat && <span class="seat-tag">{t("you")}</span>}
        <small>{t("splendor-tokens", { count: totalOf(player.tokens) })}</small>
        <Piece id={`score ${seat}`} choosing={choosing}>
          <b class="sp-prestige" role="img" aria-label={edition.prestige(player.prestige)}>
            {num(player.prestige)}
          </b>
        </Piece>
      </div>
      <div class="sp-holdings">{tokens.map(column)}</div>
      <div class="sp-kept" role="group" aria-label={t("splendor-reserved")}>
        {player.reserved.map(
          ({ card }, slot) =>
            card && (
              <Piece
                id={card.id ? `card ${card.id}` : `hidden ${seat} ${slot}`}
                choosing={choosing}
              >
                <Card card={card} />
              </Piece>
            ),
        )}
      </div>
      <div class="sp-others">
        {player.nobles.map((noble) => (
          <Piece id={`noble ${noble.id}`} class="sp-guest" choosing={choosing}>
            <Noble noble={noble} />
          </Piece>
        ))}
        {isMarvel && (
          <Piece id={`gauntlet ${seat}`} choosing={choosing}>
            <Gauntlet player={player} target={table.target} />
          </Piece>
        )}
        {player.goldCards + player.jokers.length > 0 && (
          <Piece id={`powers ${seat}`} choosing={choosing}>
            <OrientHoldings player={player} />
          </Piece>
        )}
        {player.strongholds > 0 && (
          <Piece id={`towers ${seat}`} choosing={choosing}>
            <Strongholds count={player.strongholds} seat={seat} names={names} />
          </Piece>
        )}
      </div>
    </div>
  );
}
