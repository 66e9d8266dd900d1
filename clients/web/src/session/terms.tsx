/** Lists a session's settings, such as its clock and its options, for everyone who joins. */
import { durationMs, type Duration } from "@bufbuild/protobuf/wkt";
import { Expiry, Manner, type Clock, type Session } from "croupier-client";
import { gameFor } from "../games";
import { useLoaded } from "../hooks";
import { num, present, words } from "../language";
import { optionName } from "../names";
import { sampleOf, type ExampleOpening } from "../server";

const OWN_COMPONENTS = ["cards", "nobles", "cities"];

export function useSample({ id, game, seats, options }: Session): ExampleOpening | undefined {
  return useLoaded(() => sampleOf(game, seats.length, options), [id]).value;
}

function spanOf(duration?: Duration): string {
  const seconds = duration ? durationMs(duration) / 1000 : 0;
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return num(seconds / size, { style: "unit", unit, unitDisplay: "long" });
}

export function clockInWords({ limit, increment }: Pick<Clock, "limit" | "increment">): string {
  const [span, extra] = [spanOf(limit.value), spanOf(increment)];
  if (limit.case === "perMove") return words(`${span} a move`, `${span} برای هر حرکت`);
  if (!increment || !durationMs(increment)) return words(`${span} in all`, `${span} برای کل بازی`);
  return words(`${span}, plus ${extra} a move`, `${span}، به‌علاوهٔ ${extra} با هر حرکت`);
}

export const FORFEIT_ON_TIME = words("Running out of time loses the game", "پایان وقت یعنی باخت");

export function Terms({ session, sample }: { session: Session; sample?: ExampleOpening }) {
  const { clock, options = {}, playersMay } = session;
  const terms = present([
    ...(sample ? gameFor(sample.catalogue).terms(sample) : []),
    ...OWN_COMPONENTS.map((name) => name in options && optionName(name)),
    clock ? clockInWords(clock) : words("No clock", "بدون ساعت"),
    clock &&
      (clock.onExpiry === Expiry.FORFEIT
        ? FORFEIT_ON_TIME
        : words(
            "When time runs out, a bot makes the move",
            "با پایان وقت، ربات حرکت را انجام می‌دهد",
          )),
    session.hintsDisabled ? words("No hints", "بدون راهنمایی") : words("Hints", "با راهنمایی"),
    playersMay.includes(Manner.TAKE_BACK) && words("Takebacks", "با پس گرفتن نوبت"),
    playersMay.includes(Manner.PAUSE) && words("Pauses", "با توقف"),
    session.private && words("Private", "خصوصی"),
    session.dealSupplied &&
      words(
        "The host chose this deal, and may know the hidden cards",
        "میزبان این پخش را برگزیده و شاید کارت‌های پنهان را بداند",
      ),
    session.cardsExposed &&
      words(
        "Hidden cards may have been seen, as before a takeback",
        "شاید کارت‌های پنهانی دیده شده باشد، مثلاً پیش از پس گرفتن نوبت",
      ),
  ]);
  return (
    <ul class="terms" aria-label={words("Terms of this table", "شرایط این میز")}>
      {terms.map((term) => (
        <li>{term}</li>
      ))}
    </ul>
  );
}
