import { SessionStatus, type SeatInfo } from "croupier-client";
import { useState } from "preact/hooks";
import { Button, Confirmed, Field, LinkToCopy } from "../controls";
import { useAction, type Action } from "../hooks";
import { isolated, present, words } from "../language";
import { dropToken, keep, keptOf, playerName, useKept } from "../memory";
import { namesOf, strengthOf } from "../names";
import { BotChoices, NameField, usualBot } from "../pages/creating";
import { Problem } from "../problems";
import { linkTo, tableHash } from "../route";
import { client, gameOf, type Server } from "../server";
import { SeatClock } from "./clock";
import type { Live } from "./live";
import { seatLink } from "./tokens";

/** Who sits where, with all that can be done about it. */
export function Seats({ server, live }: { server: Server; live: Live }) {
  const { session, seat: mine, update } = live;
  const sessionId = session.id;
  const kept = useKept(sessionId);
  const inLobby = session.status === SessionStatus.LOBBY;
  const isOver = session.status === SessionStatus.FINISHED;
  const hasRoom = !isOver && session.seats.some(({ taken }) => !taken);
  const names = namesOf(session);
  const action = useAction();
  const join = async (form: FormData) => {
    // Another tab may have sat down a moment ago.
    if (keptOf(sessionId).seat) return;
    const name = String(form.get("name")).trim();
    const { token } = await client.join(sessionId, { name });
    playerName.set(name);
    keep(sessionId, { seat: token });
  };
  const leave = async () => {
    await client.sessions.leaveSession({ sessionId, token: live.token });
    dropToken(sessionId, live.token);
  };
  const invitation = (
    <LinkToCopy
      name="invitation"
      label={words("Link for players and spectators", "پیوند برای بازیکنان و تماشاگران")}
      link={linkTo(tableHash(sessionId))}
    />
  );
  const hosting = kept.owner && !isOver && (
    <Hosting server={server} live={live} ownerToken={kept.owner} action={action} />
  );
  return (
    <section class="panel stack">
      <ol class="seats">
        {session.seats.map(({ seat, taken, bot, awaited }) => (
          <li key={seat} class={update.view?.toMove.includes(seat) ? "to-move" : undefined}>
            <span class={taken ? "name" : "name muted"}>
              <bdi>{taken ? names[seat] : words("Open seat", "صندلی خالی")}</bdi>
            </span>
            {present([
              seat === mine && words("You", "شما"),
              strengthOf(bot),
              awaited && !isOver && words("not here yet", "هنوز نیامده"),
              update.view?.conceded.includes(seat) && words("out", "بیرون از بازی"),
            ]).map((tag) => (
              <span class="tag">{tag}</span>
            ))}
            <SeatClock live={live} seat={seat} />
          </li>
        ))}
      </ol>
      <Problem error={action.error} setting={{ names }} />
      {hasRoom && !kept.seat && (
        <form
          class="inline"
          onSubmit={(event) => {
            event.preventDefault();
            const form = new FormData(event.currentTarget);
            action.run(() => join(form));
          }}
        >
          <NameField />
          <Button action="join" class="primary" disabled={action.busy}>
            {words("Take a seat", "نشستن سر میز")}
          </Button>
        </form>
      )}
      {mine !== undefined && !isOver && session.seats[mine]?.awaited && (
        <Button
          action="ready"
          class="primary"
          onClick={() => action.run(() => client.join(sessionId, { token: live.token }))}
        >
          {words("I am ready", "آماده‌ام")}
        </Button>
      )}
      {inLobby && invitation}
      {inLobby && hosting}
      {inLobby && mine !== undefined && (
        <div class="actions">
          <Confirmed
            action="leave"
            label={words("Leave my seat", "ترک صندلی")}
            question={words("Leave your seat to someone else?", "صندلی‌تان را به دیگری می‌دهید؟")}
            onClick={() => action.run(leave)}
          />
        </div>
      )}
      {!isOver && (!inLobby || kept.seat || kept.owner) && (
        <details data-seating>
          <summary>
            {inLobby
              ? words("Move to another device", "رفتن به دستگاه دیگر")
              : words("Links and seats", "پیوندها و صندلی‌ها")}
          </summary>
          <div class="stack">
            {!inLobby && invitation}
            {(kept.seat || kept.owner) && (
              <LinkToCopy
                name="own-link"
                label={words(
                  "Your own link, for another device. Keep it secret: whoever opens it is you.",
                  "پیوند خودتان برای دستگاه دیگر. آن را پنهان نگه دارید: هر که بازش کند به جای شماست.",
                )}
                link={seatLink(sessionId, kept)}
              />
            )}
            {!inLobby && hosting}
          </div>
        </details>
      )}
    </section>
  );
}

