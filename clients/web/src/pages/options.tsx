/** Form fields for a game's options, built from the server's description of those options. */
import type { Catalogue, OptionInfo, OptionInfo_Number } from "croupier-client";
import { Check, Field } from "../controls";
import { textOf } from "../files";
import { gameFor } from "../games";
import { num, wholeNumber, words, year } from "../language";
import { optionName, seatName } from "../names";
import { TranslatedError } from "../problems";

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
    ? year(name)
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
      const usual =
        defaultValue === undefined ? words("As the rules say", "طبق قوانین") : num(defaultValue);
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
            <option value="">{words("None: the base game", "هیچ‌کدام: بازی پایه")}</option>
            {choices(kind.value.names)}
          </select>
        </Field>
      );
    case "table":
      return (
        <Field label={`${label} ${words("(CSV or JSON)", "(پروندهٔ جدول)")}`}>
          <input type="file" name={name} accept=".csv,.tsv,.txt,.json" />
        </Field>
      );
    default:
      return null;
  }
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
  throw new TranslatedError(
    words(
      `“${label}” takes a whole number from ${min} to ${max}.`,
      `«${label}» باید عدد صحیحی از ${num(min)} تا ${num(max)} باشد.`,
    ),
  );
}
