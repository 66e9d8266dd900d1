import type { SevenWondersBoard, SevenWondersCard, SevenWondersCatalogue } from "croupier-client";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { allOf, componentName, listed, oneOf, t } from "../language";
import { Effects, effectsInWords, Goods, goodsInWords } from "./effects";
import { Emblem, Icon, Scene, Silhouette } from "./icons";
import { boardName, cardKind, coinsInWords } from "./names";

export const cardsOf = (box: SevenWondersCatalogue, ids: number[]): SevenWondersCard[] =>
  ids.flatMap((id) => box.cards.find((card) => card.id === id) ?? []);

export const namesOf = (cards: SevenWondersCard[]): string[] =>
  cards.map((card) => componentName(card.name));

interface CardProps {
  card: SevenWondersCard;
  box: SevenWondersCatalogue;
}

export const costInWords = ({ coinCost, cost }: SevenWondersCard): string =>
  listed([coinCost && coinsInWords(coinCost), goodsInWords(cost)]) || t("wonders-free");

/** A card's chains: the cards that let it be built for free, and the cards that it makes free. */
export const chainsOf = ({ card, box }: CardProps) => ({
  before: oneOf(namesOf(cardsOf(box, card.freeWith))),
  after: allOf(namesOf(box.cards.filter((next) => next.freeWith.includes(card.id)))),
});

function cardInWords({ card, box }: CardProps): string {
  const { before, after } = chainsOf({ card, box });
  return listed([
    componentName(card.name),
    cardKind(card.colour),
    effectsInWords(card.effects),
    t("wonders-costs", { cost: costInWords(card) }),
    before && t("wonders-free-with", { cards: before }),
    after && t("wonders-leads-to", { cards: after }),
  ]);
}

// Cards are memoised by their ids, because every update brings new message objects for the same cards.
export function Card({ card, box }: CardProps) {
  return useMemo(() => faceOf({ card, box }), [card.id, box]);
}

function faceOf({ card, box }: CardProps) {
  const label = cardInWords({ card, box });
  return (
    <span class={`sw-card sw-colour-${card.colour}`} role="img" aria-label={label}>
      <span class="sw-band">
        <Effects effects={card.effects} />
      </span>
      <span class="sw-cost">
        {card.coinCost > 0 && <Icon name="coin" count={card.coinCost} />}
        <Goods goods={card.cost} />
        {card.freeWith.length > 0 && (
          <small class="sw-chain">
            <Icon name="chain" /> <span>{chainsOf({ card, box }).before}</span>
          </small>
        )}
      </span>
      <Scene colour={card.colour} />
      <span class="sw-title">
        <Emblem colour={card.colour} />
        {componentName(card.name)}
      </span>
    </span>
  );
}

/** Draws a card that has been built. Only its coloured top band is shown. */
export function Building({ card, box, fresh }: CardProps & { fresh?: boolean }) {
  return useMemo(() => bandOf({ card, box }, fresh), [card.id, box, fresh]);
}

function bandOf({ card, box }: CardProps, fresh?: boolean) {
  const label = cardInWords({ card, box });
  return (
    <span
      class={`sw-building sw-colour-${card.colour} ${fresh ? "fresh" : ""}`}
      role="img"
      aria-label={label}
    >
      <Effects effects={card.effects} />
      <small>
        <Emblem colour={card.colour} /> <span>{componentName(card.name)}</span>
      </small>
    </span>
  );
}

interface WonderProps {
  board: SevenWondersBoard;
  built: number;
  /**
   * Wraps a part of the wonder board to make it selectable: a stage, or with no `stage` the
   * picture.
   */
  wrap?: (part: ComponentChildren, stage?: number) => ComponentChildren;
}

export function Wonder({ board, built, wrap = (part) => part }: WonderProps) {
  return (
    <span class={`sw-wonder sw-${board.name.split(" ")[0]?.toLowerCase()}`}>
      {wrap(
        <span class="sw-vista">
          <span
            class="sw-makes-mark"
            role="img"
            aria-label={t("wonders-makes", { goods: goodsInWords(board.makes) })}
          >
            <Goods goods={board.makes} />
          </span>
          <b>{boardName(board.name)}</b>
          <Silhouette board={board.name} />
        </span>,
      )}
      <span class="sw-stages">
        {board.stages.map(({ cost, effects }, at) => {
          const state =
            at < built ? t("wonders-built") : t("wonders-costs", { cost: goodsInWords(cost) });
          const label = listed([
            t("wonders-stage-number", { stage: at + 1 }),
            effectsInWords(effects),
            state,
          ]);
          return wrap(
            <span
              class={`sw-stage-slot ${at < built ? "built" : ""}`}
              role="img"
              aria-label={label}
            >
              <Effects effects={effects} />
              <span class="sw-cost">
                {at < built ? <Icon name="built" /> : <Goods goods={cost} />}
              </span>
            </span>,
            at,
          );
        })}
      </span>
    </span>
  );
}
