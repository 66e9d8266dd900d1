/** The dialogs in which a card or a noble is picked by its face. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { capitalised, t } from "../../language";
import { useEdition } from "../edition";
import { colourOf, GemIcon, totalOf } from "../gems";
import { Card, Noble } from "../pieces";
import { LEVELS, type EnteredCard } from "./table";

function Picker(props: { title: string; close: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.close}>
      <div class="dialog-head">
        <h2>{props.title}</h2>
        <button class="button" data-action="close" onClick={() => dialog.current?.close()}>
          {t("close")}
        </button>
      </div>
      <div class="dialog-body stack">{props.children}</div>
    </dialog>
  );
}

interface CardPickerProps {
  title: string;
  /** The level of a place in the market. A reserved card may be of any level. */
  level?: number;
  /** The cards that are already somewhere on the table. */
  used: unknown[];
  /** Gets null if the place is to be cleared. */
  pick: (card: EnteredCard | null) => void;
  close: () => void;
}

export function CardPicker({ title, level: fixed, used, pick, close }: CardPickerProps) {
  const edition = useEdition();
  const [chosenLevel, setLevel] = useState(1);
  const [colour, setColour] = useState(edition.colours[0]);
  const level = fixed ?? chosenLevel;
  const cards = edition.components.cards
    .filter(
      (card) => card.level === level && colourOf(card.bonus) === colour && !used.includes(card.id),
    )
    .sort((a, b) => a.points - b.points || totalOf(a.cost) - totalOf(b.cost));
  return (
    <Picker title={title} close={close}>
      {!fixed && (
        <div class="actions">
          {LEVELS.toReversed().map((each) => (
            <button
              class="button"
              data-level={each}
              aria-pressed={each === level}
              onClick={() => setLevel(each)}
            >
              {t("adviser-level", { level: each })}
            </button>
          ))}
        </div>
      )}
      <div class="actions" role="group" aria-label={t("adviser-bonus-colour")}>
        {edition.colours.map((each) => (
          <button
            class="button"
            data-colour={each}
            aria-label={capitalised(edition.gem(each))}
            aria-pressed={each === colour}
            onClick={() => setColour(each)}
          >
            <GemIcon colour={each} />
          </button>
        ))}
      </div>
      <div class="sp-faces">
        {cards.map((card) => (
          <button key={card.id} class="piece" data-card={card.id} onClick={() => pick(card.id)}>
            <Card card={card} />
          </button>
        ))}
      </div>
      <div class="actions">
        <button
          class="button"
          data-action="no-face"
          onClick={() => pick(fixed ? "empty" : { deck: level })}
        >
          {fixed ? t("adviser-deck-empty") : t("adviser-unseen", { level })}
        </button>
        <button class="button" data-action="remove" onClick={() => pick(null)}>
          {t("adviser-remove")}
        </button>
      </div>
    </Picker>
  );
}

interface NoblePickerProps {
  title: string;
  used: unknown[];
  pick: (noble: number) => void;
  close: () => void;
}

export function NoblePicker({ title, used, pick, close }: NoblePickerProps) {
  const { nobles } = useEdition().components;
  return (
    <Picker title={title} close={close}>
      <div class="sp-faces">
        {nobles
          .filter(({ id }) => !used.includes(id))
          .map((noble) => (
            <button
              key={noble.id}
              class="piece"
              data-noble={noble.id}
              onClick={() => pick(noble.id)}
            >
              <Noble noble={noble} />
            </button>
          ))}
      </div>
    </Picker>
  );
}
