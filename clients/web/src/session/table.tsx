/** The page of a game that has started: the status bar, the board and the side panel. */
import { Manner, type Seat, type Session, type View } from "croupier-client";
import { Button, Confirmed, LanguageSwitch } from "../controls";
import { gameFor } from "../games";
import { useTitle, type AsyncActionState } from "../hooks";
import { isolated, listed, present, words } from "../language";
import { namesOf } from "../names";
import { RulesButton } from "../pages/rules";
import { Problem } from "../problems";
import { titleOf, useConnected, type ServerDescription } from "../server";
import { SeatClock } from "./clock";
import { useDeciding, type DecisionState } from "./deciding";
import { Frame } from "./frame";
import { Guide, StopGuide } from "./guide";
import type { LiveSession } from "./live";
import { LastMoves, Log } from "./log";
import { Request } from "./offer";
import { GameOver } from "./result";
import { Seats } from "./seats";
import { Terms, useSample } from "./terms";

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
          {words("Change", "تغییر انتخاب")}
        </Button>
      )}
      {player && !session.hintsDisabled && (isMine || !view.canWithdraw) && (
        <Button action="hint" disabled={!isMine} onClick={() => action.run(deciding.askHint)}>
          {words("Hint", "راهنمایی")}
        </Button>
      )}
    </>
  );
  const side = (
    <>
      <div class="actions">
        <RulesButton title={title} sample={sample} />
        <LanguageSwitch />
        {player && <StopGuide sessionId={session.id} />}
        {player && <Manners session={session} player={player} action={action} />}
      </div>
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
        <LastMoves entries={live.log} ownName={context.names[live.seat ?? -1]} />
      )}
      {!isOver && (
        <Request session={session} names={context.names} player={player} action={action} />
      )}
      {!isOver && live.seat === undefined && session.seats.some(({ taken }) => !taken) && (
        <p class="notice phone-only">
          {words("A seat is open: see “More”.", "یک صندلی خالی است: «بیشتر» را ببینید.")}
        </p>
      )}
      <Problem error={action.error ?? trouble} setting={context} />
      <Guide sessionId={session.id} view={view} catalogue={catalogue} deciding={deciding} />
      <Board
        {...context}
        view={view}
        legalMoves={legalMoves}
        events={update.events}
        hint={deciding.hint}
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
  if (view.result || session.aborted) return words("Game over", "پایان بازی");
  if (!isConnected && deciding.isSending) {
    return words(
      "No connection. Your move will be sent",
      "ارتباط قطع است؛ حرکتتان فرستاده خواهد شد",
    );
  }
  if (!isConnected) return words("No connection", "ارتباط قطع است");
  if (deciding.isSending) return words("Sending your move…", "در حال فرستادن حرکت…");
  if (session.paused) return words("Paused", "بازی متوقف است");
  if (deciding.legalMoves.length > 0) return words("Your turn", "نوبت شماست");
  const names = namesOf(session);
  const awaited = listed(view.toMove.map((each) => isolated(names[each])));
  return present([
    words(`Waiting for ${awaited}`, `در انتظار ${awaited}`),
    seat === undefined && words("you are watching", "شما تماشاگرید"),
  ]).join(words("; ", "؛ "));
}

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
          {words("Pause", "توقف")}
        </Button>
      )}
      {mayAsk(Manner.TAKE_BACK) && (
        <Confirmed
          action="take-back"
          label={words("Take back", "پس گرفتن نوبت")}
          question={words(
            "Undo your last turn, and every move since? Other players must agree.",
            "آخرین نوبت شما و همهٔ حرکت‌های پس از آن برگردد؟ بازیکنان دیگر باید موافق باشند.",
          )}
          onClick={propose(Manner.TAKE_BACK)}
        />
      )}
      <Confirmed
        action="resign"
        label={words("Resign", "واگذاری بازی")}
        question={words("Give this game up?", "این بازی را واگذار می‌کنید؟")}
        onClick={() => action.run(() => player.play("resign"))}
      />
    </>
  );
}
