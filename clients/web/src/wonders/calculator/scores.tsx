import type { Catalogue, SevenWondersCatalogue } from "croupier-client";
import { explained } from "../../causes";
import { useLoaded } from "../../hooks";
import { isolated, listed, num, wholeNumber, words } from "../../language";
import { Problem } from "../../problems";
import { client } from "../../server";
import { ScoreSheet } from "../sheet";
import { GAME, stagesOf, type CalculatorInput } from "./table";

interface ScoresProps extends CalculatorInput {
  box: SevenWondersCatalogue;
  catalogue: Catalogue;
  names: string[];
}

export function Scores({ cities, edition, box, catalogue, names }: ScoresProps) {
  const seats = cities.map((city) => ({
    board: box.boards[city.board]?.name,
    stages: Math.min(city.stages, stagesOf(city, box)),
    coins: wholeNumber(city.coins.trim() || "0"),
    conflict_tokens: city.tokens,
    cards: city.cards.filter((name) => box.cards.some((card) => card.name === name)),
  }));
  const position = JSON.stringify({ game: GAME, options: { edition }, seats });
  const { value, error } = useLoaded(
    () => client.games.batchScore({ positions: [position] }),
    [position],
  );
  const outcome = value?.answers[0]?.outcome;
  const setting = { names, catalogue };
  const miscounted = listed(
    names.filter((_, seat) => Number.isNaN(seats[seat]?.coins)).map(isolated),
  );
  if (miscounted || outcome?.case === "refusal") {
    return (
      <p class="problem" role="status" data-scores>
        {miscounted
          ? words(
              `The coins of ${miscounted} must be a whole number, 0 or more.`,
              `سکه‌های ${miscounted} باید عدد صحیح و صفر یا بیشتر باشد.`,
            )
          : outcome?.case === "refusal" && explained(outcome.value.cause, setting)}
      </p>
    );
  }
  if (!outcome?.value) return <Problem error={error} />;
  const scores = outcome.value.seats;
  const rows = scores.map(({ categories, total, rank }, seat) => ({
    name: names[seat] ?? "",
    points: Object.fromEntries(categories.map(({ name, points }) => [name, points])),
    total,
    hasWon: rank === 1,
  }));
  const ranking = scores
    .map(({ rank }, seat) => ({ rank, name: isolated(names[seat]) }))
    .sort((a, b) => a.rank - b.rank);
  return (
    <div class="stack" data-scores>
      <ScoreSheet rows={rows} />
      <p>
        {listed(ranking.map(({ rank, name }) => `${words("Rank", "رتبهٔ")} ${num(rank)}: ${name}`))}.{" "}
        {words("Coins break a tie.", "در تساوی، سکهٔ بیشتر می‌برد.")}
      </p>
      {scores.map(
        ({ cause }, seat) =>
          cause && <p>{`${isolated(names[seat])}: ${explained(cause, setting)}`}</p>,
      )}
    </div>
  );
}
