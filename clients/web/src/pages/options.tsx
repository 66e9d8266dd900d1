/** A game's options as form fields, drawn from what the server says of them. */
import type { OptionInfo } from "croupier-client";
import { Check, Field, textOf } from "../controls";
import { w } from "../words";

type Value = boolean | number | string | string[];

export function OptionField({ option, players }: { option: OptionInfo; players: number }) {
  const [label, name] = [w.options[option.name] ?? option.description, `option.${option.name}`];
  const choices = (names: string[]) =>
    names.map((value) => (
      <option value={value}>{w.choices[value] ?? value.replaceAll("_", " ")}</option>
    ));
  const { kind } = option;
  switch (kind.case) {
    case "flag":
      return <Check label={label} name={name} />;
    case "number": {
      const { min, max, defaultValue } = kind.value;
      return (
        <Field label={label}>
          <input
            type="number"
            name={name}
            min={min}
            max={max}
            placeholder={String(defaultValue ?? "")}
          />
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
      return (
        <fieldset class="field">
          <legend>{label}</legend>
          {Array.from({ length: kind.value.perSeat ? players : 1 }, (_, seat) => (
            <select name={name} aria-label={kind.value.perSeat ? w.seat(seat) : label}>
              <option value="">{w.unchosen[option.name] ?? w.byDefault}</option>
              {choices(kind.value.names)}
            </select>
          ))}
        </fieldset>
      );
    case "table":
      return (
        <Field label={label}>
          <input type="file" name={name} accept=".csv,.tsv,.txt,.json" />
        </Field>
      );
    default:
      return null;
  }
}

/** Only those that differ from their defaults. */
export async function readOptions(
  options: OptionInfo[],
  form: FormData,
): Promise<Record<string, Value>> {
  const values: Record<string, Value> = {};
  for (const { name, kind } of options) {
    const file = form.get(`option.${name}`);
    if (file instanceof File) {
      if (file.name) values[name] = await textOf(file);
      continue;
    }
    const given = form.getAll(`option.${name}`).map(String).filter(Boolean);
    const [first] = given;
    if (first === undefined) continue;
    if (kind.case === "flag") values[name] = true;
    if (kind.case === "number") values[name] = Number(first);
    if (kind.case === "choice" && first !== kind.value.names[0]) values[name] = first;
    if (kind.case === "list") values[name] = given;
  }
  return values;
}
