import { SessionStatus } from "croupier-client";
import { Button, Confirmed, LinkToCopy } from "../controls";
import { useAction } from "../hooks";
import { present, t } from "../language";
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
    const { token } = live;
    dropToken(sessionId, token);
    try {
      await client.sessions.leaveSession({ sessionId, token });
    } catch (error) {
      keep(sessionId, { seat: token });
      throw error;
    }
  };
  const invitation = (
    <LinkToCopy
      name="invitation"
      label={t("seats-invitation")}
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
              <bdi>{taken ? names[seat] : t("seats-open")}</bdi>
            </span>
            {present([
              seat === mine && t("seats-you"),
              strengthOf(bot),
              awaited && !isOver && t("seats-awaited"),
              update.view?.conceded.includes(seat) && t("seats-conceded"),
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
            {t("seats-join")}
          </Button>
        </form>
      )}
      {mine !== undefined && !isOver && session.seats[mine]?.awaited && (
        <Button
          action="ready"
          class="primary"
          onClick={() => action.run(() => client.join(sessionId, { token: live.token }))}
        >
          {t("seats-ready")}
        </Button>
      )}
      {inLobby && invitation}
      {inLobby && hosting}
      {inLobby && mine !== undefined && (
        <div class="actions">
          <Confirmed
            action="leave"
            label={t("seats-leave")}
            question={t("seats-leave-question")}
            onClick={() => action.run(leave)}
          />
        </div>
      )}
      {!isOver && (!inLobby || kept.seat || kept.owner) && (
        <details data-seating>
          <summary>{inLobby ? t("seats-other-device") : t("seats-links")}</summary>
          <div class="stack">
            {!inLobby && invitation}
            {(kept.seat || kept.owner) && (
              <LinkToCopy
                name="own-link"
                label={t("seats-own-link")}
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
