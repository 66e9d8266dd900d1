/** The forms for the market, the nobles and a seat of a real table. */
import { useState } from "preact/hooks";
import { Count, NameOfPlayer, range } from "../../controls";
import { capitalised, isolated, t } from "../../language";
import { useEdition } from "../edition";
import { GemIcon, type TokenColour } from "../gems";
import { Card, CardBack, Noble } from "../pieces";
import { CardPicker, NoblePicker } from "./picker";
import { LEVELS, PLACES, type EnteredCard, type EnteredSeat, type EnteredTable } from "./table";

// These only bound the lists. The server says what the box cannot hold.
const [MOST_TOKENS, MOST_BONUSES, MOST_PRESTIGE, MOST_RESERVED] = [7, 12, 25, 3];

interface EntryProps {
  table: EnteredTable;
  names: string[];
  change: (changes: Partial<EnteredTable>) => void;
}

const reservedIn = ({ seats, players }: EnteredTable) =>
  seats.slice(0, players).flatMap(({ reserved }) => reserved);

function Slot(props: { name: string; card?: EnteredCard | null; label: string; open: () => void }) {
  const { name, card, label, open } = props;
  const edition = useEdition();
  const face = typeof card === "number" && edition.card(card);
  const level = typeof card === "object" && card?.deck;
  return (
    <button class="piece" data-slot={name} onClick={open}>
      {face ? (
        <Card card={face} />
      ) : level ? (
        <CardBack level={level} orient={false} label={t("adviser-unseen", { level })} />
      ) : (
        <span class="sp-slot" role="img" aria-label={card ? t("adviser-deck-empty") : label}>
          {card ? "–" : "+"}
        </span>
      )}
    </button>
  );
}

export function MarketEntry({ table, change }: EntryProps) {
  const [open, setOpen] = useState<{ level: number; place: number }>();
  const titleOf = (level: number, place: number) => t("adviser-place", { level, place: place + 1 });
  const pick = (card: EnteredCard | null) => {
    if (!open) return;
    const row = table.market[open.level - 1]?.with(open.place, card) ?? [];
    change({ market: table.market.with(open.level - 1, row) });
    // The dialog stays open for the row's next free place, as a row is entered in one go.
    const place = card ? row.indexOf(null) : -1;
    setOpen(place < 0 ? undefined : { ...open, place });
  };
  return (
    <section class="panel stack">
      <h2>{t("adviser-market")}</h2>
      {LEVELS.map((level) => (
        <div class="sp-entered" role="group" aria-label={t("adviser-level", { level })}>
          <CardBack level={level} orient={false} label={t("adviser-level", { level })} />
          {range(0, PLACES - 1).map((place) => (
            <Slot
              name={`${level} ${place}`}
              card={table.market[level - 1]?.[place]}
              label={titleOf(level, place)}
              open={() => setOpen({ level, place })}
            />
          ))}
        </div>
      ))}
      {open && (
        <CardPicker
          title={titleOf(open.level, open.place)}
          level={open.level}
          used={[...table.market.flat(), ...reservedIn(table)]}
          pick={pick}
          close={() => setOpen(undefined)}
        />
      )}
    </section>
  );
}

