import { num, t } from "../language";
import { Emblem, Icon } from "./icons";
import { type ScoreCategory } from "./names";

const swatch = (colour: number) => (
  <span class={`sw-swatch sw-colour-${colour}`}>
    <Emblem colour={colour} />
  </span>
);

export interface ScoreSheetRow {
  name: string;
  points?: Partial<Record<ScoreCategory, number>>;
  total: number;
  hasWon: boolean;
}

export function ScoreSheet({ rows }: { rows: ScoreSheetRow[] }) {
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
      <caption>{t("wonders-sheet-title")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("wonders-sheet-player")}</th>
          {columns.map(([name, mark]) => (
            <th scope="col">
              <small>{t(`wonders-category-${name}`)}</small>
              {mark}
            </th>
          ))}
          <th scope="col">{t("wonders-sheet-total")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, points, total, hasWon }) => (
          <tr class={hasWon ? "won" : ""}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            {columns.map(([name]) => (
              <td dir="ltr">{num(points?.[name] ?? 0)}</td>
            ))}
            <td dir="ltr">
              <b>{num(total)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
