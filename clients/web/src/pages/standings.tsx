import type { TournamentReport } from "croupier-client";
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
  const low = Math.min(...standings.map((row) => row.ratingLow));
  const span = Math.max(...standings.map((row) => row.ratingHigh)) - low || 1;
  const at = (rating: number) => 4 + (152 * (rating - low)) / span;
  const whole = (rating: number) => num(Math.round(rating));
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
      <div
        class="scrolls"
        role="region"
        tabIndex={0}
        aria-label={words("Standings", "جدول رده‌بندی")}
      >
        <table class="figures" data-standings>
          <thead>
            <tr>
              {COLUMNS.map((title) => (
                <th scope="col">{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map((row, index) => (
              <tr key={row.name}>
                <td>{num(index + 1)}</td>
                <th scope="row">
                  <bdi>{row.name}</bdi>
                </th>
                <td>
                  <bdi>
                    {whole(row.rating)} ±{whole((row.ratingHigh - row.ratingLow) / 2)}
                  </bdi>
                </td>
                <td>
                  <svg
                    class="interval"
                    viewBox="0 0 160 12"
                    role="img"
                    aria-label={`${whole(row.ratingLow)} – ${whole(row.ratingHigh)}`}
                  >
                    <path d={`M${at(row.ratingLow)} 6H${at(row.ratingHigh)}`} />
                    <circle cx={at(row.rating)} cy="6" r="3" />
                  </svg>
                </td>
                <td>{num(row.games)}</td>
                <td>{num(row.wins)}</td>
                <td>{num(row.score, { style: "percent", maximumFractionDigits: 1 })}</td>
                <td>{num(Object.values(row.faults).reduce((sum, count) => sum + count, 0))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
