import { Ending, type Result } from "croupier-client";
import { Problem } from "../controls";
import { useAction } from "../hooks";
import { num } from "../language";
import { keepTokens, tokensOf } from "../memory";
import { client } from "../server";
import { w } from "../words";

export function ResultTable({ result, names }: { result: Result; names: string[] }) {
  const rows = result.ranks.map((rank, seat) => ({ rank, seat })).sort((a, b) => a.rank - b.rank);
  return (
    <table class="figures">
      <thead>
        <tr>
          {[w.rank, w.player, w.points].map((title) => (
            <th scope="col">{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, seat }) => (
          <tr class={rank === 1 ? "winner" : undefined}>
            <td>{num(rank)}</td>
            <th scope="row">
              <bdi>{names[seat]}</bdi>
            </th>
            <td>{num(result.scores[seat] ?? 0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function GameOver({
  sessionId,
  result,
  names,
}: {
  sessionId: string;
  result: Result;
  names: string[];
}) {
  const action = useAction();
  const tokens = tokensOf(sessionId);
  const token = tokens.seat ?? tokens.owner;
  const isForfeit = result.ending === Ending.CONCEDED && result.forfeited.length > 0;
  const ending = isForfeit ? w.byForfeit : w.endings[result.ending];
  const rematch = async () => {
    const { session } = await client.sessions.rematch({ sessionId, token });
    if (!session) return;
    keepTokens(session.id, tokens);
    location.hash = `#/session/${session.id}`;
  };
  const download = async () => {
    const { record } = await client.sessions.getRecord({ sessionId });
    const href = URL.createObjectURL(new Blob([record], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `${sessionId}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return (
    <section class="panel stack game-over" data-result>
      <h2>{w.gameOver}</h2>
      {ending && <p>{ending}</p>}
      <ResultTable result={result} names={names} />
      <div class="actions">
        {token && (
          <button class="button primary" data-action="rematch" onClick={() => action.run(rematch)}>
            {w.rematch}
          </button>
        )}
        <a class="button" data-action="review" href={`#/review/${sessionId}`}>
          {w.review}
        </a>
        <button class="button" data-action="download" onClick={() => action.run(download)}>
          {w.download}
        </button>
      </div>
      <Problem error={action.error} />
    </section>
  );
}
