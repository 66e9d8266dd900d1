/** Scores a game that was played at a real table. The server does the scoring. */
import type { Catalogue, SevenWondersCatalogue } from "croupier-client";
import { useEffect, useState } from "preact/hooks";
import { explained } from "../causes";
import { Confirmed, Field } from "../controls";
import { useLoaded, useTitle } from "../hooks";
import { isolated, listed, num, words, year } from "../language";
import { scoredTable } from "../memory";
import { distinct, optionName, seatName } from "../names";
import { wholeNumber } from "../pages/options";
import { Pending, Problem } from "../problems";
import { client, gameOf, sampleOf, type Server } from "../server";
import { boxOf } from "./moves";
import { boardName, cardName } from "./names";
import { Building } from "./pieces";
import { ScoreSheet } from "./sheet";
import { say } from "./words";

export const CALCULATOR = words(
  "Score a real table of 7 Wonders",
  "امتیازشمار میز واقعی عجایب هفتگانه",
);

const GAME = "seven-wonders";
const TOKENS = [1, 3, 5, -1];
const MOST_TOKENS = 6;

interface City {
  name: string;
  /** A place in the catalogue, so that it outlasts a change of edition. */
  board: number;
  stages: number;
  coins: string;
  tokens: number[];
  cards: string[];
}

interface Table {
  edition?: string;
  cities: City[];
}

// A catalogue lists both sides of each board in a row, so each seat starts with another wonder.
const emptyCity = (seat: number): City => ({
  name: "",
  board: 2 * seat,
  stages: 0,
  coins: "",
  tokens: [],
  cards: [],
});
const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

export function Calculator({ server }: { server: Server }) {
  const { minPlayers = 3, maxPlayers = 7, options = [] } = gameOf(server, GAME) ?? {};
  const editions = options.find(({ name }) => name === "edition")?.kind;
  const empty = { cities: range(0, minPlayers - 1).map(emptyCity) };
  const [table, setTable] = useState<Table>(
    () => (JSON.parse(scoredTable.get() || "null") as Table | null) ?? empty,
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

interface CountProps {
  name: string;
  label: string;
  values: number[];
  value: number;
  set: (value: number) => void;
}

function Count({ name, label, values, value, set }: CountProps) {
  return (
    <Field label={label}>
      <select
        name={name}
        value={value}
        onChange={(event) => set(Number(event.currentTarget.value))}
      >
        {values.map((each) => (
          <option key={each} value={each}>
            {num(each)}
          </option>
        ))}
      </select>
    </Field>
  );
}

const stagesOf = (city: City, box: SevenWondersCatalogue) =>
  box.boards[city.board]?.stages.length ?? 0;

function CityForm({
  city,
  box,
  change,
}: {
  city: City;
  box: SevenWondersCatalogue;
  change: (city: City) => void;
}) {
  const set = (changes: Partial<City>) => change({ ...city, ...changes });
  const toggle = (card: string) =>
    set({
      cards: city.cards.includes(card)
        ? city.cards.filter((each) => each !== card)
        : [...city.cards, card],
    });
  const cards = box.cards.toSorted(
    (a, b) => a.colour - b.colour || cardName(a.name).localeCompare(cardName(b.name)),
  );
  const stages = stagesOf(city, box);
  return (
    <section class="panel stack">
      <div class="fields">
        <Field label={words("Name", "نام")}>
          <input
            name="name"
            dir="auto"
            maxLength={64}
            value={city.name}
            onInput={(event) => set({ name: event.currentTarget.value })}
          />
        </Field>
        <Field label={words("Coins", "سکه‌ها")}>
          <input
            name="coins"
            inputMode="numeric"
            maxLength={4}
            placeholder={num(0)}
            value={city.coins}
            onInput={(event) => set({ coins: event.currentTarget.value })}
          />
        </Field>
        <Field label={say.sheet.wonder}>
          <select
            name="board"
            value={city.board}
            onChange={(event) => set({ board: Number(event.currentTarget.value) })}
          >
            {box.boards.map(({ name }, place) => (
              <option value={place}>{boardName(name)}</option>
            ))}
          </select>
        </Field>
        <Count
          name="stages"
          label={words("Stages built", "مرحله‌های ساخته‌شده")}
          values={range(0, stages)}
          value={Math.min(city.stages, stages)}
          set={(stages) => set({ stages })}
        />
        {TOKENS.map((token) => (
          <Count
            name={`tokens ${token}`}
            label={`${words("Conflict tokens of", "نشان‌های نبرد")} ${isolated(num(token, { signDisplay: "always" }))}`}
            values={range(0, MOST_TOKENS)}
            value={city.tokens.filter((each) => each === token).length}
            set={(count) =>
              set({
                tokens: [
                  ...city.tokens.filter((each) => each !== token),
                  ...Array<number>(count).fill(token),
                ],
              })
            }
          />
        ))}
      </div>
      <div
        class="sw-buildings"
        role="group"
        aria-label={words("Cards built", "کارت‌های ساخته‌شده")}
      >
        {cards.map((card) => (
          <label key={card.name} class="sw-tick">
            <input
              type="checkbox"
              value={card.name}
              checked={city.cards.includes(card.name)}
              onChange={() => toggle(card.name)}
            />
            <Building card={card} box={box} />
          </label>
        ))}
      </div>
    </section>
  );
}

interface ScoresProps extends Table {
  box: SevenWondersCatalogue;
  catalogue: Catalogue;
  names: string[];
}

function Scores({ cities, edition, box, catalogue, names }: ScoresProps) {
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
              `The coins of ${miscounted} are not a whole number.`,
              `سکه‌های ${miscounted} عدد درستی نیست.`,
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
