import type { Resources, SevenWondersEffect, SevenWondersEffect_Tally } from "croupier-client";
import { listed, num } from "../language";
import { Emblem, Icon } from "./icons";
import { say } from "./words";

export const RAW = ["wood", "stone", "clay", "ore"] as const;
export const MANUFACTURED = ["glass", "papyrus", "loom"] as const;
const SYMBOLS = ["tablet", "gear", "compass"] as const;

const kindsIn = (goods?: Resources) => [...RAW, ...MANUFACTURED].filter((good) => goods?.[good]);

export const goodsInWords = (goods?: Resources): string =>
  listed(kindsIn(goods).map((good) => `${num(goods?.[good] ?? 0)} ${say.goods[good]}`));

export function Goods({ goods }: { goods?: Resources }) {
  return (
    <>
      {kindsIn(goods).map((good) =>
        Array.from({ length: goods?.[good] ?? 0 }, () => <Icon name={good} />),
      )}
    </>
  );
}

function tallyInWords(gain: string, tally: SevenWondersEffect_Tally): string {
  const colours = tally.colours.map((colour) => say.colours[colour - 1]).join(say.or);
  const what = tally.stages ? say.stages : tally.defeats ? say.defeats : say.cards(colours);
  const where = [tally.own && say.own, tally.neighbours && say.neighbours];
  return say.per(gain, what, where.filter(Boolean).join(say.and));
}

function effectInWords({ kind, text }: SevenWondersEffect): string {
  switch (kind.case) {
    case "makes":
      return say.makes(goodsInWords(kind.value));
    case "makesOneOf":
      return say.makes(
        kindsIn(kind.value)
          .map((good) => say.goods[good])
          .join(say.or),
      );
    case "discount": {
      const { manufactured, left, right } = kind.value;
      const sides = [left && say.left, right && say.right].filter(Boolean).join(say.and);
      return say.discount(manufactured ? say.manufactured : say.raw, sides);
    }
    case "coins":
    case "points":
    case "shields":
      return say[kind.case](num(kind.value));
    case "science":
      return say.symbols[kind.value - 1] ?? text;
    case "coinsPer":
      return tallyInWords(say.coins(num(kind.value.each)), kind.value);
    case "pointsPer":
      return tallyInWords(say.points(num(kind.value.each)), kind.value);
    case "pointsIfComplete":
      return say.ifComplete(say.points(num(kind.value)));
    case "power":
      return say.powers[kind.value - 1] ?? text;
    default:
      return text;
  }
}

export const effectsInWords = (effects: SevenWondersEffect[]): string =>
  listed(effects.map(effectInWords));

function Tally({ gain, tally }: { gain: "coin" | "points"; tally: SevenWondersEffect_Tally }) {
  return (
    <>
      <Icon name={gain} count={tally.each} />
      <i>×</i>
      {tally.colours.map((colour) => (
        <span class={`sw-swatch sw-colour-${colour}`}>
          <Emblem colour={colour} />
        </span>
      ))}
      {tally.stages && <Icon name="stage" />}
      {tally.defeats && <Icon name="defeat" />}
      {tally.neighbours && (
        <span class="sw-where">
          <Icon name="left" />
          {tally.own && <Icon name="own" />}
          <Icon name="right" />
        </span>
      )}
    </>
  );
}

function OneOf({ names }: { names: readonly Parameters<typeof Icon>[0]["name"][] }) {
  return (
    <>
      {names.map((name, at) => (
        <>
          {at > 0 && <i>/</i>}
          <Icon name={name} />
        </>
      ))}
    </>
  );
}

function Effect({ effect }: { effect: SevenWondersEffect }) {
  const { kind } = effect;
  switch (kind.case) {
    case "makes":
      return <Goods goods={kind.value} />;
    case "makesOneOf":
      return <OneOf names={kindsIn(kind.value)} />;
    case "discount":
      return (
        <>
          {kind.value.left && <Icon name="left" />}
          {(kind.value.manufactured ? MANUFACTURED : RAW).map((good) => (
            <Icon name={good} />
          ))}
          {kind.value.right && <Icon name="right" />}
        </>
      );
    case "coins":
      return <Icon name="coin" count={kind.value} />;
    case "points":
      return <Icon name="points" count={kind.value} />;
    case "shields":
      return (
        <>
          {Array.from({ length: kind.value }, () => (
            <Icon name="shield" />
          ))}
        </>
      );
    case "science": {
      const symbol = SYMBOLS[kind.value - 1];
      return <OneOf names={symbol ? [symbol] : SYMBOLS} />;
    }
    case "pointsIfComplete":
      return (
        <>
          <Icon name="points" count={kind.value} />
          <Icon name="stage" />
          <Icon name="built" />
        </>
      );
    case "coinsPer":
    case "pointsPer":
      return <Tally gain={kind.case === "coinsPer" ? "coin" : "points"} tally={kind.value} />;
    default:
      return (
        <>
          <Icon name="power" />
          <small dir="auto">{effectInWords(effect)}</small>
        </>
      );
  }
}

/**
 * Draws effects as icons. They run left to right in any language, as their arrows point at
 * neighbours.
 */
export function Effects({ effects }: { effects: SevenWondersEffect[] }) {
  return (
    <span class="sw-effects">
      {effects.map((effect) => (
        <span class={`sw-effect sw-${effect.kind.case}`} dir="ltr">
          <Effect effect={effect} />
        </span>
      ))}
    </span>
  );
}
