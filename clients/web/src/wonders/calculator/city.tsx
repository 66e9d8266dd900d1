import type { SevenWondersCatalogue } from "croupier-client";
import { Field } from "../../controls";
import { isolated, num, words } from "../../language";
import { boardName, cardName } from "../names";
import { Building } from "../pieces";
import { say } from "../words";
import { range, stagesOf, type CalculatorCity } from "./table";

const TOKENS = [1, 3, 5, -1];
const MOST_TOKENS = 6;

interface CountSelectProps {
  name: string;
  label: string;
  values: number[];
  value: number;
  set: (value: number) => void;
}

export function Count({ name, label, values, value, set }: CountSelectProps) {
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

export function CityForm({
  city,
  box,
  change,
}: {
  city: CalculatorCity;
  box: SevenWondersCatalogue;
  change: (city: CalculatorCity) => void;
}) {
  const set = (changes: Partial<CalculatorCity>) => change({ ...city, ...changes });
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
