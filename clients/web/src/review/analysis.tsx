/** The analysis in a game's review: a chart of each seat's chance to win, and its worst moves. */
import { reasonOf, type Candidate, type MoveReview, type Result } from "croupier-client";
import { useState } from "preact/hooks";
import { explained } from "../causes";
import { Button } from "../controls";
import type { GameContext } from "../game";
import { gameFor } from "../games";
import { useLoaded } from "../hooks";
import { isolated, percent, t } from "../language";
import { KeyField, keyHeaders } from "../pages/creating";
import { Problem } from "../problems";
import { client, type ServerDescription } from "../server";
import type { LoadedRecord } from "./record";

const WORST_SHOWN = 3;
// The least loss of value that counts as a mistake. A smaller loss is within the search's noise.
const LEAST_MISTAKE = 0.03;
const PATIENCE_MS = 600_000;
const [WIDTH, HEIGHT] = [260, 100];

interface AnalysisProps {
  server: ServerDescription;
  source: LoadedRecord;
  total: number;
  /** The number of moves that were played before the position that the board shows. */
  shown: number;
  result?: Result;
  context: GameContext;
  isByStandIn: (number: number) => boolean;
  goTo: (move: number, seat?: number) => void;
}

export function Analysis(props: AnalysisProps) {
  const [tries, setTries] = useState(0);
  const { value: moves, error } = useLoaded(async () => {
    // The analysis has a fixed seed, so a reload gives the same review.
    const asked = { ...(props.source.stored ?? { record: props.source.record }), seed: 0n };
    const options = { timeoutMs: PATIENCE_MS, headers: keyHeaders() };
    return (await client.games.analyseRecord(asked, options)).moves;
  }, [tries]);
  if (moves?.length === 0) return null;
  return (
    <section class="panel stack" data-analysis={moves && "done"}>
      <h2>{t("review-chances")}</h2>
      <Problem error={error} />
      {reasonOf(error).startsWith("KEY_") && (
        <>
          <KeyField server={props.server} error={error} />
          <Button action="analyse" onClick={() => setTries(tries + 1)}>
            {t("retry")}
          </Button>
        </>
      )}
      {!moves && !error && <p class="muted">{t("thinking")}</p>}
      {moves && <Chances {...props} moves={moves} />}
      {moves &&
        props.context.names.map((_, seat) => <Mistakes {...props} moves={moves} seat={seat} />)}
    </section>
  );
}

function Chances({
  moves,
  total,
  shown,
  result,
  context,
}: AnalysisProps & { moves: MoveReview[] }) {
  const x = (move: number) => (WIDTH * move) / Math.max(total, 1);
  const latest = moves.findLast(({ number }) => number <= shown)?.played ?? moves[0]?.best;
  const winners = result?.ranks.filter((rank) => rank === 1).length ?? 0;
  const chances = result?.ranks.map((rank) => Number(rank === 1) / winners) ?? latest?.chances;
  return (
    <>
      <svg
        class="chances"
        viewBox={`0 -2 ${WIDTH} ${HEIGHT + 4}`}
        role="img"
        aria-label={t("review-chart")}
      >
        <path class="grid" d={`M0 0H${WIDTH}M0 ${HEIGHT / 2}H${WIDTH}M0 ${HEIGHT}H${WIDTH}`} />
        {context.names.map((_, seat) => (
          <polyline
            class={`line seat-${seat}`}
            points={moves
              .map(({ number, played }) => [x(number), HEIGHT * (1 - (played?.chances[seat] ?? 0))])
              .join(" ")}
          />
        ))}
        <path class="now" d={`M${x(shown)} 0V${HEIGHT}`} />
      </svg>
      <ul class="legend">
        {context.names.map((name, seat) => (
          <li>
            <svg viewBox="0 0 24 6" aria-hidden="true">
              <path class={`line seat-${seat}`} d="M0 3H24" />
            </svg>
            <bdi>{name}</bdi> <b>{percent(chances?.[seat] ?? 0)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

function Mistakes({
  moves,
  seat,
  context,
  isByStandIn,
  goTo,
}: AnalysisProps & { moves: MoveReview[]; seat: number }) {
  const worst = moves
    .filter((move) => move.seat === seat && move.loss >= LEAST_MISTAKE && !isByStandIn(move.number))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, WORST_SHOWN);
  const said = (candidate?: Candidate) => ({
    move: candidate?.move ? gameFor(context.catalogue).describe(candidate.move, context, seat) : "",
    chance: percent(candidate?.value ?? 0),
    reason: explained(candidate?.reason, context),
  });
  return (
    <div class="stack mistakes" data-mistakes={seat}>
      <h3>{t("review-worst-moves", { who: isolated(context.names[seat]) })}</h3>
      {worst.length === 0 && <p class="muted">{t("review-no-mistakes")}</p>}
      {worst.map(({ number, played, best }) => (
        <button class="mistake" data-mistake={number} onClick={() => goTo(number - 1, seat)}>
          <b>{t("review-move-number", { number })}</b>
          <span>{t("review-played", said(played))}</span>
          <span class="advice">{t("review-better", said(best))}</span>
        </button>
      ))}
    </div>
  );
}
