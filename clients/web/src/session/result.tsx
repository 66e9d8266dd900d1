import { Departure, Ending, SessionStatus, type Result } from "croupier-client";
import { explained } from "../causes";
import { Button } from "../controls";
import { download } from "../files";
import type { GameContext } from "../game";
import { useAction, useLoaded } from "../hooks";
import { isolated, listed, num, present, words } from "../language";
import { dropToken, keptOf, useKept } from "../memory";
import { Problem } from "../problems";
import { hashOf, tableHash } from "../route";
import { client } from "../server";
import type { LiveSession } from "./live";
import { remember } from "./tokens";

const ENDINGS: Partial<Record<Ending, string>> = {
  [Ending.ALL_PASSED]: words("Everyone passed.", "همه نوبتشان را رد کردند."),
  [Ending.ROUND_LIMIT]: words("The limit of rounds was reached.", "دورها به سقف رسید."),
};

const DEPARTURES: Partial<Record<Departure, string>> = {
  [Departure.RESIGNED]: words("resigned.", "بازی را واگذار کرد."),
  [Departure.FORFEITED]: words("forfeited.", "بازنده اعلام شد."),
  [Departure.TIMED_OUT]: words("ran out of time.", "وقتش تمام شد."),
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
      (how, seat) => DEPARTURES[how] && `${isolated(names[seat])} ${DEPARTURES[how]}`,
    ),
    ...result.precedences.map(({ cause }) => explained(cause, context)),
  ]);
  const titles = words(["Rank", "Player", "Points"], ["رتبه", "بازیکن", "امتیاز"]);
  return (
    <div class="outcome" role="region" tabIndex={0} aria-label={words("Result", "نتیجه")}>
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
  if (!result) return words("The game was called off", "بازی لغو شد");
  const winners = names.filter((_, seat) => result.ranks[seat] === 1);
  const who = listed(winners.map(isolated));
  return winners.length > 1
    ? words(`${who} share the win`, `${who} با هم برنده شدند`)
    : words(`${who} wins`, `${who} برنده شد`);
}

export function GameOver({ live, context }: { live: LiveSession; context: GameContext }) {
  const { id: sessionId, result, standings, rematchId } = live.session;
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
  const { value: next } = useLoaded(
    async () => (rematchId ? client.sessions.getSession({ sessionId: rematchId }) : undefined),
    [rematchId],
  );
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
      {rematchId && (
        <p class="advice" role="status" data-rematch>
          {words("A rematch is waiting.", "دست بعدی آماده است.")}
        </p>
      )}
      <div class="actions">
        {token ? (
          <Button action="rematch" class="primary" onClick={() => action.run(rematch)}>
            {rematchId ? words("Join it", "پیوستن به آن") : words("Rematch", "یک دست دیگر")}
          </Button>
        ) : (
          rematchId && (
            <a class="button" href={tableHash(rematchId)}>
              {words("Watch it", "تماشای آن")}
            </a>
          )
        )}
        {nextSeat && next?.session?.status === SessionStatus.LOBBY && (
          <Button action="decline-rematch" onClick={() => action.run(decline)}>
            {words("Decline it", "رد کردن آن")}
          </Button>
        )}
        <a
          class="button"
          data-action="review"
          href={hashOf(["review", sessionId], { seat: live.seat })}
        >
          {words("Review", "مرور بازی")}
        </a>
        <Button action="download" onClick={() => action.run(save)}>
          {words("Save the record", "ذخیرهٔ بازی")}
        </Button>
      </div>
      <Problem error={action.error} setting={context} />
    </section>
  );
}
