import { direction, listed, present, signed, t } from "../language";
import { Piece, type WondersBoardState } from "./choosing";
import { Icon, type IconName } from "./icons";
import { neighbour, type NeighbourSide } from "./moves";
import { Building, cardsOf, namesOf, Wonder } from "./pieces";

export function City({
  choosing,
  seat,
  side,
}: {
  choosing: WondersBoardState;
  seat: number;
  side?: NeighbourSide;
}) {
  const { board, table, box } = choosing;
  const city = table.cities[seat];
  if (!city) return null;
  const { view, names } = board;
  const wonder = box.boards.find(({ name }) => name === city.board);
  const toMove = view.toMove.includes(seat) && !city.hasChosen;
  const latest = table.turns.findLast((turn) => turn.fates[seat])?.cards[seat];
  const tokens = city.conflictTokens.map(signed);
  const [copied] = namesOf(cardsOf(box, [city.score?.copiedGuild ?? 0]));
  const look = present([
    "panel seat-panel sw-city",
    toMove && "to-move",
    view.conceded.includes(seat) && "conceded",
    seat === view.seat && "own",
    side,
  ]);
  const figure = (kind: "coins" | "shields" | "points", icon: IconName, count: number) => (
    <Piece id={`${kind} ${seat}`} choosing={choosing}>
      <span class="sw-figure" role="img" aria-label={t(`wonders-${kind}`, { count })}>
        <Icon name={icon} count={count} />
      </span>
    </Piece>
  );
  return (
    <div class={look.join(" ")} data-seat={seat}>
      <div class="sw-line">
        <h2>
          {side && (
            <span role="img" aria-label={t(`wonders-${side}-neighbour`)}>
              <Icon name={side} />{" "}
            </span>
          )}
          <bdi>{names[seat]}</bdi>
        </h2>
        {seat === view.seat && <span class="seat-tag">{t("you")}</span>}
        {city.hasChosen && (
          <span role="img" aria-label={t("wonders-chosen")}>
            <Icon name="built" />
          </span>
        )}
        {toMove && seat !== view.seat && (
          <span class="seat-tag bright">{t("wonders-choosing")}</span>
        )}
        {city.mayBuildFree && <span class="seat-tag">{t("wonders-free-build-ready")}</span>}
        {copied && <span class="seat-tag">{t("wonders-copies", { guild: copied })}</span>}
        {tokens.length > 0 && (
          <Piece id={`shields ${seat} tokens`} choosing={choosing}>
            <span
              class="sw-conflicts"
              role="img"
              aria-label={t("wonders-help-conflicts", { tokens: listed(tokens) })}
            >
              {tokens.map((token) => (
                <b dir="ltr">{token}</b>
              ))}
            </span>
          </Piece>
        )}
        <span class="sw-figures">
          {figure("coins", "coin", city.coins)}
          {figure("shields", "shield", city.shields)}
          {figure("points", "points", view.scores[seat] ?? 0)}
        </span>
      </div>
      {wonder ? (
        <Wonder
          board={wonder}
          built={city.stages}
          wrap={(part, stage) => (
            <Piece
              id={stage === undefined ? `wonder ${seat}` : `stage ${seat} ${stage}`}
              choosing={choosing}
            >
              {part}
            </Piece>
          )}
        />
      ) : (
        <span class="muted">{t("wonders-no-board")}</span>
      )}
      <div class="sw-buildings">
        {cardsOf(box, city.cards)
          .sort((a, b) => a.colour - b.colour)
          .map((card) => (
            <Piece key={card.id} id={`built ${card.id} ${seat}`} choosing={choosing}>
              <Building card={card} box={box} fresh={card.id === latest} />
            </Piece>
          ))}
      </div>
    </div>
  );
}

/**
 * Draws the viewer's neighbours, on their true left and right in either language, and then the
 * rest.
 */
export function OtherCities({ choosing }: { choosing: WondersBoardState }) {
  const { seat } = choosing.board.view;
  const seats = [...choosing.table.cities.keys()];
  const city = (seat: number, side?: NeighbourSide) => (
    <City choosing={choosing} seat={seat} side={side} />
  );
  if (seat === undefined) return <div class="sw-cities">{seats.map((each) => city(each))}</div>;
  const sides: NeighbourSide[] = direction === "ltr" ? ["left", "right"] : ["right", "left"];
  const distant = [...seats.slice(seat + 1), ...seats.slice(0, seat)].slice(1, -1);
  return (
    <div class="sw-cities">
      {sides.map((side) => city(neighbour(seat, side, seats.length), side))}
      {distant.map((each) => city(each))}
    </div>
  );
}
