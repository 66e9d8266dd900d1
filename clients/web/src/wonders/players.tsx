import type { SevenWondersCatalogue, SevenWondersView } from "croupier-client";
import type { BoardProps } from "../board";
import { num, words } from "../language";
import { listed } from "../board-controls";
import { Emblem, Icon, type IconName } from "./icons";
import { Building, cardsOf, namesOf, Wonder } from "./pieces";
import { say } from "./words";

export interface TableProps {
  board: BoardProps;
  table: SevenWondersView;
  box: SevenWondersCatalogue;
}

export function Figure({ icon, count, label }: { icon: IconName; count: number; label: string }) {
  return (
    <span class="sw-figure" role="img" aria-label={label} title={label}>
      <Icon name={icon} count={count} />
    </span>
  );
}

function City({
  board,
  table,
  box,
  seat,
  side,
}: TableProps & { seat: number; side?: "left" | "right" }) {
  const city = table.cities[seat];
  if (!city) return null;
  const { view, names } = board;
  const wonder = box.boards.find(({ name }) => name === city.board);
  const toMove = view.toMove.includes(seat) && !city.hasChosen;
  const points = view.scores[seat] ?? 0;
  const latest = table.turns.findLast((turn) => turn.fates[seat])?.cards[seat];
  const tokens = city.conflictTokens.map((token) => num(token, { signDisplay: "always" }));
  const [copied] = namesOf(cardsOf(box, [city.score?.copiedGuild ?? 0]));
  const look = [
    toMove && "to-move",
    view.conceded.includes(seat) && "conceded",
    seat === view.seat && "own",
    side,
  ];
  return (
    <div class={`panel seat-panel sw-city ${look.filter(Boolean).join(" ")}`}>
      <div class="sw-line">
        <h2>
          <bdi>{names[seat]}</bdi>
        </h2>
        <Figure icon="coin" count={city.coins} label={say.coins(num(city.coins))} />
        <Figure icon="shield" count={city.shields} label={say.shields(num(city.shields))} />
        <Figure icon="points" count={points} label={say.points(num(points))} />
      </div>
      <div class="sw-line sw-tags">
        {seat === view.seat && <span class="seat-tag">{say.you}</span>}
        {side && (
          <span class="seat-tag">
            <Icon name={side} /> {say[`${side}Neighbour`]}
          </span>
        )}
        {city.hasChosen && (
          <span class="seat-tag">
            <Icon name="built" /> {say.chosen}
          </span>
        )}
        {toMove && <span class="seat-tag bright">{say.choosing}</span>}
        {city.mayBuildFree && <span class="seat-tag">{say.freeBuildReady}</span>}
        {copied && <span class="seat-tag">{say.copies(copied)}</span>}
        {tokens.length > 0 && (
          <span class="sw-conflicts" role="img" aria-label={`${say.conflicts}: ${listed(tokens)}`}>
            {tokens.map((token) => (
              <b dir="ltr">{token}</b>
            ))}
          </span>
        )}
      </div>
      {wonder ? (
        <Wonder board={wonder} built={city.stages} />
      ) : (
        <span class="muted">{say.noBoard}</span>
      )}
      <div class="sw-buildings">
        {cardsOf(box, city.cards)
          .sort((a, b) => a.colour - b.colour)
          .map((card) => (
            <Building key={card.id} card={card} box={box} fresh={card.id === latest} />
          ))}
      </div>
    </div>
  );
}

/** The viewer's city, its neighbours on their own sides in either language, then the rest. */
export function Cities(props: TableProps) {
  const { seat } = props.board.view;
  const seats = [...props.table.cities.keys()];
  if (seat === undefined) {
    return (
      <div class="sw-cities">
        {seats.map((seat) => (
          <City {...props} seat={seat} />
        ))}
      </div>
    );
  }
  const others = [...seats.slice(seat + 1), ...seats.slice(0, seat)];
  const left = <City {...props} seat={others[0] ?? seat} side="left" />;
  const right = <City {...props} seat={others.at(-1) ?? seat} side="right" />;
  return (
    <>
      <City {...props} seat={seat} />
      <div class="sw-cities">{words([left, right], [right, left])}</div>
      {others.length > 2 && (
        <div class="sw-cities">
          {others.slice(1, -1).map((seat) => (
            <City {...props} seat={seat} />
          ))}
        </div>
      )}
    </>
  );
}

const swatch = (colour: number) => (
  <span class={`sw-swatch sw-colour-${colour}`}>
    <Emblem colour={colour} />
  </span>
);

export function ScoreSheet({ board, table }: TableProps) {
  const columns = [
    ["military", <Icon name="shield" />],
    ["treasury", <Icon name="coin" />],
    ["wonder", <Icon name="stage" />],
    ["civilian", swatch(4)],
    ["commerce", swatch(3)],
    ["guilds", swatch(7)],
    ["science", swatch(6)],
  ] as const;
  return (
    <table class="sw-sheet">
      <caption>{say.scores}</caption>
      <thead>
        <tr>
          <th scope="col">{say.player}</th>
          {columns.map(([name, mark]) => (
            <th scope="col" title={say.sheet[name]}>
              {mark}
              <small>{say.sheet[name]}</small>
            </th>
          ))}
          <th scope="col">{say.total}</th>
        </tr>
      </thead>
      <tbody>
        {table.cities.map(({ score }, seat) => (
          <tr class={board.view.result?.ranks[seat] === 1 ? "won" : ""}>
            <th scope="row">
              <bdi>{board.names[seat]}</bdi>
            </th>
            {columns.map(([name]) => (
              <td>{num(score?.[name] ?? 0)}</td>
            ))}
            <td>
              <b>{num(board.view.scores[seat] ?? 0)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
