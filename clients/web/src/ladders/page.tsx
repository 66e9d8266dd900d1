/** A ladder's standings, with those of its final and the pairs that it has flagged. */
import type { FlaggedPair, Ladder, LadderFinal, LadderStanding } from "croupier-client";
import { Figures, intervalScale, RatingCells, type Column } from "../figures";
import { useRefreshed, useTitle } from "../hooks";
import { isolated, num, percent, t } from "../language";
import { Pending, Problem } from "../problems";
import { client, titleOf, type ServerDescription } from "../server";
import { LADDERS, ladderHash, termsOf } from "./terms";

const COLUMNS: Column[] = [
  "rank",
  "bot",
  "rating",
  "interval",
  "games",
  "version",
  "faults",
  "connected",
];
const STANDINGS = t("standings");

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
        <p class="muted">{t("ladder-ranking")}</p>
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
        {t("ladder-held-up", { problem: isolated(problem) })}
      </p>
    );
  }
  if (!plan?.submissions || runnerTables) return null;
  return <p role="status">{t("ladder-no-runner")}</p>;
}

function Final({ id, final }: { id: string; final: LadderFinal }) {
  const title = t("ladder-final");
  const [played, planned] = [final.games, final.games + final.gamesLeft].map(Number) as [
    number,
    number,
  ];
  return (
    <section class="panel stack" data-final>
      <h2>{title}</h2>
      <p class="muted" data-progress>
        {final.gamesLeft
          ? t("tournament-progress", { played, planned })
          : t("tournament-finished-after", { played })}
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
          <td>{rating && (provisional ? t("ladder-provisional") : num(index + 1))}</td>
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
              {struck ? t("ladder-struck") : t("ladder-not-played")}
            </td>
          )}
          <td>{connected ? t("ladder-connected") : t("ladder-not-connected")}</td>
        </tr>
      ))}
    </Figures>
  );
}

function Flags({ pairs }: { pairs: FlaggedPair[] }) {
  const sentenceOf = (pair: FlaggedPair) => {
    const [name, rival] = [isolated(pair.name), isolated(pair.rival)];
    const [score, expected] = [percent(pair.score), percent(pair.expectedScore)];
    const games = Number(pair.games);
    return t("ladder-flagged-pair", { name, score, games, rival, expected });
  };
  return (
    <section class="panel stack" data-flags>
      <h2>{t("ladder-flagged-pairs")}</h2>
      {pairs.map((pair) => (
        <p>{sentenceOf(pair)}</p>
      ))}
    </section>
  );
}
