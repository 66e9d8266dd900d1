import type { SevenWondersCatalogue } from "croupier-client";
import { Count, Field, NameOfPlayer, range } from "../../controls";
import { componentName, isolated, num, signed, t } from "../../language";
import { boardName } from "../names";
import { Building } from "../pieces";
import { stagesOf, strayCards, type CalculatorCity } from "./table";

const TOKENS = [1, 3, 5, -1];
const MOST_TOKENS = 6;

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
    (a, b) => a.colour - b.colour || componentName(a.name).localeCompare(componentName(b.name)),
  );
  const stages = stagesOf(city, box);
  return (
    <section class="panel stack">
      <div class="fields">
        <NameOfPlayer value={city.name} set={(name) => set({ name })} />
        <Field label={t("calculator-coins")}>
          <input
            name="coins"
            inputMode="numeric"
            maxLength={4}
            placeholder={num(0)}
            value={city.coins}
            onInput={(event) => set({ coins: event.currentTarget.value })}
          />
        </Field>
        <Field label={t("wonders-category-wonder")}>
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
          label={t("calculator-stages")}
          values={range(0, stages)}
          value={Math.min(city.stages, stages)}
          set={(stages) => set({ stages })}
        />
        {TOKENS.map((token) => (
          <Count
            name={`tokens ${token}`}
            label={t("calculator-tokens", { points: isolated(signed(token)) })}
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
      <div class="sw-buildings" role="group" aria-label={t("calculator-cards")}>
        {strayCards(city, box).map((name) => (
          <label key={name} class="sw-tick problem">
            <input type="checkbox" value={name} checked onChange={() => toggle(name)} />
            {componentName(name)}
          </label>
        ))}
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
