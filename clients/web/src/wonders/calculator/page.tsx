/**
 * The score calculator for a game of 7 Wonders played with physical cards. The server does the
 * scoring.
 */
import { useEffect, useState } from "preact/hooks";
import { Confirmed, Field } from "../../controls";
import { useLoaded, useTitle } from "../../hooks";
import { words, year } from "../../language";
import { scoredTable } from "../../memory";
import { distinct, optionName, seatName } from "../../names";
import { Pending } from "../../problems";
import { gameOf, sampleOf, type ServerDescription } from "../../server";
import { boxOf } from "../moves";
import { CityForm, Count } from "./city";
import { Scores } from "./scores";
import { emptyCity, GAME, range, type CalculatorInput } from "./table";

export const CALCULATOR = words(
  "Score a real table of 7 Wonders",
  "امتیازشمار میز واقعی عجایب هفتگانه",
);

export function Calculator({ server }: { server: ServerDescription }) {
  const { minPlayers = 3, maxPlayers = 7, options = [] } = gameOf(server, GAME) ?? {};
  const editions = options.find(({ name }) => name === "edition")?.kind;
  const empty = { cities: range(0, minPlayers - 1).map(emptyCity) };
  const [table, setTable] = useState<CalculatorInput>(
    () => (JSON.parse(scoredTable.get() || "null") as CalculatorInput | null) ?? empty,
  );
  const [chosen, choose] = useState(0);
  useEffect(() => scoredTable.set(JSON.stringify(table)), [table]);
  useTitle(CALCULATOR);
  const { edition, cities } = table;
  const { value, error } = useLoaded(
    async () => ({ edition, sample: await sampleOf(GAME, minPlayers, edition ? { edition } : {}) }),
    [edition],
  );
  const catalogue = value?.sample?.catalogue;
  const box = boxOf(catalogue);
  if (!catalogue || !box) return <Pending error={error} />;

  const seat = Math.min(chosen, cities.length - 1);
  const names = distinct(cities.map(({ name }, each) => name.trim() || seatName(each)));
  const resize = (players: number) =>
    setTable({
      edition,
      cities: range(0, players - 1).map((each) => cities[each] ?? emptyCity(each)),
    });
  return (
    <div class="narrow stack sw-calculator">
      <section class="panel stack">
        <h1>{CALCULATOR}</h1>
        <p>
          {words(
            "Enter the players in their order around the table, and every card that each has built: guilds and yellow cards count the others.",
            "بازیکنان را به ترتیب نشستن دور میز وارد کنید، با همهٔ کارت‌هایی که هر یک ساخته است: صنف‌ها و کارت‌های زرد بقیه را می‌شمارند.",
          )}
        </p>
        <div class="fields">
          <Field label={optionName("edition")}>
            <select
              name="edition"
              value={edition}
              onChange={(event) => setTable({ cities, edition: event.currentTarget.value })}
            >
              {editions?.case === "choice" &&
                editions.value.names.map((name) => <option value={name}>{year(name)}</option>)}
            </select>
          </Field>
          <Count
            name="players"
            label={words("Players", "شمار بازیکنان")}
            values={range(minPlayers, maxPlayers)}
            value={cities.length}
            set={resize}
          />
        </div>
      </section>
      <div class="actions" role="group" aria-label={words("Players", "بازیکنان")}>
        {names.map((name, each) => (
          <button
            class="button"
            data-city={each}
            aria-pressed={each === seat}
            onClick={() => choose(each)}
          >
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      {cities[seat] && (
        <CityForm
          key={seat}
          city={cities[seat]}
          box={box}
          change={(city) => setTable({ edition, cities: cities.with(seat, city) })}
        />
      )}
      <Scores
        cities={cities}
        edition={value?.edition}
        box={box}
        catalogue={catalogue}
        names={names}
      />
      <div class="actions">
        <Confirmed
          action="clear"
          label={words("Start afresh", "از نو")}
          question={words("Clear every city?", "همهٔ شهرها پاک شود؟")}
          onClick={() => setTable({ ...empty, edition })}
        />
      </div>
    </div>
  );
}
