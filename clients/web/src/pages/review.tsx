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

/** Steps through a finished session, or without one the uploaded record. */
export function Review({ server, sessionId }: { server: Server; sessionId?: string }) {
  const { value, error } = useLoaded(async () => {
    if (!sessionId) return { record: uploadedRecord.get(), names: [] };
    const { session } = await client.sessions.getSession({ sessionId });
    const { record } = await client.sessions.getRecord({ sessionId });
    return { record, names: session ? namesOf(session) : [] };
  }, []);
  return value ? <Steps server={server} {...value} /> : <Pending error={error} />;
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
  const names = view.scores.map((_, each) => known[each] ?? w.seat(each));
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
        </div>
        <Log lines={events.flatMap((event) => narrate(event, names, catalogue) ?? [])} />
      </aside>
    </div>
  );
}
