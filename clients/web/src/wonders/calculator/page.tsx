/**
 * The score calculator for a game of 7 Wonders played with physical cards. The server does the
 * scoring.
 */
import { useState } from "preact/hooks";
import { Confirmed, Count, range } from "../../controls";
import { useLoaded, useTitle } from "../../hooks";
import { t } from "../../language";
import { useStored } from "../../memory";
import { distinct, seatName } from "../../names";
import { EditionField } from "../../pages/options";
import { Pending } from "../../problems";
import { gameOf, sampleOf, type ServerDescription } from "../../server";
import { boxOf } from "../moves";
import { CityForm } from "./city";
import { Scores } from "./scores";
import { emptyCity, GAME, type CalculatorInput } from "./table";

export function Calculator({ server }: { server: ServerDescription }) {
  const game = gameOf(server, GAME);
  const { minPlayers = 3, maxPlayers = 7 } = game ?? {};
  const empty = { players: minPlayers, cities: range(0, maxPlayers - 1).map(emptyCity) };
  const [table, setTable] = useStored<CalculatorInput>("scored", empty);
  const [chosen, choose] = useState(0);
  useTitle(t("calculator-title"));
  const { edition, players } = table;
  const cities = table.cities.slice(0, players);
  const { value, error } = useLoaded(
    async () => ({ edition, sample: await sampleOf(GAME, minPlayers, edition ? { edition } : {}) }),
    [edition],
  );
  const catalogue = value?.sample?.catalogue;
  const box = boxOf(catalogue);
  if (!catalogue || !box) return <Pending error={error} />;

  const seat = Math.min(chosen, cities.length - 1);
  const names = distinct(cities.map(({ name }, each) => name.trim() || seatName(each)));
  return (
    <div class="narrow stack sw-calculator">
      <section class="panel stack">
        <h1>{t("calculator-title")}</h1>
        <p>{t("calculator-intro")}</p>
        <div class="fields">
          <EditionField
            game={game}
            value={edition}
            set={(edition) => setTable({ ...table, edition })}
          />
          <Count
            name="players"
            label={t("form-players")}
            values={range(minPlayers, maxPlayers)}
            value={cities.length}
            set={(players) => setTable({ ...table, players })}
          />
        </div>
      </section>
      <div class="actions" role="group" aria-label={t("calculator-players")}>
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
          change={(city) => setTable({ ...table, cities: table.cities.with(seat, city) })}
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
          label={t("clear")}
          question={t("calculator-clear-question")}
          onClick={() => setTable({ ...empty, edition })}
        />
      </div>
    </div>
  );
}
