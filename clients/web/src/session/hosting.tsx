import { SessionStatus, type SeatInfo } from "croupier-client";
import { useState } from "preact/hooks";
import { Button, Confirmed, Field, LinkToCopy } from "../controls";
import type { AsyncActionState } from "../hooks";
import { isolated, t } from "../language";
import { keep } from "../memory";
import { namesOf } from "../names";
import { BotChoices, usualBot } from "../pages/creating";
import { client, gameOf, type ServerDescription } from "../server";
import type { LiveSession } from "./live";
import { seatLink } from "./tokens";

interface HostControlsProps {
  server: ServerDescription;
  live: LiveSession;
  ownerToken: string;
  action: AsyncActionState;
}

/**
 * The controls that only the session's host has, such as starting the game or replacing a player.
 */
export function Hosting(props: HostControlsProps) {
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
      <Field label={t("seats-bot-to-seat")}>
        <select name="bot" value={bot} onChange={(event) => setBot(event.currentTarget.value)}>
          <BotChoices game={game} />
        </select>
      </Field>
      {seats
        .filter(({ seat }) => seat !== live.seat)
        .map((info) => (
          // The key resets the row when the occupant changes, so an open confirmation cannot hit
          // the next player.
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
            {t("seats-start")}
          </Button>
          <Confirmed
            action="close-table"
            label={t("seats-close")}
            question={t("seats-close-question")}
            onClick={() => action.run(close)}
          />
        </div>
      )}
    </div>
  );
}

function HostedSeat(props: HostControlsProps & { info: SeatInfo; bot: string }) {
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
  const seatBot = t("seats-seat-bot");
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
            label={t("seats-reissue")}
            question={t("seats-reissue-question", { who })}
            onClick={() => action.run(reissue)}
          />
          <Confirmed
            action="replace"
            label={seatBot}
            question={t("seats-replace-question", { who })}
            onClick={free(bot)}
          />
        </>
      )}
      {taken && (
        <Confirmed
          action="free"
          label={t("seats-free")}
          question={t("seats-free-question", { who })}
          onClick={free("")}
        />
      )}
      {link && <LinkToCopy name="seat-link" label={t("seats-send-link", { who })} link={link} />}
    </div>
  );
}
