import {
  SevenWondersPhase,
  type SevenWondersMove,
  type SevenWondersPayment,
} from "croupier-client";
import { num } from "../language";
import { listed, MoveButton, PickButton, Tray } from "../board-controls";
import { effectsInWords, Goods, goodsInWords } from "./effects";
import { Icon } from "./icons";
import { cardName } from "./names";
import { Card, cardsOf, Wonder } from "./pieces";
import type { TableProps } from "./players";
import { say } from "./words";

type Kind = SevenWondersMove["kind"];
type Offer = Kind & { text: string };

interface ChoicesProps extends TableProps {
  picked?: number;
  pick: (card?: number) => void;
}

const USES = ["build", "freeBuild", "stage", "discard"] as const;
const isUse = (kind: Kind) => USES.find((use) => use === kind.case);

/** The id of the card that a move plays, or 0. */
export function cardOf(kind?: Kind): number {
  if (kind?.case === "build" || kind?.case === "stage") return kind.value.card;
  return typeof kind?.value === "number" ? kind.value : 0;
}

function Trade({ side, payment }: { side: "left" | "right"; payment?: SevenWondersPayment }) {
  const goods = side === "left" ? payment?.fromLeft : payment?.fromRight;
  const coins = payment?.[side] ?? 0;
  const bought = goodsInWords(goods);
  if (!coins && !bought) return null;
  const label = listed([say[`${side}Neighbour`], say.coins(num(coins)), bought]);
  return (
    <span class="sw-trade" role="img" aria-label={label} title={label}>
      {say[side]}
      <Icon name="coin" count={coins} />
      <Goods goods={goods} />
    </span>
  );
}

function Use({ kind }: { kind: Kind }) {
  const use = isUse(kind);
  const payment = kind.case === "build" || kind.case === "stage" ? kind.value.payment : undefined;
  return (
    <>
      {use === "stage" && <Icon name="stage" />}
      {use === "discard" && <Icon name="cards" />}
      {use && say[use]}
      <Trade side="left" payment={payment} />
      <Trade side="right" payment={payment} />
    </>
  );
}

function Hand({ board, table, box, picked, pick, offers }: ChoicesProps & { offers: Offer[] }) {
  const movesOf = (card?: number) =>
    offers.filter((offer) => isUse(offer) && cardOf(offer) === card);
  const pending = table.choice?.kind;
  const uses = USES.flatMap((use) => movesOf(picked).filter((offer) => offer.case === use));
  const marked = uses.length ? picked : cardOf(pending);
  // A hand can hold two copies of a card, and only one is played.
  const place = table.hand.findIndex((card) => card.id === marked);
  const card = table.hand[place];
  const asked = table.phase === SevenWondersPhase.SEVENTH_CARD ? say.pickSeventh : say.pickCard;
  return (
    <>
      <div class="sw-hand" role="group" aria-label={say.hand}>
        {table.hand.map((card, at) => {
          const own = movesOf(card.id);
          return (
            <PickButton
              key={`${card.id} ${at}`}
              id={`card ${card.id}`}
              enabled={own.length > 0}
              bright={own.some((offer) => offer.case === "build" || offer.case === "freeBuild")}
              hinted={own.some((offer) => offer.text === board.hinted)}
              pressed={at === place}
              pick={() => pick(at === place ? undefined : card.id)}
            >
              <Card card={card} box={box} />
            </PickButton>
          );
        })}
      </div>
      {card && uses.length > 0 ? (
        <Tray
          prompt={`${cardName(card.name)}: ${effectsInWords(card.effects)}`}
          opened={card.id}
          cancel={() => pick()}
        >
          {uses.map((offer) => (
            <MoveButton
              key={offer.text}
              board={board}
              text={offer.text}
              class={offer.case === "build" ? "button primary" : "button"}
            >
              <Use kind={offer} />
            </MoveButton>
          ))}
        </Tray>
      ) : card && pending ? (
        <Tray prompt={say.waiting(cardName(card.name))}>
          <Use kind={pending} />
        </Tray>
      ) : (
        offers.some(isUse) && <Tray prompt={asked} />
      )}
    </>
  );
}

function Pile({ board, table, box, offers }: TableProps & { offers: Offer[] }) {
  const pass = offers.find((offer) => offer.case === "passTurn");
  const pile = [...(table.looks.at(-1)?.pile ?? []), ...offers.map(cardOf)];
  return (
    <>
      <div class="sw-hand" role="group" aria-label={say.pile}>
        {cardsOf(box, [...new Set(pile)]).map((card) => {
          const offer = offers.find((offer) => cardOf(offer) === card.id);
          const face = <Card card={card} box={box} />;
          return offer ? (
            <MoveButton board={board} text={offer.text} class="piece legal">
              {face}
            </MoveButton>
          ) : (
            face
          );
        })}
      </div>
      <Tray prompt={say.pickRevival}>
        {pass && (
          <MoveButton board={board} text={pass.text}>
            {say.pass}
          </MoveButton>
        )}
      </Tray>
    </>
  );
}

/** What the viewer chooses from: the boards, the discard pile or its hand. */
export function Choices(props: ChoicesProps) {
  const { board, table, box } = props;
  const offers = (board.play ? board.legalMoves : []).flatMap(({ text, move }): Offer[] =>
    move?.game.case === "sevenWonders" ? [{ ...move.game.value.kind, text }] : [],
  );
  if (offers.length && table.phase === SevenWondersPhase.CHOOSE_BOARD) {
    return (
      <>
        <Tray prompt={say.pickBoard} />
        <div class="sw-cities">
          {box.boards.map((wonder) => {
            const offer = offers.find(({ value }) => value === wonder.name);
            return (
              offer && (
                <MoveButton board={board} text={offer.text} class="piece">
                  <Wonder board={wonder} built={0} />
                </MoveButton>
              )
            );
          })}
        </div>
      </>
    );
  }
  if (offers.length && table.phase === SevenWondersPhase.REVIVE)
    return <Pile {...props} offers={offers} />;
  return table.hand.length ? <Hand {...props} offers={offers} /> : null;
}
