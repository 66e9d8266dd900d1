import { useState } from "preact/hooks";
import { Field, Pending } from "../controls";
import { Board, narrate } from "../games";
import { useLoaded } from "../hooks";
import { uploadedRecord } from "../memory";
import { client, titleOf, type Server } from "../server";
import { Log } from "../session/log";
import { namesOf } from "../session/names";
import { ResultTable } from "../session/result";
import { w } from "../words";

/** Steps through a finished session, a tournament's game, or with no id the uploaded record. */
export function Review({ server, id, game }: { server: Server; id?: string; game?: string }) {
  const { value, error } = useLoaded(async () => {
    if (!id) return { record: uploadedRecord.get(), names: [] };
    if (game) {
      const asked = { tournamentId: id, game: Number(game) };
      return { record: (await client.tournaments.getTournamentGame(asked)).record, names: [] };
    }
    const { session } = await client.sessions.getSession({ sessionId: id });
    const { record } = await client.sessions.getRecord({ sessionId: id });
    return { record, names: session ? namesOf(session) : [] };
  }, []);
  return value ? <Steps server={server} {...value} /> : <Pending error={error} />;
}

interface Fault {
  seat: number;
  cause: string;
  detail?: unknown;
}

/** The notes of a record that the server has read. One of another shape is no note. */
function notesOf(record: string): { names: string[]; faults: Fault[] } {
  const { names, faults } = JSON.parse(record.trim()) as Record<string, unknown>;
  const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  const isFault = (each: unknown): each is Fault =>
    typeof (each as Fault | null)?.seat === "number" && typeof (each as Fault).cause === "string";
  return {
    names: list(names).map((name) => (typeof name === "string" ? name : "")),
    faults: list(faults).filter(isFault),
  };
}

function Steps({
  server,
  record,
  names: known,
}: {
  server: Server;
  record: string;
  names: string[];
}) {
  const [moveCount, setMoveCount] = useState(0);
  const [seat, setSeat] = useState<number>();
  const { value, error } = useLoaded(
    // The view's own count includes any moves before the position that the record starts from.
    async () => ({
      ...(await client.games.replayRecord({ record, moveCount, seat })),
      shown: moveCount,
    }),
    [moveCount, seat],
  );
  const { view, events = [], catalogue } = { ...value?.update, ...value };
  if (!value || !view || !catalogue) return <Pending error={error} />;

  const total = value.totalMoves;
  const notes = notesOf(record);
  const names = view.scores.map((_, each) => known[each] ?? (notes.names[each] || w.seat(each)));
  const step = (action: "first" | "previous" | "next" | "last", to: number) => (
    <button
      class="button"
      data-action={action}
      onClick={() => setMoveCount(Math.min(Math.max(to, 0), total))}
    >
      {w[action]}
    </button>
  );
  return (
    <div class="table">
      <section class="panel bar">
        <h1>{titleOf(server, view.game)}</h1>
        <span class="status" role="status" data-move-count={view.moveCount}>
          {w.moveOf(value.shown, total)}
        </span>
        <span class="actions">
          {step("first", 0)}
          {step("previous", moveCount - 1)}
          {step("next", moveCount + 1)}
          {step("last", total)}
        </span>
        <input
          type="range"
          aria-label={w.move}
          min={0}
          max={total}
          value={moveCount}
          onInput={(event) => setMoveCount(event.currentTarget.valueAsNumber)}
        />
      </section>
      <div class="board">
        <Board view={view} catalogue={catalogue} names={names} legalMoves={[]} events={events} />
      </div>
      <aside class="stack">
        <div class="panel stack">
          <Field label={w.seenBy}>
            <select
              onChange={({ currentTarget: { value } }) =>
                setSeat(value ? Number(value) : undefined)
              }
            >
              <option value="">{w.spectator}</option>
              {names.map((name, each) => (
                <option value={each}>{name}</option>
              ))}
            </select>
          </Field>
          {view.result && <ResultTable result={view.result} names={names} />}
          {notes.faults.map(({ seat, cause, detail }) => (
            <details data-fault>
              <summary>
                <bdi>{names[seat]}</bdi>: {w.faultCauses[cause] ?? cause}
              </summary>
              {typeof detail === "string" && <pre dir="ltr">{detail}</pre>}
            </details>
          ))}
        </div>
        <Log lines={events.flatMap((event) => narrate(event, names, catalogue) ?? [])} />
      </aside>
    </div>
  );
}
