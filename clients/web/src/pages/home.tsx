import { SessionStatus } from "croupier-client";
import { FilePicker, Problem, textOf } from "../controls";
import { useLoaded, useTicks } from "../hooks";
import { uploadedRecord } from "../memory";
import { client, titleOf, type Server } from "../server";
import { namesOf } from "../session/names";
import { w } from "../words";
import { NewGame } from "./new-game";

export function Home({ server }: { server: Server }) {
  const { value, error } = useLoaded(
    () => client.sessions.listSessions({ pageSize: 12 }),
    [useTicks(10_000)],
  );
  const review = async (file: File) => {
    uploadedRecord.set(await textOf(file));
    location.hash = "#/review";
  };
  return (
    <div class="home">
      <h1>{w.tagline}</h1>
      <NewGame server={server} />
      <section class="panel stack">
        <h2>{w.tables}</h2>
        <Problem error={error} />
        {value?.sessions.length === 0 && <p class="muted">{w.noTables}</p>}
        <ul class="rows">
          {value?.sessions.map((session) => (
            <li key={session.id}>
              <a href={`#/session/${session.id}`}>{titleOf(server, session.game)}</a>
              <span class={session.status === SessionStatus.LOBBY ? "tag open" : "tag"}>
                {w.statuses[session.status]}
              </span>
              <span class="muted names">
                {namesOf(session).map((name) => (
                  <bdi>{name}</bdi>
                ))}
              </span>
            </li>
          ))}
        </ul>
        <FilePicker label={w.openRecord} onFile={review} />
      </section>
      <p class="muted small">{w.unofficial}</p>
    </div>
  );
}