interface HostingProps {
  server: Server;
  live: Live;
  ownerToken: string;
  action: Action;
}

/** What only the host can do. */
function Hosting(props: HostingProps) {
  const { server, live, ownerToken, action } = props;
  const { id: sessionId, game: name, seats, status } = live.session;
  const game = gameOf(server, name);
  const [bot, setBot] = useState(game ? usualBot(game) : "");
  if (!game) return null;
  const start = () => client.sessions.startSession({ sessionId, ownerToken, bot });
  const close = async () => {
    await client.sessions.deleteSession({ sessionId, ownerToken });
    keep(sessionId, { seat: undefined, owner: undefined });
    location.hash = "#/";
  };
  return (
    <div class="stack">
      <Field label={words("Bot to seat", "رباتی که می‌نشیند")}>
        <select name="bot" value={bot} onChange={(event) => setBot(event.currentTarget.value)}>
          <BotChoices game={game} />
        </select>
      </Field>
      {seats
        .filter(({ seat }) => seat !== live.seat)
        .map((info) => (
          // A question about one occupant must not be left open for the next.
          <HostedSeat
            key={[info.seat, info.taken, info.name, info.bot].join()}
            {...props}
            info={info}
            bot={bot}
          />
        ))}
      {status === SessionStatus.LOBBY && (
        <div class="actions">
          <Button action="start" class="primary" onClick={() => action.run(start)}>
            {words("Start; bots take open seats", "آغاز؛ ربات‌ها جاهای خالی را می‌گیرند")}
          </Button>
          <Confirmed
            action="close-table"
            label={words("Close the table", "بستن میز")}
            question={words("Close this table for everyone?", "این میز برای همه بسته شود؟")}
            onClick={() => action.run(close)}
          />
        </div>
      )}
    </div>
  );
}

function HostedSeat(props: HostingProps & { info: SeatInfo; bot: string }) {
  const { live, ownerToken, action, info, bot } = props;
  const { seat, taken } = info;
  const asked = { sessionId: live.session.id, ownerToken, seat };
  const who = isolated(namesOf(live.session)[seat]);
  const [link, setLink] = useState("");
  const free = (bot: string) => () =>
    action.run(() => client.sessions.freeSeat({ ...asked, bot, onlyIfOpen: !taken }));
  const reissue = async () => {
    const { token } = await client.sessions.reissueToken(asked);
    setLink(seatLink(asked.sessionId, { seat: token }));
  };
  const seatBot = words("Seat a bot", "نشاندن ربات");
  return (
    <div class="actions hosted" data-seat={seat}>
      <b>{who}</b>
      {!taken && (
        <Button action="seat-bot" onClick={free(bot)}>
          {seatBot}
        </Button>
      )}
      {taken && !info.bot && (
        <>
          <Confirmed
            action="reissue"
            label={words("New link", "پیوند تازه")}
            question={words(
              `Make a new link for ${who}, who has lost the seat? The old one stops working.`,
              `برای ${who} که صندلی‌اش را گم کرده پیوند تازه ساخته شود؟ پیوند پیشین از کار می‌افتد.`,
            )}
            onClick={() => action.run(reissue)}
          />
          <Confirmed
            action="replace"
            label={seatBot}
            question={words(`Put a bot in place of ${who}?`, `ربات به جای ${who} بنشیند؟`)}
            onClick={free(bot)}
          />
        </>
      )}
      {taken && (
        <Confirmed
          action="free"
          label={words("Free the seat", "خالی کردن صندلی")}
          question={words(
            `Take the seat from ${who}, and open it to anyone?`,
            `صندلی از ${who} گرفته و برای همه آزاد شود؟`,
          )}
          onClick={free("")}
        />
      )}
      {link && (
        <LinkToCopy
          name="seat-link"
          label={words(`Send this to ${who} alone`, `این را تنها برای ${who} بفرستید`)}
          link={link}
        />
      )}
    </div>
  );
}
