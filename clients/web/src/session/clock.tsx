import { durationMs, timestampMs } from "@bufbuild/protobuf/wkt";
import { SessionStatus } from "croupier-client";
import { useTicks } from "../hooks";
import { num } from "../language";
import type { LiveSession } from "./live";

/** Shows a player's clock while the game lasts. Bots have no clock. */
export function SeatClock({ live, seat }: { live: LiveSession; seat: number }) {
  const { session, update, skew } = live;
  const clock = update.clocks[seat];
  if (!clock?.remaining || !update.clockTime || session.seats[seat]?.bot) return null;
  if (session.status === SessionStatus.FINISHED || update.view?.conceded.includes(seat))
    return null;
  const delayMs = clock.delay ? durationMs(clock.delay) : 0;
  const since = clock.running ? timestampMs(update.clockTime) + skew + delayMs : undefined;
  return <Countdown leftMs={durationMs(clock.remaining)} since={since} />;
}

/**
 * Counts down from the time at which the server read the clock, so a delayed update adds no time.
 */
function Countdown({ leftMs, since }: { leftMs: number; since?: number }) {
  useTicks(250);
  const spent = since === undefined ? 0 : Math.max(Date.now() - since, 0);
  const seconds = Math.max(Math.ceil((leftMs - spent) / 1000), 0);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours ? [hours] : []), minutes, seconds % 60];
  const state = since === undefined ? "" : seconds <= 10 ? "running short" : "running";
  return (
    <span class={`clock ${state}`} role="timer" dir="ltr">
      {parts.map((part, at) => num(part, { minimumIntegerDigits: at ? 2 : 1 })).join(":")}
    </span>
  );
}
