/** Lists a session's settings, such as its clock and its options, for everyone who joins. */
import { durationMs, type Duration } from "@bufbuild/protobuf/wkt";
import { Expiry, Manner, type Clock, type Session } from "croupier-client";
import { gameFor } from "../games";
import { useLoaded } from "../hooks";
import { num, present, t } from "../language";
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
  if (limit.case === "perMove") return t("terms-per-move", { span });
  if (!increment || !durationMs(increment)) return t("terms-bank", { span });
  return t("terms-bank-and-increment", { span, extra });
}

export function Terms({ session, sample }: { session: Session; sample?: ExampleOpening }) {
  const { clock, options = {}, playersMay } = session;
  const terms = present([
    ...(sample ? gameFor(sample.catalogue).terms(sample) : []),
    ...OWN_COMPONENTS.map((name) => name in options && optionName(name)),
    clock ? clockInWords(clock) : t("terms-no-clock"),
    clock && (clock.onExpiry === Expiry.FORFEIT ? t("terms-forfeit") : t("terms-bot-moves")),
    session.hintsDisabled ? t("terms-no-hints") : t("terms-hints"),
    playersMay.includes(Manner.TAKE_BACK) && t("terms-takebacks"),
    playersMay.includes(Manner.PAUSE) && t("terms-pauses"),
    session.private && t("terms-private"),
    session.dealSupplied && t("terms-deal-supplied"),
    session.cardsExposed && t("terms-cards-exposed"),
  ]);
  return (
    <ul class="terms" aria-label={t("terms-title")}>
      {terms.map((term) => (
        <li>{term}</li>
      ))}
    </ul>
  );
}
