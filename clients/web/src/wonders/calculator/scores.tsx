import {
  CardColour,
  type Catalogue,
  type Cause,
  type SevenWondersCatalogue,
} from "croupier-client";
import { explained, valuesOfKind } from "../../causes";
import { useLasting, useLoaded } from "../../hooks";
import { allOf, componentName, isolated, listed, t, wholeNumber } from "../../language";
import { Problem } from "../../problems";
import { client } from "../../server";
import { ScoreSheet } from "../sheet";
import { GAME, stagesOf, strayCards, type CalculatorCity } from "./table";

/** For how long the last scores stay while new ones are on their way, so that they do not flicker. */
const OUTDATED_MS = 400;

interface ScoresProps {
  cities: CalculatorCity[];
  edition?: string;
  box: SevenWondersCatalogue;
  catalogue: Catalogue;
  names: string[];
}

const OF_CONFLICTS = ["conflicts_unpaired", "conflicts_do_not_fit", "too_many_victories_at_table"];

/** Whether a refusal that names no seat may be about what was entered for this one. */
function concerns(
  cause: Cause | undefined,
  cities: CalculatorCity[],
  seat: number,
  box: SevenWondersCatalogue,
) {
  const city = cities[seat];
  if (!city) return false;
  // A token may be the wrong one, or its counterpart may be missing next door.
  const nearby = [-1, 0, 1].map((step) => cities.at((seat + step) % cities.length));
  const { code = "" } = cause ?? {};
  const isGuild = (name: string) =>
    box.cards.some((card) => card.name === name && card.colour === CardColour.PURPLE);
  return (
    valuesOfKind(cause, "card").some((card) => city.cards.includes(card)) ||
    valuesOfKind(cause, "board").includes(box.boards[city.board]?.name ?? "") ||
    (code === "too_many_guilds" && city.cards.some(isGuild)) ||
    (OF_CONFLICTS.includes(code) && nearby.some((each) => each?.tokens.length))
  );
}

export function Scores({ cities, edition, box, catalogue, names }: ScoresProps) {
  const seats = cities.map((city) => ({
    board: box.boards[city.board]?.name,
    stages: Math.min(city.stages, stagesOf(city, box)),
    coins: wholeNumber(city.coins.trim() || "0"),
    conflict_tokens: city.tokens,
    cards: city.cards,
  }));
  const position = JSON.stringify({ game: GAME, options: { edition }, seats });
  const { value, error } = useLoaded(
    async () => ({ position, ...(await client.games.batchScore({ positions: [position] })) }),
    [position],
  );
  const isOutdated = useLasting(value?.position !== position, OUTDATED_MS);
  const outcome = value?.answers[0]?.outcome;
  const setting = { names, catalogue };
  const where = (has: (city: CalculatorCity, seat: number) => unknown) =>
    allOf(cities.map((city, seat) => (has(city, seat) ? isolated(names[seat]) : "")));
  const complaint = (text: string) => (
    <p class="problem" role="status" data-scores>
      {text}
    </p>
  );

  const miscounted = where((_, seat) => Number.isNaN(seats[seat]?.coins));
  if (miscounted) return complaint(t("calculator-bad-coins", { miscounted }));
  const [stray] = cities.flatMap((city) => strayCards(city, box));
  if (stray) {
    return complaint(
      t("calculator-stray-card", {
        card: componentName(stray),
        who: where((city) => city.cards.includes(stray)),
      }),
    );
  }
  if (error) return <Problem error={error} />;
  if (isOutdated) return complaint(t("calculator-waiting"));
  if (outcome?.case === "refusal") {
    const { cause } = outcome.value;
    const [fault, who] = [
      explained(cause, setting),
      where((_, seat) => concerns(cause, cities, seat, box)),
    ];
    return complaint(who ? t("calculator-fault", { fault, who }) : fault);
  }
  if (!outcome?.value) return null;
  const scores = outcome.value.seats;
  const rows = scores.map(({ categories, total, rank }, seat) => ({
    name: names[seat] ?? "",
    points: Object.fromEntries(categories.map(({ name, points }) => [name, points])),
    total,
    hasWon: rank === 1,
  }));
  const ranking = scores
    .map(({ rank }, seat) => ({ rank, who: isolated(names[seat]) }))
    .sort((a, b) => a.rank - b.rank);
  return (
    <div class="stack" data-scores>
      <ScoreSheet rows={rows} />
      <p>
        {t("calculator-ranking", { ranks: listed(ranking.map((it) => t("calculator-rank", it))) })}
      </p>
      {scores.map(
        ({ cause }, seat) =>
          cause && (
            <p>{t("of-player", { who: isolated(names[seat]), what: explained(cause, setting) })}</p>
          ),
      )}
    </div>
  );
}
