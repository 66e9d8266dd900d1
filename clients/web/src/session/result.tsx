import {
  Departure,
  Ending,
  reasonOf,
  SessionStatus,
  type Result,
  type Session,
} from "croupier-client";
import { explained } from "../causes";
import { Button } from "../controls";
import { download } from "../files";
import type { GameContext } from "../game";
import { useAction, useRefreshed } from "../hooks";
import { allOf, enumName, isolated, num, present, t } from "../language";
import { dropToken, keptOf, useKept } from "../memory";
import { Problem } from "../problems";
import { hashOf, tableHash } from "../route";
import { client } from "../server";
import type { LiveSession } from "./live";
import { remember } from "./tokens";

const ENDINGS: Partial<Record<Ending, string>> = {
  [Ending.ALL_PASSED]: t("result-all-passed"),
  [Ending.ROUND_LIMIT]: t("result-round-limit"),
};

interface FinalRankingProps {
  result: Result;
  /** How each seat left the game early, if it did, by seat number. */
  departures: Departure[];
  context: GameContext;
}

/** The final ranking, with the reason for any rank that the points alone do not explain. */
export function Outcome({ result, departures, context }: FinalRankingProps) {
  const { names } = context;
  const rows = result.ranks.map((rank, seat) => ({ rank, seat })).sort((a, b) => a.rank - b.rank);
  const reasons = present([
    ENDINGS[result.ending],
    ...departures.map(
      (how, seat) => how && t(`result-${enumName(Departure, how)}`, { who: isolated(names[seat]) }),
    ),
    ...result.precedences.map(({ cause }) => explained(cause, context)),
  ]);
  const titles = [t("column-rank"), t("column-player"), t("column-points")];
  return (
    <div class="outcome" role="region" tabIndex={0} aria-label={t("result-title")}>
      {reasons.length > 0 && (
        <ul class="reasons">
          {reasons.map((reason) => (
            <li>{reason}</li>
          ))}
        </ul>
      )}
      <table class="figures">
        <thead>
          <tr>
            {titles.map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ rank, seat }) => (
            <tr class={rank === 1 ? "winner" : undefined}>
              <td>{num(rank)}</td>
              <th scope="row">
                <bdi>{names[seat]}</bdi>
              </th>
              <td>{num(result.scores[seat] ?? 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function verdictOf(result: Result | undefined, names: string[]): string {
  if (!result) return t("result-called-off");
  const winners = names.filter((_, seat) => result.ranks[seat] === 1);
  return t("result-winners", { who: allOf(winners.map(isolated)), count: winners.length });
}

/** The latest rematch of a finished game. Its `session` is undefined if its table has been closed. */
async function rematchOf(
  sessionId: string,
): Promise<{ id: string; session?: Session } | undefined> {
  const { session: finished } = await client.sessions.getSession({ sessionId });
  if (!finished?.rematchId) return;
  remember(finished);
  const id = finished.rematchId;
  try {
    return { id, session: (await client.sessions.getSession({ sessionId: id })).session };
  } catch (error) {
    if (reasonOf(error) !== "SESSION_NOT_FOUND") throw error;
    return { id };
  }
}

export function GameOver({ live, context }: { live: LiveSession; context: GameContext }) {
  const { id: sessionId, result, standings, rematchId: announced } = live.session;
  // The watch ends with the first rematch, so its closing and any later one are polled for.
  const { value: next } = useRefreshed(
    async () => (announced ? rematchOf(sessionId) : undefined),
    3000,
    [announced],
    (found) =>
      !found || (found.session !== undefined && found.session.status !== SessionStatus.LOBBY),
  );
  const isClosed = next !== undefined && !next.session;
  const isShort = next?.session?.seats.some(({ taken }) => !taken);
  const rematchId = isClosed ? "" : (next?.id ?? announced);
  const action = useAction();
  const kept = useKept(sessionId);
  const token = kept.seat ?? kept.owner;
  const rematch = async () => {
    const { session } = await client.sessions.rematch({ sessionId, token });
    if (!session) return;
    remember({ ...live.session, rematchId: session.id });
    const { seat } = keptOf(session.id);
    // A failure to join is ignored: if the host has given the seat away, the rematch's page says
    // so.
    if (seat) await client.join(session.id, { token: seat }).catch(() => undefined);
    location.hash = tableHash(session.id);
  };
  const nextSeat = useKept(rematchId).seat;
  const decline = async () => {
    await client.sessions.leaveSession({ sessionId: rematchId, token: nextSeat });
    dropToken(rematchId, nextSeat);
  };
  const save = async () => {
    const { record } = await client.sessions.getRecord({ sessionId, withNotes: true });
    download(`${sessionId}.json`, record);
  };
  const departures = standings.map(({ departure }) => departure);
  return (
    <section class="panel game-over" data-result>
      <h2>{verdictOf(result, context.names)}</h2>
      {result && <Outcome result={result} departures={departures} context={context} />}
      {(rematchId || isClosed) && (
        <p class="advice" role="status" data-rematch>
          {t(`result-rematch-${isClosed ? "closed" : isShort ? "short" : "waiting"}`)}
        </p>
      )}
      <div class="actions">
        {token ? (
          <Button action="rematch" class="primary" onClick={() => action.run(rematch)}>
            {rematchId ? t("result-join-rematch") : t("result-rematch")}
          </Button>
        ) : (
          rematchId && (
            <a class="button" href={tableHash(rematchId)}>
              {t("result-watch-rematch")}
            </a>
          )
        )}
        {nextSeat && next?.session?.status === SessionStatus.LOBBY && (
          <Button action="decline-rematch" onClick={() => action.run(decline)}>
            {t("result-decline-rematch")}
          </Button>
        )}
        <a
          class="button"
          data-action="review"
          href={hashOf(["review", sessionId], { seat: live.seat })}
        >
          {t("review-title")}
        </a>
        <Button action="download" onClick={() => action.run(save)}>
          {t("result-save")}
        </Button>
      </div>
      <Problem error={action.error} setting={context} />
    </section>
  );
}
