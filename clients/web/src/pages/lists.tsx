import { SessionStatus } from "croupier-client";
import { Pager } from "../controls";
import { usePages } from "../hooks";
import { dateTime, isolated, listed, num, present, words } from "../language";
import { keptOf, keptSessions } from "../memory";
import { namesOf } from "../names";
import { Problem } from "../problems";
import { tableHash } from "../route";
import { client, titleOf, type ServerDescription } from "../server";
import { lookUp, type SessionWithSeat } from "../session/tokens";

const PAGE_SIZE = 10;

const isMyTurn = ({ session, seat }: SessionWithSeat) =>
  seat !== undefined && session.toMove.includes(seat);

function stateOf(held: SessionWithSeat): string {
  const { session, seat } = held;
  if (session.status === SessionStatus.LOBBY)
    return words("Waiting for players", "در انتظار بازیکن");
  if (session.aborted) return words("Called off", "لغوشده");
  if (session.result) {
    const rank = session.result.ranks[seat ?? -1];
    if (rank === undefined) return words("Finished", "پایان‌یافته");
    return rank === 1
      ? words("You won", "شما بردید")
      : words(`Your rank: ${rank}`, `رتبهٔ شما: ${num(rank)}`);
  }
  if (session.paused) return words("Paused", "متوقف");
  if (isMyTurn(held)) return words("Your turn", "نوبت شماست");
  const who = listed(session.toMove.map((each) => isolated(namesOf(session)[each])));
  return words(`Waiting for ${who}`, `در انتظار ${who}`);
}

function Rows({ server, tables }: { server: ServerDescription; tables: SessionWithSeat[] }) {
  return (
    <ul class="rows">
      {tables.map((held) => (
        <li key={held.session.id}>
          <a href={tableHash(held.session.id)}>{titleOf(server, held.session.game)}</a>
          <span class={isMyTurn(held) ? "tag open" : "tag"}>{stateOf(held)}</span>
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

/**
 * Lists the sessions that this browser has a token for, private ones too, with unfinished ones
 * first.
 */
export function MyGames({ server }: { server: ServerDescription }) {
  const { page, newer, older } = usePages(async (token) => {
    const [start, end] = [Number(token), Number(token) + PAGE_SIZE];
    const isOver = (id: string) => Number(keptOf(id).isOver ?? false);
    const ids = keptSessions().sort((a, b) => isOver(a) - isOver(b));
    const tables = present(await Promise.all(ids.slice(start, end).map(lookUp)));
    tables.sort((a, b) => Number(isMyTurn(b)) - Number(isMyTurn(a)));
    return { tables, nextPageToken: end < ids.length ? String(end) : "" };
  });
  if (!page?.tables.length && !newer) return null;
  return (
    <section class="panel stack mine" data-my-games>
      <h2>{words("My games", "بازی‌های من")}</h2>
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
      <h2>{words("Public tables", "میزهای همگانی")}</h2>
      <Problem error={error} />
      {page?.sessions.length === 0 && (
        <p class="muted">{words("Nobody is playing in public yet.", "هنوز میز همگانی‌ای نیست.")}</p>
      )}
      <Rows server={server} tables={page?.sessions.map((session) => ({ session })) ?? []} />
      <Pager newer={newer} older={older} />
    </section>
  );
}
