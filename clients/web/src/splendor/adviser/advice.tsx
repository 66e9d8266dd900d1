/** Asks the server for the best moves of an entered table, and shows them. */
import type { Candidate } from "croupier-client";
import { useEffect, useRef, useState } from "preact/hooks";
import { explained } from "../../causes";
import { Button } from "../../controls";
import type { GameContext } from "../../game";
import { useAction } from "../../hooks";
import { isolated, percent, t } from "../../language";
import { KeyField, keyHeaders } from "../../pages/creating";
import { Problem } from "../../problems";
import { client, type ServerDescription } from "../../server";
import { TranslatedError } from "../../translated-error";
import { useEdition } from "../edition";
import { describeMove } from "../moves";
import { offerOf, pieceOf } from "../offers";
import { Card, GemCounts } from "../pieces";
import { positionOf, type EnteredTable } from "./table";

const BOT = "mcts:iterations=20000";
const MOVES_SHOWN = 3;
/** A move that got a smaller share of the best move's visits has too rough a value to show. */
const LEAST_VISITS = 0.01;

/** What the server would otherwise deal at random, although it lies open on the table. */
function omissionOf({ market, nobles, seats, toMove }: EnteredTable, names: string[]) {
  if (market.flat().includes(null)) return t("adviser-market-missing");
  if (nobles.includes(null)) return t("adviser-nobles-missing");
  if (seats[toMove]?.reserved.some((card) => typeof card !== "number")) {
    return t("adviser-own-unseen", { who: isolated(names[toMove]) });
  }
}

export function BestMoves(props: {
  server: ServerDescription;
  table: EnteredTable;
  context: GameContext;
}) {
  const { server, table, context } = props;
  const edition = useEdition();
  const action = useAction();
  const position = positionOf(table);
  const [answer, setAnswer] = useState<{ position: string; candidates: Candidate[] }>();
  const section = useRef<HTMLElement>(null);
  useEffect(action.clear, [position]);
  useEffect(() => void (answer && section.current?.scrollIntoView({ block: "nearest" })), [answer]);
  const analyse = async () => {
    const omission = omissionOf(table, context.names);
    if (omission) throw new TranslatedError(omission);
    // The analysis has a fixed seed, so the same table gets the same advice.
    const asked = { position, bot: BOT, seed: 0n };
    const { candidates } = await client.games.analysePosition(asked, { headers: keyHeaders() });
    setAnswer({ position, candidates });
  };
  const all = answer?.position === position ? answer.candidates : [];
  const best = all
    .filter(({ visits }) => visits >= LEAST_VISITS * (all[0]?.visits ?? 0))
    .slice(0, MOVES_SHOWN);
  return (
    <section ref={section} class="panel stack" data-advice>
      <KeyField server={server} error={action.error} />
      <Problem error={action.error} setting={context} />
      <Button
        action="advise"
        class="primary"
        disabled={action.busy}
        onClick={() => action.run(analyse)}
      >
        {action.busy
          ? t("thinking")
          : t("adviser-ask", { who: isolated(context.names[table.toMove]) })}
      </Button>
      <ol class="rows" aria-live="polite">
        {best.map(({ move, value, reason }) => {
          const offer = move && offerOf(move);
          const [kind, id] = (offer && pieceOf(offer))?.split(" ") ?? [];
          const card = kind === "card" && edition.card(Number(id));
          return (
            move && (
              <li class="sp-candidate" data-candidate={move.text}>
                {card && <Card card={card} />}
                {offer?.case === "take" && <GemCounts gems={offer.value} />}
                <div>
                  <b>{describeMove(move, edition)}</b>
                  <p>{t("adviser-chance", { chance: percent(value) })}</p>
                  <p class="muted">{explained(reason, context)}</p>
                </div>
              </li>
            )
          );
        })}
      </ol>
    </section>
  );
}