export function NoblesEntry({ table, names, change, count }: EntryProps & { count: number }) {
  const edition = useEdition();
  const [open, setOpen] = useState<number>();
  const titleOf = (place: number) => t("adviser-noble", { place: place + 1 });
  const shown = table.nobles.slice(0, count);
  const pick = (id: number) => {
    if (open === undefined) return;
    const nobles = table.nobles
      .map((noble) => (noble?.id === id ? null : noble))
      .with(open, { ...shown[open], id });
    change({ nobles });
    const next = nobles.slice(0, count).indexOf(null);
    setOpen(next < 0 ? undefined : next);
  };
  return (
    <section class="panel stack">
      <h2>{edition.nobles}</h2>
      <p class="muted small">{t("adviser-nobles-help")}</p>
      <div class="sp-faces">
        {shown.map((entered, place) => {
          const noble = entered && edition.noble(entered.id);
          return (
            <div class="field">
              <button class="piece" data-slot={`noble ${place}`} onClick={() => setOpen(place)}>
                {noble ? (
                  <Noble noble={noble} />
                ) : (
                  <span class="sp-slot" role="img" aria-label={titleOf(place)}>
                    +
                  </span>
                )}
              </button>
              {noble && (
                <select
                  name={`owner ${place}`}
                  aria-label={t("adviser-noble-owner", { place: place + 1 })}
                  value={(entered.owner ?? Infinity) < names.length ? entered.owner : ""}
                  onChange={({ currentTarget: { value } }) =>
                    change({
                      nobles: table.nobles.with(place, {
                        id: noble.id,
                        owner: value ? Number(value) : undefined,
                      }),
                    })
                  }
                >
                  <option value="">{t("adviser-nobody")}</option>
                  {names.map((name, seat) => (
                    <option value={seat}>{name}</option>
                  ))}
                </select>
              )}
            </div>
          );
        })}
      </div>
      {open !== undefined && (
        <NoblePicker
          title={titleOf(open)}
          used={shown.toSpliced(open, 1).map((noble) => noble?.id)}
          pick={pick}
          close={() => setOpen(undefined)}
        />
      )}
    </section>
  );
}

export function SeatEntry({ table, names, change, seat }: EntryProps & { seat: number }) {
  const edition = useEdition();
  const [open, setOpen] = useState<number>();
  const own = table.seats[seat];
  if (!own) return null;
  const set = (changes: Partial<EnteredSeat>) =>
    change({ seats: table.seats.with(seat, { ...own, ...changes }) });
  const counts = (kind: "tokens" | "bonuses", colours: TokenColour[], most: number) => (
    <fieldset class="field">
      <legend>{t(`adviser-${kind}`)}</legend>
      <div class="sp-gem-fields">
        {colours.map((colour) => (
          <Count
            name={`${kind} ${colour}`}
            label={
              <>
                <GemIcon colour={colour} />
                <span class="unseen">{capitalised(edition.gem(colour))}</span>
              </>
            }
            values={range(0, most)}
            value={own[kind][colour] ?? 0}
            set={(count) => set({ [kind]: { ...own[kind], [colour]: count } })}
          />
        ))}
      </div>
    </fieldset>
  );
  const title = t("adviser-reserved-card", { who: isolated(names[seat]) });
  const pick = (card: EnteredCard | null) => {
    const reserved = own.reserved.toSpliced(open ?? 0, 1, ...(card ? [card] : []));
    // A card that was reserved from the table leaves its place there.
    const market = table.market.map((row) => row.map((shown) => (shown === card ? null : shown)));
    change({ market, seats: table.seats.with(seat, { ...own, reserved }) });
    setOpen(undefined);
  };
  return (
    <section class="panel stack" data-seat={seat}>
      <h2>
        <bdi>{names[seat]}</bdi>
      </h2>
      <div class="fields">
        <NameOfPlayer value={own.name} set={(name) => set({ name })} />
        <Count
          name="prestige"
          label={t("adviser-prestige")}
          values={range(0, MOST_PRESTIGE)}
          value={own.prestige}
          set={(prestige) => set({ prestige })}
        />
      </div>
      {counts("bonuses", edition.colours, MOST_BONUSES)}
      {counts("tokens", [...edition.colours, "gold"], MOST_TOKENS)}
      <fieldset class="field">
        <legend>{t("splendor-reserved")}</legend>
        <div class="sp-faces">
          {range(0, Math.min(own.reserved.length, MOST_RESERVED - 1)).map((slot) => (
            <Slot
              name={`reserved ${slot}`}
              card={own.reserved[slot]}
              label={title}
              open={() => setOpen(slot)}
            />
          ))}
        </div>
      </fieldset>
      {open !== undefined && (
        <CardPicker
          title={title}
          used={reservedIn(table)}
          pick={pick}
          close={() => setOpen(undefined)}
        />
      )}
    </section>
  );
}
