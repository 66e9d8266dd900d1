/** Form fields for a game's options, built from the server's description of those options. */
import type { Catalogue, GameInfo, OptionInfo, OptionInfo_Number } from "croupier-client";
import { Check, Field } from "../controls";
import { textOf } from "../files";
import { gameFor } from "../games";
import { num, t, ungrouped, wholeNumber } from "../language";
import { optionName, seatName } from "../names";
import { TranslatedError } from "../translated-error";

type GameOptionValue = boolean | number | string | string[];

/** In an option that has a value for each seat, this value lets the server choose at random. */
const BY_CHANCE = "random";

interface OptionFieldProps {
  option: OptionInfo;
  players: number;
  catalogue?: Catalogue;
}

/** Translates one value of a game option. Returns undefined if this edition lacks that value. */
export const choiceName = (option: string, name: string, catalogue?: Catalogue) =>
  option === "edition"
    ? ungrouped(name)
    : catalogue && gameFor(catalogue).choice(option, name, catalogue);

export function OptionField({ option, players, catalogue }: OptionFieldProps) {
  const [label, name] = [optionName(option.name, option.description), `option.${option.name}`];
  const choices = (names: string[]) =>
    names.flatMap((value) => {
      const said = choiceName(option.name, value, catalogue);
      return said
        ? [
            <option key={value} value={value}>
              {said}
            </option>,
          ]
        : [];
    });
  const { kind } = option;
  switch (kind.case) {
    case "flag":
      return <Check label={label} name={name} />;
    case "number": {
      const { defaultValue } = kind.value;
      const usual = defaultValue === undefined ? t("form-as-the-rules-say") : num(defaultValue);
      return (
        <Field label={label}>
          <input inputMode="numeric" name={name} placeholder={usual} />
        </Field>
      );
    }
    case "choice":
      return (
        <Field label={label}>
          <select name={name}>{choices(kind.value.names)}</select>
        </Field>
      );
    case "list":
      return kind.value.perSeat ? (
        <fieldset class="field">
          <legend>{label}</legend>
          {Array.from({ length: players }, (_, seat) => (
            <select name={name} aria-label={seatName(seat)}>
              {choices([...new Set([BY_CHANCE, ...kind.value.names])])}
            </select>
          ))}
        </fieldset>
      ) : (
        <Field label={label}>
          <select name={name}>
            <option value="">{t("form-no-module")}</option>
            {choices(kind.value.names)}
          </select>
        </Field>
      );
    case "table":
      return (
        <Field label={t("form-file", { label })}>
          <input type="file" name={name} accept=".csv,.tsv,.txt,.json" />
        </Field>
      );
    default:
      return null;
  }
}

/** The choice of a game's edition, on a page that takes no other option. */
export function EditionField(props: {
  game?: GameInfo;
  value?: string;
  set: (edition: string) => void;
}) {
  const kind = props.game?.options.find(({ name }) => name === "edition")?.kind;
  const editions = kind?.case === "choice" ? kind.value.names : [];
  return (
    <Field label={optionName("edition")}>
      <select
        name="edition"
        value={props.value ?? editions[0]}
        onChange={(event) => props.set(event.currentTarget.value)}
      >
        {editions.map((name) => (
          <option value={name}>{ungrouped(name)}</option>
        ))}
      </select>
    </Field>
  );
}

/** Reads the game's options from the form, leaving out those that equal their defaults. */
export async function readOptions(
  options: OptionInfo[],
  element: HTMLFormElement,
): Promise<Record<string, GameOptionValue>> {
  const form = new FormData(element);
  const values: Record<string, GameOptionValue> = {};
  for (const { name, kind } of options) {
    const file = form.get(`option.${name}`);
    if (file instanceof File) {
      if (file.name) values[name] = await textOf(file);
      continue;
    }
    const given = form.getAll(`option.${name}`).map((value) => String(value).trim());
    const [first] = given;
    if (!first) continue;
    if (kind.case === "flag") values[name] = true;
    if (kind.case === "number") values[name] = readNumber(name, first, kind.value);
    if (kind.case === "choice" && first !== kind.value.names[0]) values[name] = first;
    if (kind.case === "list" && given.some((each) => each !== BY_CHANCE)) values[name] = given;
  }
  return values;
}

function readNumber(option: string, text: string, { min, max }: OptionInfo_Number): number {
  const [number, label] = [wholeNumber(text), optionName(option)];
  if (number >= min && number <= max) return number;
  throw new TranslatedError(t("form-number-out-of-range", { label, min, max }));
}
