import type { TournamentReport } from "croupier-client";
import { Figures, intervalScale, RatingCells } from "../figures";
import { isolated, num, words } from "../language";
import { titleOf, type ServerDescription } from "../server";

const COLUMNS = words(
  ["Rank", "Bot", "Rating", "95% interval", "Games", "Wins", "Score", "Faults"],
  ["رتبه", "ربات", "ریتینگ", "بازهٔ ۹۵٪", "بازی‌ها", "بردها", "درصد", "خطاها"],
);

/**
 * Describes a tournament's progress. A sequential test (SPRT) can finish before its planned games.
 */
export function progressOf({ games, plannedGames, finished }: TournamentReport): string {
  const [played, planned] = [num(games), num(plannedGames)];
  return finished
    ? words(`Finished after ${played} games`, `پایان‌یافته پس از ${played} بازی`)
    : words(`${played} of ${planned} games`, `${played} از ${planned} بازی`);
}

function verdictOf({ sprt }: TournamentReport): string {
  const [low, high] = [sprt?.plan?.elo0 ?? 0, sprt?.plan?.elo1 ?? 0].map((elo) =>
    isolated(num(elo)),
  );
  switch (sprt?.verdict) {
    case "H1":
      return words(
        `The test passed (H1): the first entrant leads by ${high} Elo or more, rather than ${low}.`,
        `آزمون پذیرفته شد: برتری شرکت‌کنندهٔ نخست ${high} واحد ریتینگ یا بیشتر است، نه ${low}.`,
      );
    case "H0":
      return words(
        `The test failed (H0): the first entrant leads by ${low} Elo or less, rather than ${high}.`,
        `آزمون رد شد: برتری شرکت‌کنندهٔ نخست ${low} واحد ریتینگ یا کمتر است، نه ${high}.`,
      );
    default:
      return words("The sequential test is undecided.", "آزمون دنباله‌ای هنوز نتیجه ندارد.");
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
      <p class="muted" data-progress>
        {progressOf(report)}.{" "}
        {report.deals === "rotated"
          ? words(
              "Each deal was replayed with the seats rotated.",
              "هر پخش با چرخاندن صندلی‌ها دوباره بازی شد.",
            )
          : words("Every game had a deal of its own.", "هر بازی پخش جداگانه داشت.")}
      </p>
      {report.sprt && <p data-verdict>{verdictOf(report)}</p>}
      <Figures label={words("Standings", "جدول رده‌بندی")} columns={COLUMNS}>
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
