/**
 * The page that replays a recorded game. The URL holds the move and the seat, so a reload keeps
 * them.
 */
import { useEffect, useMemo, useState } from "preact/hooks";
import { Field, LanguageSwitch } from "../controls";
import { gameFor } from "../games";
import { useLoaded, useTitle } from "../hooks";
import { isolated, t, wholeNumber } from "../language";
import { actorsOf, faultName } from "../names";
import { Pending, Problem } from "../problems";
import { hashOf, replaceHash, type PageRoute } from "../route";
import { client, titleOf, type ServerDescription } from "../server";
import { Frame } from "../session/frame";
import { Strip } from "../session/log";
import { Outcome } from "../session/result";
import { linesOf } from "../session/game-log";
import { Analysis } from "./analysis";
import { PlayOn } from "./play-on";
import { loadRecord, notesOf, type LoadedRecord } from "./record";

export function Review({ server, route }: { server: ServerDescription; route: PageRoute }) {
  const { value, error } = useLoaded(async () => {
    const source = await loadRecord(server, route);
    const { totalMoves, update, catalogue } = await client.games.replayRecord({
      record: source.record,
    });
    if (catalogue) gameFor(catalogue); // Refuses a game that this page cannot draw.
    return { source, total: totalMoves, players: update?.view?.scores.length ?? 0 };
  }, []);
  return value ? <Steps server={server} route={route} {...value} /> : <Pending error={error} />;
}

interface ReplayProps {
  server: ServerDescription;
  route: PageRoute;
  source: LoadedRecord;
  total: number;
  players: number;
}

function Steps({ server, route, source, total, players }: ReplayProps) {
  const { record } = source;
  const notes = useMemo(() => notesOf(source, players), []);
  const asked = (name: string) => wholeNumber(route.query.get(name) ?? "");
  const [move, setMove] = useState(Math.min(asked("move") || 0, total));
  const [seat, setSeat] = useState(asked("seat") < players ? asked("seat") : undefined);
  const [jumps, setJumps] = useState(0);
  // The URL is updated after a delay: browsers limit how often it may change, and the slider
  // changes the move many times a second.
  useEffect(() => {
    const timer = setTimeout(() => replaceHash(hashOf(route.parts, { move, seat })), 100);
    return () => clearTimeout(timer);
  }, [move, seat]);
  const { value, error } = useLoaded(async () => {
    const at = (moveCount: number) => client.games.replayRecord({ record, moveCount, seat });
    const [now, before] = await Promise.all([at(move), at(Math.max(move - 1, 0))]);
    // `shown` is not `view.moveCount`, which includes moves made before the record's starting
    // position.
    return { ...now, ...now.update, before: before.update?.view, shown: move };
  }, [move, seat]);
  const title = titleOf(server, value?.view?.game ?? "");
  useTitle(t("review-title"), title);
  if (!value?.view || !value.catalogue) return <Pending error={error} />;

  const { view, events = [], catalogue, before, shown } = value;
  const { names } = notes;
  const context = { catalogue, names };
  const { Board } = gameFor(catalogue);
  const step = (action: "first" | "previous" | "next" | "last", to: number) => (
    <button
      class="button"
      data-action={action}
      data-repeats
      onClick={() => setMove(Math.min(Math.max(to, 0), total))}
    >
      {t(`review-${action}`)}
    </button>
  );
  const goTo = (to: number, as?: number) => {
    setMove(to);
    setSeat(as);
    setJumps(jumps + 1);
  };
  const bar = (
    <span class="status" role="status" data-move-count={view.moveCount}>
      {t("review-position", { shown, total })}
    </span>
  );
  const side = (
    <>
      <div class="inline">
        <Field label={t("review-seen-by")}>
          <select
            name="seen-by"
            value={seat ?? ""}
            onChange={({ currentTarget: { value } }) => setSeat(value ? Number(value) : undefined)}
          >
            <option value="">{t("review-spectator")}</option>
            {names.map((name, each) => (
              <option value={each}>{name}</option>
            ))}
          </select>
        </Field>
        <LanguageSwitch />
      </div>
      {view.result && (
        <div class="panel stack">
          <Outcome result={view.result} departures={notes.departuresIn(view)} context={context} />
        </div>
      )}
      {notes.faults.map(({ seat, cause, detail }) => (
        <details class="panel" data-fault>
          <summary>
            {t("review-fault", { who: isolated(names[seat]), fault: faultName(cause) })}
          </summary>
          {typeof detail === "string" && detail && <pre dir="ltr">{detail}</pre>}
        </details>
      ))}
      <PlayOn server={server} record={record} moveCount={shown} view={view} names={names} />
      <Analysis
        key="analysis"
        server={server}
        source={source}
        total={total}
        shown={shown}
        result={view.result}
        context={context}
        isByStandIn={notes.isByStandIn}
        goTo={goTo}
      />
    </>
  );
  const actors = actorsOf(names, (each) => notes.isByStandIn(notes.latestMove(each, shown)));
  const lines = linesOf({ ...context, actors, events, before }).map(({ text }) => text);
  const mover = events.map(({ kind }) => kind).find((kind) => kind.case === "moved")?.value.seat;
  if (!lines.length && mover !== undefined) {
    lines.push(t("review-secret-choice", { who: actors[mover] ?? "" }));
  }
  return (
    <Frame title={title} calls={String(jumps)} bar={bar} side={side}>
      <div class="stepper">
        {step("first", 0)}
        {step("previous", move - 1)}
        <input
          type="range"
          aria-label={t("review-move")}
          min={0}
          max={total}
          value={move}
          onInput={(event) => setMove(event.currentTarget.valueAsNumber)}
        />
        {step("next", move + 1)}
        {step("last", total)}
      </div>
      <Strip turns={[lines]} />
      <Problem error={error} />
      <Board {...context} view={view} legalMoves={[]} events={events} />
    </Frame>
  );
}
