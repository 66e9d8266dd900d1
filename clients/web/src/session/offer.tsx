/** Requests for a pause or a takeback, which the other players must agree to. */
import { durationMs } from "@bufbuild/protobuf/wkt";
import { Manner, type Offer, type Proposal, type Seat, type Session } from "croupier-client";
import { Button } from "../controls";
import type { AsyncActionState } from "../hooks";
import { isolated, listed, num, words } from "../language";

function proposalInWords({ manner, seat = 0, time }: Proposal, names: string[]): string {
  const [who, seconds] = [isolated(names[seat]), num(time ? durationMs(time) / 1000 : 0)];
  switch (manner) {
    case Manner.PAUSE:
      return words("a pause", "توقف بازی");
    case Manner.RESUME:
      return words("an end to the pause", "ادامهٔ بازی");
    case Manner.TAKE_BACK:
      return words(`a takeback of the last turn of ${who}`, `پس گرفتن آخرین نوبت ${who}`);
    case Manner.ADD_TIME:
      return words(`${seconds} more seconds for ${who}`, `${seconds} ثانیه وقت بیشتر برای ${who}`);
    default:
      return words("an end to the game, with no result", "لغو بازی");
  }
}

export function requestOf({ proposal, by, waitingFor }: Offer, names: string[]): string {
  const [who, what] = [isolated(names[by]), proposal ? proposalInWords(proposal, names) : ""];
  const others = listed(waitingFor.map((seat) => isolated(names[seat])));
  return words(
    `${who} asks for ${what}; waiting for ${others}`,
    `درخواست ${who}: ${what}؛ در انتظار پاسخ ${others}`,
  );
}

export const granted = (proposal: Proposal, names: string[]): string =>
  words(
    `Agreed: ${proposalInWords(proposal, names)}`,
    `پذیرفته شد: ${proposalInWords(proposal, names)}`,
  );

interface PendingRequestProps {
  session: Session;
  names: string[];
  /**
   * The viewer's seat; absent for a spectator or a player who has left, who cannot answer a
   * request.
   */
  player?: Seat;
  action: AsyncActionState;
}

/**
 * Shows the pending request or the current pause, with the viewer's buttons to answer or resume.
 */
export function Request({ session, names, player, action }: PendingRequestProps) {
  const { offer, paused, playersMay } = session;
  if (offer) {
    const answer = (agree: boolean) => () => action.run(async () => player?.answer(offer, agree));
    const isAsked = player && offer.waitingFor.includes(player.number);
    return (
      <section key={offer.number} class="notice" data-offer>
        <p role="alert">{requestOf(offer, names)}</p>
        {isAsked && (
          <Button action="agree" class="primary" onClick={answer(true)}>
            {words("Agree", "موافقم")}
          </Button>
        )}
        {player && (
          <Button action="decline" onClick={answer(false)}>
            {isAsked ? words("Refuse", "مخالفم") : words("Never mind", "بی‌خیال")}
          </Button>
        )}
      </section>
    );
  }
  if (!paused || !player || !playersMay.includes(Manner.PAUSE)) return null;
  const resume = () => action.run(() => player.propose({ manner: Manner.RESUME }));
  return (
    <section class="notice">
      <p>{words("Clocks and bots stand still.", "ساعت‌ها و ربات‌ها ایستاده‌اند.")}</p>
      <Button action="resume" class="primary" onClick={resume}>
        {words("Play on", "ادامهٔ بازی")}
      </Button>
    </section>
  );
}
