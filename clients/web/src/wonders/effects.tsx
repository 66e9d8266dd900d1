import {
  ScienceSymbol,
  WonderPower,
  type Resources,
  type SevenWondersEffect,
  type SevenWondersEffect_Tally,
} from "croupier-client";
import { enumName, listed, oneOf, t } from "../language";
import { Emblem, Icon } from "./icons";
import { cardKind, coinsInWords, pointsInWords } from "./names";

export const RAW = ["wood", "stone", "clay", "ore"] as const;
export const MANUFACTURED = ["glass", "papyrus", "loom"] as const;
const SYMBOLS = ["tablet", "gear", "compass"] as const;

type GoodCounts = Partial<Omit<Resources, `$${string}`>>;

const kindsIn = (goods?: GoodCounts) => [...RAW, ...MANUFACTURED].filter((good) => goods?.[good]);

export const goodsInWords = (goods?: GoodCounts): string =>
  listed(
    kindsIn(goods).map((good) =>
      t("wonders-amount", { count: goods?.[good] ?? 0, good: t(`wonders-good-${good}`) }),
    ),
  );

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
  const others = tally.stages ? t("wonders-stage") : t("wonders-defeat-token");
  const what = tally.colours.length ? cardKind(...tally.colours) : others;
  const where = tally.own && tally.neighbours ? "all" : tally.own ? "own" : "neighbours";
  return t("wonders-per", { gain, what, where });
}

function effectInWords({ kind, text }: SevenWondersEffect): string {
  switch (kind.case) {
    case "makes":
      return t("wonders-makes", { goods: goodsInWords(kind.value) });
    case "makesOneOf":
      return t("wonders-makes", {
        goods: oneOf(kindsIn(kind.value).map((good) => t(`wonders-good-${good}`))),
      });
    case "discount": {
      const { manufactured, left, right, price } = kind.value;
      const side = left && right ? "both" : left ? "left" : "right";
      return t(`wonders-discount-${manufactured ? "manufactured" : "raw"}`, {
        side,
        price: coinsInWords(price),
      });
    }
    case "coins":
    case "points":
    case "shields":
      return t(`wonders-${kind.case}`, { count: kind.value });
    case "science":
      return t(`wonders-science-${enumName(ScienceSymbol, kind.value)}`);
    case "coinsPer":
      return tallyInWords(coinsInWords(kind.value.each), kind.value);
    case "pointsPer":
      return tallyInWords(pointsInWords(kind.value.each), kind.value);
    case "pointsIfComplete":
      return t("wonders-if-complete", { points: pointsInWords(kind.value) });
    case "power":
      return t(`wonders-power-${enumName(WonderPower, kind.value)}`);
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
          <Icon name="coin" count={kind.value.price} />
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
