"""A ladder's finished games. The newest are in its SQLite file, and older ones in Parquet files.

Ratings are fitted from sums of results, so they never read the games.
"""

from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from croupier._competitions import game_files
from croupier._competitions.archive import GamePage, GameQuery, GameRows
from croupier._competitions.ladders.database import LadderDatabase
from croupier._competitions.ladders.file import LadderPlan
from croupier._competitions.outcomes import FAULTS
from croupier._library.errors import InvalidSetup
from croupier._library.files import flush_to_disk

_TYPES: dict[str, pa.DataType] = {
    "game": pa.int64(),
    "final": pa.int32(),
    "seat": pa.uint8(),
    "name": pa.string(),
    "version": pa.string(),
    "points": pa.int32(),
    "rank": pa.uint8(),
    "fault": pa.string(),
    "fault_detail": pa.string(),
    "seconds": pa.float64(),
    "seed": pa.string(),
    "moves": pa.string(),
}
GAME_COLUMNS = pa.schema(_TYPES.items())
GAMES_PER_PART = 10_000
_LOGS_PER_BOT = 50


class RatedGame(NamedTuple):
    """A finished game to store. Each row needs a `version_id` and a `final`."""

    rows: GameRows
    logs: dict[int, str]
    """By seat, what a submitted bot printed."""
    final_game: int | None
    """In a final, the id of the scheduled game."""


def parts_folder(ladder_file: Path) -> Path:
    return ladder_file.with_suffix(".games")


