/** Requests for a pause or a takeback, which the other players must agree to. */
import { durationMs } from "@bufbuild/protobuf/wkt";
import { Manner, type Offer, type Proposal, type Seat, type Session } from "croupier-client";
import { Button } from "../controls";
import type { AsyncActionState } from "../hooks";
import { allOf, enumName, isolated, t } from "../language";

/** The variables of a message about a proposal: whom it concerns, and the time that it adds. */
const detailsOf = ({ seat = 0, time }: Proposal, names: string[]) => ({
  whose: isolated(names[seat]),
  seconds: time ? durationMs(time) / 1000 : 0,
});

export function requestOf({ proposal, by, waitingFor }: Offer, names: string[]): string {
  if (!proposal) return "";
  const others = allOf(waitingFor.map((seat) => isolated(names[seat])));
  const variables = { ...detailsOf(proposal, names), who: isolated(names[by]), others };
  const isOwn = proposal.manner === Manner.TAKE_BACK && (proposal.seat ?? 0) === by;
  return t(`offer-asked-${isOwn ? "own-take_back" : enumName(Manner, proposal.manner)}`, variables);
}

export const granted = (proposal: Proposal, names: string[]): string =>
  t(`offer-granted-${enumName(Manner, proposal.manner)}`, detailsOf(proposal, names));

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
            {t("offer-agree")}
          </Button>
        )}
        {player && (
          <Button action="decline" onClick={answer(false)}>
            {isAsked ? t("offer-refuse") : t("offer-withdraw")}
          </Button>
        )}
      </section>
    );
  }
  if (!paused || !player || !playersMay.includes(Manner.PAUSE)) return null;
  const resume = () => action.run(() => player.propose({ manner: Manner.RESUME }));
  return (
    <section class="notice">
      <p>{t("offer-paused")}</p>
      <Button action="resume" class="primary" onClick={resume}>
        {t("offer-resume")}
      </Button>
    </section>
  );
}
