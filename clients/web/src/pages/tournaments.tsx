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
import { dateTime, words } from "../language";
import { TranslatedError, Pending, Problem } from "../problems";
import { hashOf } from "../route";
import { client, titleOf, unlessNotHosted, type ServerDescription } from "../server";
import { progressOf, Standings } from "./standings";

const TITLE = words("Tournaments", "مسابقه‌ها");
const STATUSES = words(
  ["", "Running", "Finished", "Cancelled", "Failed"],
  ["", "در جریان", "پایان‌یافته", "لغوشده", "ناکام"],
);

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
        {page?.tournaments.length === 0 && (
          <p class="muted">
            {words("This server has no tournaments.", "این سرور مسابقه‌ای ندارد.")}
          </p>
        )}
        <ul class="rows">
          {page?.tournaments.map(
            ({ id, name, createTime, status, report }) =>
              report && (
                <li key={id}>
                  <a href={hashOf(["tournaments", id])}>
                    <bdi>{name || titleOf(server, report.game) || id}</bdi>
                  </a>
                  <span class="tag">{STATUSES[status]}</span>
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
          label={words("Open a standings.json file", "باز کردن پروندهٔ جدول رده‌بندی")}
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
  throw new TranslatedError(
    words("That file is not a tournament's standings.json.", "این پرونده جدول یک مسابقه نیست."),
  );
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
        <span class="tag">{STATUSES[value.status]}</span>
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
  const [game, setGame] = useState("0");
  const open = (event: Event) => {
    event.preventDefault();
    location.hash = hashOf(["review", tournamentId, String(Number(game))]);
  };
  return (
    <form class="panel stack" onSubmit={open}>
      <Field label={words("Game number, from 0", "شمارهٔ بازی، از صفر")}>
        <input
          type="number"
          required
          min={0}
          max={games - 1}
          value={game}
          onInput={(event) => setGame(event.currentTarget.value)}
        />
      </Field>
      <Button action="review">{words("Review the game", "مرور بازی")}</Button>
    </form>
  );
}
