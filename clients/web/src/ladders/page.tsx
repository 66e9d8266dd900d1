/** A ladder's standings, with those of its final and the pairs that it has flagged. */
import type { FlaggedPair, Ladder, LadderFinal, LadderStanding } from "croupier-client";
import { Figures, intervalScale, RatingCells } from "../figures";
import { useRefreshed, useTitle } from "../hooks";
import { isolated, num, percent, words } from "../language";
import { Pending, Problem } from "../problems";
import { client, titleOf, type ServerDescription } from "../server";
import { LADDERS, ladderHash, termsOf } from "./terms";

const COLUMNS = words(
  ["Rank", "Bot", "Rating", "95% interval", "Games", "Version", "Faults", "Connected"],
  ["رتبه", "ربات", "ریتینگ", "بازهٔ ۹۵٪", "بازی‌ها", "نسخه", "خطاها", "وصل"],
);
const STANDINGS = words("Standings", "جدول رده‌بندی");

export function LadderPage({ server, id }: { server: ServerDescription; id: string }) {
  useTitle(id, LADDERS);
  const { value: ladder, error } = useRefreshed(
    async () => (await client.ladders.getLadder({ ladderId: id })).ladder,
    2000,
    [],
  );
  if (!ladder) return <Pending error={error} />;
  return (
    <div class="narrow stack">
      <h1>
        <bdi>{id}</bdi>
      </h1>
      <p class="muted names" data-terms>
        {[titleOf(server, ladder.plan?.game ?? ""), ...termsOf(ladder)].map((term) => (
          <span>{term}</span>
        ))}
      </p>
      <Problem error={error} />
      <Holdup ladder={ladder} />
      {ladder.final && <Final id={id} final={ladder.final} />}
      <section class="panel stack" data-ladder>
        <h2>{STANDINGS}</h2>
        <p class="muted">
          {words(
            "Bots are ranked by the low end of their interval. A provisional rating has too few games for a rank. The bot “anchor” never changes, and has 1,000.",
            "رتبهٔ هر ربات از کف بازه‌اش می‌آید. ریتینگ موقت هنوز بازی کافی برای رتبه ندارد. ربات معیار هرگز تغییر نمی‌کند و ریتینگش ۱٬۰۰۰ است.",
          )}
        </p>
        <Standings id={id} label={STANDINGS} standings={ladder.standings} />
      </section>
      {ladder.flaggedPairs.length > 0 && <Flags pairs={ladder.flaggedPairs} />}
    </div>
  );
}

function Holdup({ ladder: { problem, plan, runnerTables } }: { ladder: Ladder }) {
  if (problem) {
    return (
      <p class="problem" role="alert">
        {words("The ladder is held up:", "نردبان متوقف شده است:")} <bdi lang="en">{problem}</bdi>
      </p>
    );
  }
  if (!plan?.submissions || runnerTables) return null;
  return (
    <p role="status">
      {words(
        "No runner is connected, so no submitted bot plays.",
        "هیچ اجراکننده‌ای وصل نیست، پس ربات‌های فرستاده‌شده بازی نمی‌کنند.",
      )}
    </p>
  );
}

function Final({ id, final }: { id: string; final: LadderFinal }) {
  const title = words("The final", "فینال");
  const [played, all] = [final.games, final.games + final.gamesLeft].map((it) => num(Number(it)));
  return (
    <section class="panel stack" data-final>
      <h2>{title}</h2>
      <p class="muted" data-progress>
        {final.gamesLeft
          ? words(`${played} of ${all} games`, `${played} از ${all} بازی`)
          : words(`Finished after ${played} games`, `پایان‌یافته پس از ${played} بازی`)}
      </p>
      <Standings id={id} label={title} standings={final.standings} />
    </section>
  );
}

function Standings(props: { id: string; label: string; standings: LadderStanding[] }) {
  const { id, label, standings } = props;
  const scale = intervalScale(standings.flatMap(({ rating }) => rating ?? []));
  return (
    <Figures label={label} columns={COLUMNS}>
      {standings.map(({ name, rating, provisional, struck, faults, connected }, index) => (
        <tr key={name}>
          <td>{rating && (provisional ? words("provisional", "موقت") : num(index + 1))}</td>
          <th scope="row">
            <a href={ladderHash(id, name)}>
              <bdi>{name}</bdi>
            </a>
          </th>
          {rating ? (
            <>
              <RatingCells rating={rating} scale={scale} />
              <td>{num(Number(rating.games))}</td>
              <td>
                <bdi>{rating.version}</bdi>
              </td>
              <td>{num(Object.values(faults).reduce((sum, count) => sum + count, 0))}</td>
            </>
          ) : (
            <td class="muted" colSpan={5}>
              {struck
                ? words("Its games are struck", "بازی‌هایش باطل شده است")
                : words("Has not played", "هنوز بازی نکرده است")}
            </td>
          )}
          <td>{connected ? words("yes", "بله") : words("no", "نه")}</td>
        </tr>
      ))}
    </Figures>
  );
}

function Flags({ pairs }: { pairs: FlaggedPair[] }) {
  const sentenceOf = (pair: FlaggedPair) => {
    const [name, rival] = [isolated(pair.name), isolated(pair.rival)];
    const [score, expected] = [percent(pair.score), percent(pair.expectedScore)];
    const games = num(Number(pair.games));
    return words(
      `${name} scored ${score} in ${games} games against ${rival}. Their other results predict ${expected}.`,
      `${name} در ${games} بازی برابر ${rival}، ${score} امتیاز گرفت. نتیجه‌های دیگرشان ${expected} را پیش‌بینی می‌کند.`,
    );
  };
  return (
    <section class="panel stack" data-flags>
      <h2>
        {words("Results that do not fit the ratings", "نتیجه‌هایی که با ریتینگ‌ها نمی‌خواند")}
      </h2>
      {pairs.map((pair) => (
        <p>{sentenceOf(pair)}</p>
      ))}
    </section>
  );
}
