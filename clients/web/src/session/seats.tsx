import { SessionStatus } from "croupier-client";
import { Button, Confirmed, LinkToCopy } from "../controls";
import { useAction } from "../hooks";
import { present, words } from "../language";
import { dropToken, keep, keptOf, playerName, useKept } from "../memory";
import { namesOf, strengthOf } from "../names";
import { NameField } from "../pages/creating";
import { Problem } from "../problems";
import { linkTo, tableHash } from "../route";
import { client, type ServerDescription } from "../server";
import { SeatClock } from "./clock";
import { Hosting } from "./hosting";
import type { LiveSession } from "./live";
import { seatLink } from "./tokens";

/** The list of seats, with the controls to join, leave and manage them. */
export function Seats({ server, live }: { server: ServerDescription; live: LiveSession }) {
  const { session, seat: mine, update } = live;
  const sessionId = session.id;
  const kept = useKept(sessionId);
  const inLobby = session.status === SessionStatus.LOBBY;
  const isOver = session.status === SessionStatus.FINISHED;
  const hasRoom = !isOver && session.seats.some(({ taken }) => !taken);
  const names = namesOf(session);
  const action = useAction();
  const join = async (form: FormData) => {
    // Another tab of this browser may have taken a seat a moment ago.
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
