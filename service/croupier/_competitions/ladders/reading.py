"""Reads a ladder's file with no server. It works on a copy, so it writes nothing beside it."""

import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from croupier._competitions.archive import record_of
from croupier._competitions.ladders.database import LadderDatabase
from croupier._competitions.ladders.file import LadderFile
from croupier._competitions.ladders.games import LadderGames, parts_folder
from croupier._competitions.ladders.standings import StoredResults, ladder_message, rate
from croupier._library.errors import InvalidSetup
from croupier.v1.ladder_service_pb2 import Ladder

CopyDatabase = Callable[[Path, Path], None]


def stored_record(path: Path, game: int, copy_database: CopyDatabase) -> str:
    with _copy_of(path, copy_database) as file:
        games = LadderGames(file.database, file.plan)
        seats = games.seats(min(game, 2**62) if game >= 0 else -1)
    return record_of(file.plan.conditions, seats, details_of=[row["name"] for row in seats])


def stored_standings(path: Path, copy_database: CopyDatabase) -> Ladder:
    with _copy_of(path, copy_database) as file:
        stored, players = StoredResults.read(file), file.plan.conditions.players
        final = rate(stored, players, stored.latest_final, None) if stored.latest_final else None
        message = ladder_message(file, file.roster(), rate(stored, players, 0, None), final, ())
    if final:
        message.final.games_left = stored.final_games_left
    return message


@contextmanager
def _copy_of(path: Path, copy_database: CopyDatabase) -> Iterator[LadderFile]:
    """A snapshot of the file, in the current format."""
    with tempfile.TemporaryDirectory() as folder:
        copy_database(path, copy := Path(folder, path.name))
        parts_folder(copy).symlink_to(parts_folder(path).absolute())
        try:
            with closing(LadderDatabase(copy)) as database:
                database.prepare_for_writing()
                yield LadderFile(database)
        except sqlite3.Error as error:
            raise InvalidSetup(f"{path} cannot be read as a ladder: {error}") from None
