import { SessionStatus } from "croupier-client";
import { Pager } from "../controls";
import { usePages } from "../hooks";
import { allOf, dateTime, isolated, present, t } from "../language";
import { keptOf, keptSessions } from "../memory";
import { namesOf } from "../names";
import { Problem } from "../problems";
import { tableHash } from "../route";
import { client, titleOf, type ServerDescription } from "../server";
import { isRematch, lookUp, RECENT_GAMES, type SessionWithSeat } from "../session/tokens";

const PAGE_SIZE = 10;

const isMyTurn = ({ session, seat }: SessionWithSeat) =>
  seat !== undefined && session.toMove.includes(seat);

/** Whether the seat is kept for this player, who has yet to take it up, as in a rematch. */
const isAwaited = ({ session, seat }: SessionWithSeat) =>
  session.status !== SessionStatus.FINISHED && Boolean(session.seats[seat ?? -1]?.awaited);

const needsMe = (held: SessionWithSeat) => isMyTurn(held) || isAwaited(held);

function stateOf(held: SessionWithSeat): string {
  const { session, seat } = held;
  if (isAwaited(held) && !isMyTurn(held)) {
    if (!isRematch(session.id)) return t("home-seat-waits");
    return t(
      session.seats.every(({ taken }) => taken) ? "home-rematch-waits" : "home-rematch-short",
    );
  }
  if (session.status === SessionStatus.LOBBY) return t("table-waiting-for-players");
  if (session.aborted) return t("home-called-off");
  if (session.result) {
    const rank = session.result.ranks[seat ?? -1];
    if (rank === undefined) return t("home-finished");
    return rank === 1 ? t("home-won") : t("home-rank", { rank });
  }
  if (session.paused) return t("home-paused");
  if (isMyTurn(held)) return t("table-your-turn");
  const who = allOf(session.toMove.map((each) => isolated(namesOf(session)[each])));
  return t("table-waiting-for", { who });
}

function Rows({ server, tables }: { server: ServerDescription; tables: SessionWithSeat[] }) {
  return (
    <ul class="rows">
      {tables.map((held) => (
        <li key={held.session.id}>
          <a href={tableHash(held.session.id)}>{titleOf(server, held.session.game)}</a>
          <span class={needsMe(held) ? "tag open" : "tag"}>{stateOf(held)}</span>
          <span class="muted names">
            {held.session.createTime && <time>{dateTime(held.session.createTime)}</time>}
            {namesOf(held.session).map((name) => (
              <bdi>{name}</bdi>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** One page of this browser's sessions: those that wait for its player, other open ones, the rest. */
async function pageOfMyGames(start: number) {
  const looked = new Map<string, Promise<SessionWithSeat | undefined>>();
  const once = (id: string) => looked.get(id) ?? looked.set(id, lookUp(id)).get(id);
  const lookUpAll = async (ids: string[]) => present(await Promise.all(ids.map(once)));
  const kept = (isOver: boolean) => keptSessions().filter((id) => !keptOf(id).isOver !== isOver);
  // Looking a finished game up adds its rematch, if it has one, to the unfinished games.
  await lookUpAll([...kept(false), ...kept(true).slice(0, RECENT_GAMES)]);
  const open = await lookUpAll(kept(false));
  open.sort((a, b) => Number(needsMe(b)) - Number(needsMe(a)));
  const ids = [...new Set([...open.map(({ session }) => session.id), ...kept(true)])];
  const end = start + PAGE_SIZE;
  const tables = await lookUpAll(ids.slice(start, end));
  return { tables, nextPageToken: end < ids.length ? String(end) : "" };
}

/** Lists the sessions that this browser has a token for, private ones too. */
export function MyGames({ server }: { server: ServerDescription }) {
  const { page, newer, older } = usePages((token) => pageOfMyGames(Number(token)));
  if (!page?.tables.length && !newer) return null;
  return (
    <section class="panel stack mine" data-my-games>
      <h2>{t("home-my-games")}</h2>
      <Rows server={server} tables={page?.tables ?? []} />
      <Pager newer={newer} older={older} />
    </section>
  );
}

export function PublicTables({ server }: { server: ServerDescription }) {
  const { page, error, newer, older } = usePages((pageToken) =>
    client.sessions.listSessions({ pageSize: PAGE_SIZE, pageToken }),
  );
  return (
    <section class="panel stack" data-tables>
      <h2>{t("home-public-tables")}</h2>
      <Problem error={error} />
      {page?.sessions.length === 0 && <p class="muted">{t("home-no-public-tables")}</p>}
      <Rows server={server} tables={page?.sessions.map((session) => ({ session })) ?? []} />
      <Pager newer={newer} older={older} />
    </section>
  );
}
