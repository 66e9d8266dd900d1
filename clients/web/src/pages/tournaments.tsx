import { create, fromJsonString } from "@bufbuild/protobuf";
import {
  ListTournamentsResponseSchema,
  TournamentReportSchema,
  TournamentStatus,
  type TournamentReport,
} from "croupier-client";
import { useState } from "preact/hooks";
import { Button, Field, Pager } from "../controls";
import { FilePicker } from "../files";
import { usePages, useRefreshed, useTitle } from "../hooks";
import { dateTime, enumName, num, t, ungrouped, wholeNumber } from "../language";
import { Pending, Problem } from "../problems";
import { hashOf } from "../route";
import { client, titleOf, unlessNotHosted, type ServerDescription } from "../server";
import { TranslatedError } from "../translated-error";
import { progressOf, Standings } from "./standings";

const TITLE = t("tournament-title");
const statusName = (status: TournamentStatus) =>
  status ? t(`tournament-status-${enumName(TournamentStatus, status)}`) : "";

export function Tournaments({ server, id }: { server: ServerDescription; id?: string }) {
  useTitle(TITLE);
  return id ? <Hosted server={server} tournamentId={id} /> : <Listing server={server} />;
}

function Listing({ server }: { server: ServerDescription }) {
  const [uploaded, setUploaded] = useState<TournamentReport>();
  const { page, error, newer, older } = usePages((pageToken) =>
    unlessNotHosted(
      client.tournaments.listTournaments({ pageToken }),
      create(ListTournamentsResponseSchema),
    ),
  );
  return (
    <div class="narrow stack">
      <section class="panel stack">
        <h1>{TITLE}</h1>
        <Problem error={error} />
        {page?.tournaments.length === 0 && <p class="muted">{t("tournament-none")}</p>}
        <ul class="rows">
          {page?.tournaments.map(
            ({ id, name, createTime, status, report }) =>
              report && (
                <li key={id}>
                  <a href={hashOf(["tournaments", id])}>
                    <bdi>{name || titleOf(server, report.game) || id}</bdi>
                  </a>
                  <span class="tag">{statusName(status)}</span>
                  <span class="muted names">
                    {createTime && <time>{dateTime(createTime)}</time>}
                    {name && <span>{titleOf(server, report.game)}</span>}
                    <span>{progressOf(report)}</span>
                    {report.standings.slice(0, 3).map(({ name }) => (
                      <bdi>{name}</bdi>
                    ))}
                  </span>
                </li>
              ),
          )}
        </ul>
        <Pager newer={newer} older={older} />
        <FilePicker
          label={t("tournament-open-standings")}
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
    // The parser's error is dropped, in favour of the translated message below.
  }
  throw new TranslatedError(t("tournament-not-standings"));
}

function Hosted({ server, tournamentId }: { server: ServerDescription; tournamentId: string }) {
  const { value, error } = useRefreshed(
    async () => (await client.tournaments.getTournament({ tournamentId })).tournament,
    2000,
    [],
    (tournament) => tournament?.status !== TournamentStatus.RUNNING,
  );
  if (!value?.report) return <Pending error={error} />;
  return (
    <div class="narrow stack">
      <h1 class="names">
        <bdi>{value.name || titleOf(server, value.report.game)}</bdi>
      </h1>
      <p class="muted names">
        <span class="tag">{statusName(value.status)}</span>
        {value.createTime && <time>{dateTime(value.createTime)}</time>}
      </p>
      <Standings server={server} report={value.report} />
      {value.status !== TournamentStatus.RUNNING && value.report.games > 0 && (
        <GamePicker tournamentId={tournamentId} games={value.report.games} />
      )}
    </div>
  );
}

function GamePicker({ tournamentId, games }: { tournamentId: string; games: number }) {
  const [typed, setTyped] = useState(num(0));
  const [error, setError] = useState<TranslatedError>();
  const open = (event: Event) => {
    event.preventDefault();
    const game = wholeNumber(typed);
    if (game < games) location.hash = hashOf(["review", tournamentId, String(game)]);
    else
      setError(new TranslatedError(t("tournament-no-such-game", { last: ungrouped(games - 1) })));
  };
  return (
    <form class="panel stack" onSubmit={open}>
      <Field label={t("tournament-game-number")}>
        <input
          inputMode="numeric"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <Problem error={error} />
      <Button action="review">{t("tournament-review")}</Button>
    </form>
  );
}
