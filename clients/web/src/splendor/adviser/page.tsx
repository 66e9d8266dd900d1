/** Advice for a game of Splendor that is played with real cards. The server does the search. */
import { useMemo } from "preact/hooks";
import { Confirmed, Count, Field, range } from "../../controls";
import { useLoaded, useTitle } from "../../hooks";
import { t } from "../../language";
import { useStored } from "../../memory";
import { distinct, seatName } from "../../names";
import { EditionField } from "../../pages/options";
import { Pending } from "../../problems";
import { gameOf, sampleOf, type ServerDescription } from "../../server";
import { EditionContext, SplendorEdition } from "../edition";
import { BestMoves } from "./advice";
import { MarketEntry, NoblesEntry, SeatEntry } from "./entry";
import { emptyTable, GAME, inPlay, type EnteredTable } from "./table";

export function Adviser({ server }: { server: ServerDescription }) {
  const game = gameOf(server, GAME);
  const { minPlayers = 2, maxPlayers = 4 } = game ?? {};
  const [stored, store] = useStored("advised", emptyTable(minPlayers, maxPlayers));
  const { edition: box, players } = stored;
  useTitle(t("adviser-title"));
  const { value: sample, error } = useLoaded(
    () => sampleOf(GAME, players, box ? { edition: box } : {}),
    [box, players],
  );
  const edition = useMemo(() => new SplendorEdition(sample?.catalogue), [sample]);
  if (sample?.view.table.case !== "splendor") return <Pending error={error} />;

  // A noble of the other edition counts as not entered.
  const nobles = stored.nobles.map((noble) => (noble && edition.noble(noble.id) ? noble : null));
  const table = { ...stored, nobles };
  const played = inPlay(table, sample.view.table.value.nobles.length);
  const names = distinct(played.seats.map(({ name }, seat) => name.trim() || seatName(seat)));
  const change = (changes: Partial<EnteredTable>) => store({ ...stored, ...changes });
  const entry = { table, names, change };
  return (
    <EditionContext.Provider value={edition}>
      <div class="narrow stack sp-adviser">
        <section class="panel stack">
          <h1>{t("adviser-title")}</h1>
          <p>{t("adviser-intro")}</p>
          <div class="fields">
            <EditionField game={game} value={box} set={(edition) => change({ edition })} />
            <Count
              name="players"
              label={t("form-players")}
              values={range(minPlayers, maxPlayers)}
              value={players}
              set={(players) => change({ players })}
            />
          </div>
        </section>
        <MarketEntry {...entry} />
        <NoblesEntry {...entry} count={played.nobles.length} />
        {names.map((_, seat) => (
          <SeatEntry key={seat} {...entry} seat={seat} />
        ))}
        <Field label={t("adviser-to-move")}>
          <select
            name="to-move"
            value={played.toMove}
            onChange={(event) => change({ toMove: Number(event.currentTarget.value) })}
          >
            {names.map((name, seat) => (
              <option value={seat}>{name}</option>
            ))}
          </select>
        </Field>
        <BestMoves
          server={server}
          table={played}
          context={{ catalogue: sample.catalogue, names }}
        />
        <div class="actions">
          <Confirmed
            action="clear"
            label={t("clear")}
            question={t("adviser-clear-question")}
            onClick={() => store({ ...emptyTable(players, maxPlayers), edition: box })}
          />
        </div>
      </div>
    </EditionContext.Provider>
  );
}
