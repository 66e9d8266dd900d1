import { SessionStatus } from "croupier-client";
import { useRef, useState } from "preact/hooks";
import { Field, Problem } from "../controls";
import { useAction } from "../hooks";
import { playerName, tokensOf } from "../memory";
import { client } from "../server";
import { w } from "../words";
import { Clock } from "./clock";
import type { Live } from "./live";
import { namesOf } from "./names";

const BOT = "heuristic";

/** Who sits where, with all that can be done about it. */
export function Seats({ live, onToken }: { live: Live; onToken: (token?: string) => void }) {
  const { session, seat: mine, update } = live;
  const sessionId = session.id;
  const { owner: ownerToken, seat: token } = tokensOf(sessionId);
  const [inLobby, isOver] = [SessionStatus.LOBBY, SessionStatus.FINISHED].map(
    (status) => session.status === status,
  );
  const hasRoom = !isOver && session.seats.some(({ taken }) => !taken);
  const names = namesOf(session);
  const action = useAction();
  const control = (name: string, label: string, call: () => Promise<unknown>) => (
    <button
      class="button"
      data-action={name}
      disabled={action.busy}
      onClick={() => action.run(call)}
    >
      {label}
    </button>
  );
  const join = async (form: HTMLFormElement) => {
    playerName.set(String(new FormData(form).get("name")));
    onToken((await client.join(sessionId, { name: playerName.get() })).token);
  };
  const leave = async () => {
    await client.sessions.leaveSession({ sessionId, token });
    onToken(undefined);
  };
  return (
    <section class="panel stack">
      <ol class="seats">
        {session.seats.map(({ seat, taken }) => {
          const clock = update.clocks[seat];
          const free = (bot: string) => () =>
            client.sessions.freeSeat({ sessionId, ownerToken, seat, bot });
          return (
            <li key={seat} class={update.view?.toMove.includes(seat) ? "to-move" : undefined}>
              <bdi class={taken ? "name" : "name muted"}>{taken ? names[seat] : w.openSeat}</bdi>
              {seat === mine && <span class="tag open">{w.you}</span>}
              {clock && !session.seats[seat]?.bot && (
                <Clock clock={clock} receivedAt={live.receivedAt} />
              )}
              {ownerToken && !isOver && !taken && control("seat-bot", w.seatBot, free(BOT))}
              {ownerToken &&
                inLobby &&
                taken &&
                seat !== mine &&
                control("free", w.freeSeat, free(""))}
              {inLobby && seat === mine && control("leave", w.leave, leave)}
            </li>
          );
        })}
      </ol>
      {hasRoom && mine === undefined && (
        <form
          class="inline"
          onSubmit={(event) => {
            event.preventDefault();
            const form = event.currentTarget;
            action.run(() => join(form));
          }}
        >
          <Field label={w.yourName}>
            <input name="name" dir="auto" maxLength={64} defaultValue={playerName.get()} />
          </Field>
          <button class="button primary" data-action="join" disabled={action.busy}>
            {w.join}
          </button>
        </form>
      )}
      {!isOver && <Invitation />}
      {ownerToken &&
        inLobby &&
        control("start", w.start, () =>
          client.sessions.startSession({ sessionId, ownerToken, bot: BOT }),
        )}
      <Problem error={action.error} />
    </section>
  );
}

function Invitation() {
  const link = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = () => {
    link.current?.select();
    // Without TLS there is no clipboard, and the selection is left for the player to copy.
    navigator.clipboard?.writeText(location.href).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  };
  return (
    <div class="inline">
      <Field label={w.invite}>
        <input ref={link} name="invitation" dir="ltr" readOnly value={location.href} />
      </Field>
      <button class="button" onClick={copy}>
        {copied ? w.copied : w.copy}
      </button>
    </div>
  );
}
