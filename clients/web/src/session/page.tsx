import type { Hint, View } from "croupier-client";
import { Seat } from "croupier-client";
import { useState } from "preact/hooks";
import { Pending, Problem } from "../controls";
import { Board } from "../games";
import { useAction } from "../hooks";
import { keepTokens, tokensOf } from "../memory";
import { client, titleOf, type Server } from "../server";
import { w } from "../words";
import { useLive, type Live } from "./live";
import { Log } from "./log";
import { namesOf } from "./names";
import { GameOver } from "./result";
import { Seats } from "./seats";

export function SessionPage({ server, sessionId }: { server: Server; sessionId: string }) {
  const [token, setToken] = useState(tokensOf(sessionId).seat);
  const onToken = (seat?: string) => {
    keepTokens(sessionId, { seat });
    setToken(seat);
  };
  const { live, error } = useLive(sessionId, token, onToken);
  if (!live) return <Pending error={error} />;

  const title = titleOf(server, live.session.game);
  const { view } = live.update;
  const seats = <Seats live={live} onToken={onToken} />;
  const seat =
    token && live.seat !== undefined ? new Seat(client, sessionId, live.seat, token) : undefined;
  return (
    <>
      {!live.connected && (
        <p class="problem banner" role="alert" data-disconnected>
          {w.reconnecting}
        </p>
      )}
      {view ? (
        <div class="table">
          <Playing live={live} view={view} seat={seat} title={title} />
          <aside class="stack">
            {seats}
            {view.dealSupplied && <p class="panel small">{w.dealSupplied}</p>}
            <Log lines={live.log} />
          </aside>
        </div>
      ) : (
        <div class="lobby stack" data-lobby>
          <h1>{title}</h1>
          <p role="status">{w.lobby}</p>
          {seats}
        </div>
      )}
    </>
  );
}

function Playing({
  live,
  view,
  seat,
  title,
}: {
  live: Live;
  view: View;
  seat?: Seat;
  title: string;
}) {
  const { session, update, catalogue } = live;
  const action = useAction();
  const [hint, setHint] = useState<{ decision: number; advice?: Hint }>();
  const [resigning, setResigning] = useState(false);
  // Between sending a move and seeing its update, the listed moves are spent.
  const [answered, setAnswered] = useState(-1);

  const names = namesOf(session);
  const player = seat && !view.result && !view.conceded.includes(seat.number) ? seat : undefined;
  const legalMoves = player && answered !== view.decision ? update.legalMoves : [];
  const advice =
    legalMoves.length > 0 && hint?.decision === view.decision ? hint.advice : undefined;
  const play = (text: string) => {
    setAnswered(view.decision);
    action.run(async () => {
      try {
        await player?.play(text, view.decision);
      } catch (error) {
        setAnswered(-1);
        throw error;
      }
    });
  };
  const askHint = async () => {
    const response = await client.sessions.getHint({ sessionId: session.id, token: seat?.token });
    setHint({ decision: view.decision, advice: response.hint });
  };
  const button = (name: string, label: string, onClick: () => void, enabled = true) => (
    <button key={name} class="button" data-action={name} disabled={!enabled} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <>
      <section class={legalMoves.length > 0 ? "panel bar mine" : "panel bar"}>
        <h1>{title}</h1>
        <span class="status" role="status" data-move-count={view.moveCount}>
          {view.result ? (
            w.gameOver
          ) : legalMoves.length > 0 ? (
            w.yourTurn
          ) : (
            <>
              {!seat && `${w.watching}. `}
              {w.waitingFor}{" "}
              <span class="names">
                {view.toMove.map((each) => (
                  <bdi>{names[each]}</bdi>
                ))}
              </span>
            </>
          )}
        </span>
        {player && (
          <span class="actions">
            {view.canWithdraw &&
              button("withdraw", w.withdraw, () => play("withdraw"), answered !== view.decision)}
            {!session.hintsDisabled &&
              button("hint", w.hint, () => action.run(askHint), legalMoves.length > 0)}
            {resigning &&
              button("really-resign", w.reallyResign, () =>
                action.run(() => player.play("resign")),
              )}
            {button("resign", resigning ? w.cancel : w.resign, () => setResigning(!resigning))}
          </span>
        )}
        {advice && (
          <p class="advice" role="status">
            {w.advised}{" "}
            <bdi lang="en" dir="ltr" data-hint>
              {advice.move?.text}: {advice.reason}
            </bdi>
          </p>
        )}
        <Problem error={action.error} />
      </section>
      <div class="board stack">
        {view.result && <GameOver sessionId={session.id} result={view.result} names={names} />}
        <Board
          view={view}
          catalogue={catalogue}
          names={names}
          legalMoves={legalMoves}
          events={update.events}
          hinted={advice?.move?.text}
          play={player && play}
        />
      </div>
    </>
  );
}