class LadderGames:
    """Stores and reads a ladder's games. Its methods block, and any thread may read."""

    def __init__(self, database: LadderDatabase, plan: LadderPlan) -> None:
        self._database = database
        self._plan = plan
        self._folder = parts_folder(database.path)
        self.count: int = database.rows("SELECT games FROM ladder")[0]["games"]

    def add(self, games: list[RatedGame]) -> None:
        """Numbers and stores games, and deletes those that the plan does not keep."""
        numbered = list(enumerate(games, self.count))
        rows = [row | {"game": number} for number, game in numbered for row in game.rows]
        logs = [
            (game.rows[seat]["name"], number, text)
            for number, game in numbered
            for seat, text in game.logs.items()
        ]
        counts = ", ".join(f"{cause} = {cause} + (:fault IS '{cause}')" for cause in FAULTS)
        total = self.count + len(games)
        with self._database.writing() as connection:
            connection.executemany(
                f"INSERT INTO seats ({', '.join(_TYPES)}) VALUES (:{', :'.join(_TYPES)})", rows
            )
            connection.executemany(
                f"UPDATE versions SET games = games + 1, seconds = seconds + :seconds, {counts}"
                " WHERE id = :version_id",
                rows,
            )
            connection.executemany(
                "INSERT INTO pairs VALUES (?1, ?2, ?3, 2 - ?3) ON CONFLICT (first, second)"
                " DO UPDATE SET half_points = half_points + ?3, conceded = conceded + 2 - ?3",
                (pair for game in games for pair in _comparisons(game.rows)),
            )
            connection.executemany(
                "INSERT INTO draws VALUES (?, ?, ?, 1) ON CONFLICT (final, name, rival)"
                " DO UPDATE SET games = games + 1",
                (draw for game in games for draw in _draws(game.rows)),
            )
            connection.executemany("REPLACE INTO logs VALUES (?, ?, ?)", logs)
            connection.executemany(
                "DELETE FROM logs WHERE name = ?1 AND game <= (SELECT game FROM logs"
                f" WHERE name = ?1 ORDER BY game DESC LIMIT 1 OFFSET {_LOGS_PER_BOT})",
                {log[:1] for log in logs},
            )
            played = [(game.final_game,) for game in games if game.final_game]
            connection.executemany("DELETE FROM final_games WHERE id = ?", played)
            connection.execute("UPDATE ladder SET games = ?", [total])
            if self._plan.keep_games:
                first_kept = total - self._plan.keep_games
                connection.execute("DELETE FROM seats WHERE game < ?", [first_kept])
        self.count = total

    def move_old_games(self) -> None:
        """Moves the oldest games to a Parquet file, if the SQLite file has three parts' worth."""
        first = self._first_in_database()
        if not self._plan.keep_games and self.count - first >= 3 * GAMES_PER_PART:
            game_files.write_part(self._folder, self._table(first, first + GAMES_PER_PART))
            for folder in (self._folder, self._folder.parent):
                flush_to_disk(folder)
            with self._database.writing() as connection:
                connection.execute("DELETE FROM seats WHERE game < ?", [first + GAMES_PER_PART])

    def seats(self, game: int) -> GameRows:
        rows = self._database.rows("SELECT * FROM seats WHERE game = ? ORDER BY seat", game)
        if not 0 <= game < self.count:
            raise InvalidSetup(f"there is no game {game}")
        if rows := rows or game_files.seats_in(self._parts(), game):
            return rows
        raise InvalidSetup(f"game {game} has expired")

    def log(self, name: str, game: int) -> str:
        rows = self._database.rows("SELECT text FROM logs WHERE name = ? AND game = ?", name, game)
        return "".join(row["text"] for row in rows)

    def page(self, name: str, query: GameQuery) -> GamePage:
        faults = "AND fault IS NOT NULL" if query.faults_only else ""
        rows = self._database.rows(
            "SELECT * FROM seats WHERE game IN (SELECT DISTINCT game FROM seats"
            f" WHERE name = ? AND game < ? {faults} ORDER BY game DESC LIMIT ?)"
            " ORDER BY game DESC, seat",
            name,
            query.before,
            query.size,
        )
        players = self._plan.conditions.players
        games = [rows[start : start + players] for start in range(0, len(rows), players)]
        before = rows[-1]["game"] if rows else query.before
        if len(games) == query.size:
            return GamePage(games, before)
        rest = query._replace(before=before, size=query.size - len(games))
        older = game_files.page_in(self._parts(), "name", name, rest)
        return GamePage(games + older.games, older.next_before)

    def tables(self, games_each: int) -> Iterator[pa.Table]:
        """All games that are kept, oldest first, in tables of up to `games_each` games."""
        first, count, players = 0, self.count, self._plan.conditions.players
        while first < count:
            table = self._table(first, first + GAMES_PER_PART)
            # The games may have moved to a part, even during the export.
            parts = [part for part in self._parts() if game_files.first_game(part) >= first]
            table = game_files.read_games(parts[-1]) if parts else table
            for start in range(0, len(table), games_each * players):
                yield table.slice(start, games_each * players)
            first = table["game"][-1].as_py() + 1 if len(table) else first + GAMES_PER_PART

    def _first_in_database(self) -> int:
        first = self._database.rows("SELECT min(game) AS game FROM seats")[0]["game"]
        return self.count if first is None else int(first)

    def _parts(self) -> list[Path]:
        """The parts, newest first. A crash or a restore can leave a part of games that the SQLite
        file still has or never had; it is ignored, and later written again."""
        end, parts = self._first_in_database(), game_files.parts_in(self._folder)
        return [part for part in reversed(parts) if game_files.first_game(part) < end]

    def _table(self, first: int, end: int) -> pa.Table:
        with self._database.snapshot() as connection:
            rows = connection.execute(
                f"SELECT {', '.join(_TYPES)} FROM seats WHERE game >= ? AND game < ?"
                " ORDER BY game, seat",
                (first, end),
            ).fetchall()
        columns = {name: [row[place] for row in rows] for place, name in enumerate(_TYPES)}
        return pa.Table.from_pydict(columns, GAME_COLUMNS)


def _comparisons(seats: GameRows) -> Iterator[tuple[int, int, int]]:
    """For each pair of versions in a game: the lower id, the higher id, and the half points that
    the version with the lower id scored against the other."""
    ranks = sorted((row["version_id"], row["rank"]) for row in seats)
    for (first, own), (second, other) in combinations(ranks, 2):
        if first != second:
            yield first, second, (own < other) + (own <= other)


def _draws(seats: GameRows) -> Iterator[tuple[int, str, str]]:
    for one, other in combinations(sorted(seats, key=lambda row: row["name"]), 2):
        if one["rank"] == other["rank"] and one["name"] != other["name"]:
            yield one["final"], one["name"], other["name"]
