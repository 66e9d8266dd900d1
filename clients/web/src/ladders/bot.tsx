/** One bot of a ladder: its games, its results against each rival, and its ratings over time. */
import type { BotGame, HeadToHead, LadderRating } from "croupier-client";
import { Pager } from "../controls";
import { Figures, intervalScale, RatingCells, type Column } from "../figures";
import { usePages, useRefreshed, useTitle } from "../hooks";
import { dateTime, num, percent, t, ungrouped } from "../language";
import { faultName } from "../names";
import { Pending, Problem } from "../problems";
import { hashOf } from "../route";
import { client } from "../server";
import { ladderHash } from "./terms";

const GAMES_ON_A_PAGE = 10;
const RIVAL_COLUMNS: Column[] = ["rival", "wins", "draws", "losses", "score"];
const HISTORY_COLUMNS: Column[] = ["version", "rating", "interval", "games", "time"];

export function LadderBotPage({ id, name }: { id: string; name: string }) {
  useTitle(name, id);
  const { value, error } = useRefreshed(
    () => client.ladders.getRatingHistory({ ladderId: id, name }),
    5000,
    [],
  );
  if (!value) return <Pending error={error} />;
  return (
    <div class="narrow stack">
      <h1 class="names">
        <bdi>{name}</bdi>
      </h1>
      <a href={ladderHash(id)}>{t("ladder-back-to-standings")}</a>
      <Games id={id} name={name} />
      <Rivals id={id} title={t("ladder-head-to-head-in-final")} results={value.finalHeadToHead} />
      <Rivals id={id} title={t("ladder-head-to-head")} results={value.headToHead} />
      {value.ratings.length > 0 && <History ratings={value.ratings} />}
    </div>
  );
}

function outcomeOf({ result }: BotGame): string {
  if (result?.fault) return faultName(result.fault);
  const rank = result?.ranks[result.seat] ?? 0;
  if (rank > 1) return t("ladder-rank", { rank });
  const isShared = result?.ranks.some((each, seat) => each === 1 && seat !== result.seat);
  return isShared ? t("ladder-shared-first") : t("ladder-won");
}

function Games({ id, name }: { id: string; name: string }) {
  const { page, error, newer, older } = usePages((pageToken) =>
    client.ladders.listLadderGames({ ladderId: id, name, pageToken, pageSize: GAMES_ON_A_PAGE }),
  );
  return (
    <section class="panel stack" data-games>
      <h2>{t("ladder-games")}</h2>
      <Problem error={error} />
      {page?.games.length === 0 && <p class="muted">{t("ladder-no-games")}</p>}
      <ul class="rows">
        {page?.games.map((game) => {
          const number = ungrouped(game.game);
          return (
            <li key={game.game}>
              <a href={hashOf(["ladders", id, String(game.game)])}>
                {t("ladder-game", { number })}
              </a>
              <span class="tag">{outcomeOf(game)}</span>
              <span class="muted names">
                {game.names.map((each, seat) => (
                  <span>
                    <bdi>{each}</bdi>: {num(game.result?.scores[seat] ?? 0)}
                  </span>
                ))}
              </span>
            </li>
          );
        })}
      </ul>
      <Pager newer={newer} older={older} />
    </section>
  );
}

function Rivals({ id, title, results }: { id: string; title: string; results: HeadToHead[] }) {
  if (!results.length) return null;
  return (
    <section class="panel stack" data-rivals>
      <h2>{title}</h2>
      <Figures label={title} columns={RIVAL_COLUMNS}>
        {results.map(({ rival, wins, draws, losses }) => (
          <tr key={rival}>
            <th scope="row">
              <a href={ladderHash(id, rival)}>
                <bdi>{rival}</bdi>
              </a>
            </th>
            {[wins, draws, losses].map((count) => (
              <td>{num(count)}</td>
            ))}
            <td>{percent((wins + draws / 2) / (wins + draws + losses))}</td>
          </tr>
        ))}
      </Figures>
    </section>
  );
}

function History({ ratings }: { ratings: LadderRating[] }) {
  const [title, scale] = [t("ladder-history"), intervalScale(ratings)];
  return (
    <section class="panel stack" data-history>
      <h2>{title}</h2>
      <Figures label={title} columns={HISTORY_COLUMNS}>
        {[...ratings].reverse().map((rating) => (
          <tr>
            <th scope="row">
              <bdi>{rating.version}</bdi>
            </th>
            <RatingCells rating={rating} scale={scale} />
            <td>{num(Number(rating.games))}</td>
            <td>{rating.time && dateTime(rating.time)}</td>
          </tr>
        ))}
      </Figures>
    </section>
  );
}
