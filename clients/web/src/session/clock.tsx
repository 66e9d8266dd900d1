import { durationMs } from "@bufbuild/protobuf/wkt";
import type { SeatClock } from "croupier-client";
import { useTicks } from "../hooks";
import { num } from "../language";

/** Counts down from when the update came, so that this device's own time of day is no matter. */
export function Clock({ clock, receivedAt }: { clock: SeatClock; receivedAt: number }) {
  useTicks(250);
  const spent = clock.running ? performance.now() - receivedAt : 0;
  const seconds = Math.max(
    Math.ceil(((clock.remaining ? durationMs(clock.remaining) : 0) - spent) / 1000),
    0,
  );
  const state = !clock.running ? "" : seconds <= 10 ? "running short" : "running";
  return (
    <span class={`clock ${state}`} role="timer" dir="ltr">
      {num(Math.floor(seconds / 60))}:{num(seconds % 60, { minimumIntegerDigits: 2 })}
    </span>
  );
}
