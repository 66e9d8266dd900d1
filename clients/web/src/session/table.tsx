/** The page of a game that has started: the status bar, the board and the side panel. */
import { Manner, type Seat, type Session, type View } from "croupier-client";
import { Button, Confirmed, LanguageSwitch } from "../controls";
import { gameFor } from "../games";
import { useTitle, type AsyncActionState } from "../hooks";
import { allOf, isolated, t } from "../language";
import { namesOf } from "../names";
import { RulesButton } from "../pages/rules";
import { Problem } from "../problems";
import { titleOf, useConnected, type ServerDescription } from "../server";
import { SeatClock } from "./clock";
import { useDeciding, type DecisionState } from "./deciding";
import { Frame } from "./frame";
import { StopGuide, useGuide } from "./guide";
import type { LiveSession } from "./live";
import { joinedLines, LastMoves, Log } from "./log";
import { Request } from "./offer";
import { GameOver } from "./result";
import { Seats } from "./seats";
import { Terms, useSample } from "./terms";
import { TurnAlert } from "./turn-alert";

interface GamePageProps {
  server: ServerDescription;
  live: LiveSession;
  view: View;
  /** An error from opening this page, such as a seat link that is no longer valid. */
  trouble: unknown;
}

export function Table({ server, live, view, trouble }: GamePageProps) {
  const { session, catalogue, update } = live;
  const context = { catalogue, names: namesOf(session) };
  const deciding = useDeciding(live, view, context);
  const { player, action, legalMoves } = deciding;
  const [title, sample] = [titleOf(server, session.game), useSample(session)];
  const isMine = legalMoves.length > 0;
  const isOver = view.result !== undefined || session.aborted;
  const status = statusOf(live, view, deciding, useConnected());
  useTitle(isMine ? `● ${status}` : status, title);

  const lesson = useGuide(session.id, view, catalogue, deciding);
  const followsOwnMove = update.events.some(
    ({ kind }) => kind.case === "moved" && kind.value.seat === live.seat,
  );
  const isNews = isMine && update.events.length > 0 && !followsOwnMove;

  const running = view.toMove.find((seat) => update.clocks[seat]?.running);
  const timed = isMine ? live.seat : (running ?? live.seat);
  const { Board } = gameFor(catalogue);
  const bar = (
    <>
      <span class="status" role="status" data-move-count={view.moveCount}>
        {status}
      </span>
      {timed !== undefined && <SeatClock live={live} seat={timed} />}
      {player && view.canWithdraw && !session.paused && !deciding.isSending && (
        <Button action="withdraw" onClick={() => deciding.play("withdraw")}>
          {t("table-withdraw")}
        </Button>
      )}
      {player && !session.hintsDisabled && (isMine || !view.canWithdraw) && (
        <Button action="hint" disabled={!isMine} onClick={deciding.askHint}>
          {t("table-hint")}
        </Button>
      )}
    </>
  );
  const side = (
    <>
      <div class="actions">
        <RulesButton title={title} sample={sample} table={view} />
        <LanguageSwitch />
        {player && <StopGuide sessionId={session.id} />}
        {player && <Manners session={session} player={player} action={action} />}
      </div>
      {player && (
        <TurnAlert
          sessionId={session.id}
          title={title}
          decision={isNews ? view.decision : undefined}
        />
      )}
      <Seats server={server} live={live} />
      <Terms session={session} sample={sample} />
      <Log entries={live.log} />
    </>
  );
  const calls = [isOver, session.offer?.number, session.paused, view.decision, !action.error];
  return (
    <Frame title={title} isMine={isMine} calls={calls.join()} bar={bar} side={side}>
      {isOver ? (
        <GameOver live={live} context={context} />
      ) : (
        <LastMoves entries={live.log} seat={live.seat} />
      )}
      {!isOver && (
        <Request session={session} names={context.names} player={player} action={action} />
      )}
      {!isOver && live.seat === undefined && session.seats.some(({ taken }) => !taken) && (
        <p class="notice phone-only">{t("table-seat-open")}</p>
      )}
      <Problem error={action.error ?? trouble} setting={context} />
      <Board
        {...context}
        view={view}
        legalMoves={legalMoves}
        events={update.events}
        hint={deciding.hint}
        hintsAsked={deciding.hintsAsked}
        lesson={lesson}
        notice={player && live.timeOut && timeOutNotice(live.timeOut)}
        play={player && deciding.play}
        whyNot={isMine ? deciding.whyNot : undefined}
      />
    </Frame>
  );
}

function statusOf(
  { session, seat }: LiveSession,
  view: View,
  deciding: DecisionState,
  isConnected: boolean,
) {
  if (view.result || session.aborted) return t("table-over");
  if (!isConnected && deciding.isSending) {
    return t("table-offline-sending");
  }
  if (!isConnected) return t("table-offline");
  if (deciding.isSending) return t("table-sending");
  if (session.paused) return t("table-paused");
  if (deciding.legalMoves.length > 0) return t("table-your-turn");
  const names = namesOf(session);
  const who = allOf(view.toMove.map((each) => isolated(names[each])));
  return t(seat === undefined ? "table-watching" : "table-waiting-for", { who });
}

const timeOutNotice = (lines: string[]): string =>
  lines.length ? t("table-timed-out-with", { moves: joinedLines(lines) }) : t("table-timed-out");

function Manners({
  session,
  player,
  action,
}: {
  session: Session;
  player: Seat;
  action: AsyncActionState;
}) {
  const propose = (manner: Manner) => () => action.run(() => player.propose({ manner }));
  const mayAsk = (manner: Manner) => !session.offer && session.playersMay.includes(manner);
  return (
    <>
      {mayAsk(Manner.PAUSE) && !session.paused && (
        <Button action="pause" onClick={propose(Manner.PAUSE)}>
          {t("table-pause")}
        </Button>
      )}
      {mayAsk(Manner.TAKE_BACK) && (
        <Confirmed
          action="take-back"
          label={t("table-take-back")}
          question={t("table-take-back-question")}
          onClick={propose(Manner.TAKE_BACK)}
        />
      )}
      <Confirmed
        action="resign"
        label={t("table-resign")}
        question={t("table-resign-question")}
        onClick={() => action.run(() => player.play("resign"))}
      />
    </>
  );
}
