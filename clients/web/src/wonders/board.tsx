import { SevenWondersPhase } from "croupier-client";
import { Surface, usePicked } from "../surface";
import type { BoardProps } from "../game";
import { t } from "../language";
import { Piece, type WondersBoardState } from "./choosing";
import { Icon } from "./icons";
import { movementsOf } from "./movements";
import { boxOf, cardOf, offerOf } from "./moves";
import { turnInWords } from "./names";
import { Card, cardsOf, Wonder } from "./pieces";
import { City, OtherCities } from "./players";
import { ScoreSheet } from "./sheet";
import { WondersTray } from "./tray";

export function Board(board: BoardProps) {
  const { view, names } = board;
  const [held, pick] = usePicked<string>(board);
  const box = boxOf(board.catalogue);
  if (view.table.case !== "sevenWonders" || !box) return null;
  const table = view.table.value;
  const offers = board.legalMoves.flatMap((legal) => offerOf(legal) ?? []);
  const choosing: WondersBoardState = { board, table, box, offers, picked: held, pick };
  const isReviving = offers.length > 0 && table.phase === SevenWondersPhase.REVIVE;
  const rows = table.cities.map(({ score }, seat) => ({
    name: names[seat] ?? "",
    points: score,
    total: view.scores[seat] ?? 0,
    hasWon: view.result?.ranks[seat] === 1,
  }));
  // Each stage shows something different at the top, so using it as a key resets the scroll
  // position.
  const stage = view.result ? "over" : offers[0]?.case === "board" ? "boards" : "play";
  const own = view.seat !== undefined && <City choosing={choosing} seat={view.seat} />;
  return (
    <Surface
      class="sw-board"
      board={board}
      picked={held}
      movements={() => board.events.flatMap((event) => movementsOf(event, view))}
      cancel={() => pick()}
    >
      {/* The hand comes first for the keyboard. The style sheet sets the order, and the halves are columns only on a phone on its side. */}
      <div class="sw-half">
        {isReviving && <Pile choosing={choosing} />}
        {!isReviving && !view.result && table.hand.length > 0 && <Hand choosing={choosing} />}
        <div key={stage} class="sw-scroll">
          {view.result ? <ScoreSheet rows={rows} /> : <Progress choosing={choosing} />}
          {view.result && own}
          <Boards choosing={choosing} />
          <OtherCities choosing={choosing} />
          {!view.result && <ScoreSheet rows={rows} />}
        </div>
      </div>
      <div class="sw-half">
        {!view.result && own}
        <WondersTray choosing={choosing} />
      </div>
    </Surface>
  );
}

function Progress({ choosing }: { choosing: WondersBoardState }) {
  const { age, phase, passesLeft, pileSize } = choosing.table;
  return (
    <div class="sw-progress">
      <Piece id="age" choosing={choosing}>
        <b>{t("wonders-age", { age })}</b> {turnInWords(choosing.table)}{" "}
        {phase === SevenWondersPhase.CHOOSE_CARD && (
          <>
            <Icon name={passesLeft ? "left" : "right"} />{" "}
            {t(passesLeft ? "wonders-passes-left" : "wonders-passes-right")}
          </>
        )}
      </Piece>
      <Piece id="discards" choosing={choosing}>
        <Icon name="cards" /> {t("wonders-pile-size", { count: pileSize })}
      </Piece>
    </div>
  );
}

function Boards({ choosing }: { choosing: WondersBoardState }) {
  const offered = choosing.box.boards.filter(({ name }) =>
    choosing.offers.some(({ value }) => value === name),
  );
  if (!offered.length) return null;
  return (
    <div class="sw-boards" role="group" aria-label={t("wonders-prompt-choose_board")}>
      {offered.map((wonder) => (
        <Piece key={wonder.name} id={`board ${wonder.name}`} choosing={choosing}>
          <Wonder board={wonder} built={0} />
        </Piece>
      ))}
    </div>
  );
}

function Pile({ choosing }: { choosing: WondersBoardState }) {
  const { table, box, offers } = choosing;
  const pile = new Set([...(table.looks.at(-1)?.pile ?? []), ...offers.map(cardOf)]);
  return (
    <div class="sw-hand sw-pile" role="group" aria-label={t("wonders-pile")}>
      {cardsOf(box, [...pile]).map((card) => (
        <Piece key={card.id} id={`pile ${card.id}`} choosing={choosing}>
          <Card card={card} box={box} />
        </Piece>
      ))}
    </div>
  );
}

function Hand({ choosing }: { choosing: WondersBoardState }) {
  const { table, box } = choosing;
  // The chosen card is marked by its index, because a hand can hold two copies of a card.
  const chosen = table.hand.findIndex(({ id }) => id === cardOf(table.choice?.kind));
  return (
    <div class="sw-hand" role="group" aria-label={t("wonders-hand")}>
      {table.hand.map((card, place) => (
        <Piece
          key={`${card.id} ${place}`}
          id={`card ${card.id} ${place}`}
          class={place === chosen ? "chosen" : undefined}
          choosing={choosing}
        >
          <Card card={card} box={box} />
        </Piece>
      ))}
    </div>
  );
}
