import { fromJsonString } from "@bufbuild/protobuf";
import { TournamentReportSchema, TournamentStatus, type TournamentReport } from "croupier-client";
import { useState } from "preact/hooks";
import { Field, FilePicker, Pending, Problem } from "../controls";
import { useLoaded, useTicks } from "../hooks";
import { num } from "../language";
import { client, titleOf, type Server } from "../server";
import { w } from "../words";

export function Tournaments({ server, id }: { server: Server; id?: string }) {
  return id ? <Hosted server={server} tournamentId={id} /> : <Listing server={server} />;
}

function Listing({ server }: { server: Server }) {
  const [uploaded, setUploaded] = useState<TournamentReport>();
  const { value, error } = useLoaded(
    async () =>
      server.info.hostsTournaments
        ? (await client.tournaments.listTournaments({})).tournaments
        : [],
    [],
  );
  return (
    <div class="narrow stack">
      <section class="panel stack">
        <h1>{w.tournaments}</h1>
        <Problem error={error} />
        {value?.length === 0 && <p class="muted">{w.noTournaments}</p>}
        <ul class="rows">
          {value?.map(
            ({ id, status, report }) =>
              report && (
                <li key={id}>
                  <a href={`#/tournaments/${id}`}>{titleOf(server, report.game)}</a>
                  <span class="tag">{w.tournamentStatuses[status]}</span>
                  <span class="muted names">
                    <span>{w.gamesOf(report.games, report.plannedGames)}</span>
                    {report.standings.slice(0, 3).map(({ name }) => (
                      <bdi>{name}</bdi>
                    ))}
                  </span>
                </li>
              ),
          )}
        </ul>
        <FilePicker
          label={w.openStandings}
          onFile={async (file) => setUploaded(readReport(await file.text()))}
        />
      </section>
      {uploaded && <Standings server={server} report={uploaded} />}
    </div>
  );
}

function readReport(text: string): TournamentReport {
  try {
    const report = fromJsonString(TournamentReportSchema, text, { ignoreUnknownFields: true });
    if (report.standings.length > 0) return report;
  } catch {
    // Told below, in the page's language.
  }
  throw new Error(w.notStandings);
}

function Hosted({ server, tournamentId }: { server: Server; tournamentId: string }) {
  const [ended, setEnded] = useState(false);
  const ticks = useTicks(2000);
  const { value, error } = useLoaded(async () => {
    const { tournament } = await client.tournaments.getTournament({ tournamentId });
    setEnded(tournament?.status !== TournamentStatus.RUNNING);
    return tournament;
  }, [ended ? -1 : ticks]);
  if (!value?.report) return <Pending error={error} />;
  return (
    <div class="narrow stack">
      <h1>{w.tournamentStatuses[value.status]}</h1>
      <Standings server={server} report={value.report} />
      {ended && value.report.games > 0 && (
        <GamePicker tournamentId={tournamentId} games={value.report.games} />
      )}
    </div>
  );
}

function GamePicker({ tournamentId, games }: { tournamentId: string; games: number }) {
  const [game, setGame] = useState("0");
  const open = (event: Event) => {
    event.preventDefault();
    location.hash = `#/review/${tournamentId}/${Number(game)}`;
  };
  return (
    <form class="panel stack" onSubmit={open}>
      <Field label={w.gameNumber}>
        <input
          type="number"
          required
          min={0}
          max={games - 1}
          value={game}
          onInput={(event) => setGame(event.currentTarget.value)}
        />
      </Field>
      <button class="button" data-action="review">
        {w.review}
      </button>
    </form>
  );
}

function Standings({ server, report }: { server: Server; report: TournamentReport }) {
  const { standings } = report;
  const low = Math.min(...standings.map((row) => row.ratingLow));
  const span = Math.max(...standings.map((row) => row.ratingHigh)) - low || 1;
  const at = (rating: number) => 4 + (152 * (rating - low)) / span;
  const whole = (rating: number) => num(Math.round(rating));
  return (
    <section class="panel stack">
      <h2>{titleOf(server, report.game)}</h2>
      <p class="muted">
        {w.gamesOf(report.games, report.plannedGames)}.{" "}
        {report.deals === "rotated" ? w.rotated : w.independent}
      </p>
      <div class="scrolls" role="region" tabIndex={0} aria-label={w.standings}>
        <table class="figures" data-standings>
          <thead>
            <tr>
              {[w.rank, w.bot, w.rating, w.interval, w.games, w.wins, w.score, w.faults].map(
                (title) => (
                  <th scope="col">{title}</th>
                ),
              )}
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
