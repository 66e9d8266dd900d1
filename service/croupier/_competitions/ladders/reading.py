"""Reads a ladder's file with no server, and changes nothing in it."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from croupier._competitions.archive import record_of
from croupier._competitions.ladders.database import LadderDatabase
from croupier._competitions.ladders.file import LadderFile
from croupier._competitions.ladders.games import LadderGames
from croupier._competitions.ladders.standings import StoredResults, ladder_message, rate
from croupier._library.errors import InvalidSetup
from croupier.v1.ladder_service_pb2 import Ladder


def stored_record(path: Path, game: int) -> str:
    with _opened(path) as database:
        plan = LadderFile(database).plan
        seats = LadderGames(database, plan).seats(min(game, 2**62) if game >= 0 else -1)
    return record_of(plan.conditions, seats, details_of=[row["name"] for row in seats])


def stored_standings(path: Path) -> Ladder:
    with _opened(path) as database:
        if database.format == 1:  # The results are read in the current format, so from a copy.
            with tempfile.TemporaryDirectory() as folder:
                with (
                    database.snapshot() as source,
                    closing(sqlite3.connect(copy := Path(folder, path.name))) as target,
                ):
                    source.backup(target)
                with _opened(copy) as migrated:
                    migrated.prepare_for_writing()
                return stored_standings(copy)
        file = LadderFile(database)
        stored, players = StoredResults.read(file), file.plan.conditions.players
        final = rate(stored, players, stored.latest_final, None) if stored.latest_final else None
        message = ladder_message(file, file.roster(), rate(stored, players, 0, None), final, ())
        if final:
            message.final.games_left = stored.final_games_left
        return message


@contextmanager
def _opened(path: Path) -> Iterator[LadderDatabase]:
    try:
        with closing(LadderDatabase(path)) as database:
            yield database
    except sqlite3.Error as error:
        raise InvalidSetup(f"{path} cannot be read as a ladder: {error}") from None
