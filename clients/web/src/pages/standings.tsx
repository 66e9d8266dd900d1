import type { TournamentReport } from "croupier-client";
import { Figures, intervalScale, RatingCells, type Column } from "../figures";
import { isolated, num, t } from "../language";
import { titleOf, type ServerDescription } from "../server";

const COLUMNS: Column[] = ["rank", "bot", "rating", "interval", "games", "wins", "score", "faults"];

/**
 * Describes a tournament's progress. A sequential test (SPRT) can finish before its planned games.
 */
export function progressOf({ games, plannedGames, finished }: TournamentReport): string {
  const [played, planned] = [games, plannedGames];
  return finished
    ? t("tournament-finished-after", { played })
    : t("tournament-progress", { played, planned });
}

function verdictOf({ sprt }: TournamentReport): string {
  const [low = "", high = ""] = [sprt?.plan?.elo0 ?? 0, sprt?.plan?.elo1 ?? 0].map((elo) =>
    isolated(num(elo)),
  );
  switch (sprt?.verdict) {
    case "H1":
      return t("tournament-test-passed", { high, low });
    case "H0":
      return t("tournament-test-failed", { low, high });
    default:
      return t("tournament-test-undecided");
  }
}

export function Standings({
  server,
  report,
}: {
  server: ServerDescription;
  report: TournamentReport;
}) {
  const { standings } = report;
  const scale = intervalScale(standings);
  return (
    <section class="panel stack">
      <h2>{titleOf(server, report.game)}</h2>
      <p class="muted names" data-progress>
        <span>{progressOf(report)}</span>
        <span>
          {t(report.deals === "rotated" ? "tournament-deals-rotated" : "tournament-deals-separate")}
        </span>
      </p>
      {report.sprt && <p data-verdict>{verdictOf(report)}</p>}
      <Figures label={t("standings")} columns={COLUMNS}>
        {standings.map((row, index) => (
          <tr key={row.name}>
            <td>{num(index + 1)}</td>
            <th scope="row">
              <bdi>{row.name}</bdi>
            </th>
            <RatingCells rating={row} scale={scale} />
            <td>{num(row.games)}</td>
            <td>{num(row.wins)}</td>
            <td>{num(row.score, { style: "percent", maximumFractionDigits: 1 })}</td>
            <td>{num(Object.values(row.faults).reduce((sum, count) => sum + count, 0))}</td>
          </tr>
        ))}
      </Figures>
    </section>
  );
}
