"""Reads the game records that a command's arguments name, from a file or a results folder."""

import argparse
import io
import json
from pathlib import Path

from croupier._cli.errors import CommandError
from croupier._library.errors import InvalidRecord
from croupier._library.files import read_text
from croupier._library.game import Game, loads

_MAX_FILE_BYTES = 256 << 20

RecordsByLine = dict[int, str]
"""The game records in a file, by the number of the line on which each record starts."""


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a record, JSON Lines of them, a tournament's folder, or a ladder's file or export",
    )
    parser.add_argument(
        "--game", type=int, metavar="N", help="which of the file's or folder's games, from 0"
    )


def read_records(arguments: argparse.Namespace) -> RecordsByLine:
    path, number = Path(arguments.file), arguments.game
    if number is None and Path(path, "tournament.json").is_file():
        raise CommandError(f"{path} holds a tournament; choose one of its games with --game")
    if is_a_ladder(path):
        if number is None:
            raise CommandError(f"{path} holds a ladder; choose one of its games with --game")
        return {1: _ladder_record(path, number)}
    if number is not None and (path.is_dir() or not path.exists()):
        return {1: _tournament_record(path, number)}
    records = _records_in(arguments.file)
    if number is None:
        return records
    if not 0 <= number < len(records):
        raise CommandError(f"{path} has no game {number}; its games are 0 to {len(records) - 1}")
    return dict([list(records.items())[number]])


def is_a_ladder(path: Path) -> bool:
    """Whether the path is a ladder's own file, or the folder of its export."""
    return (path.suffix == ".db" and path.is_file()) or (path / "ladder.json").is_file()


def only_game(records: RecordsByLine) -> Game:
    if len(records) > 1:
        raise CommandError(f"the file holds {len(records)} games; choose one with --game")
    return loads(*records.values())


def _records_in(path: str) -> RecordsByLine:
    try:
        text = read_text(path, _MAX_FILE_BYTES)
    except ValueError as error:
        raise InvalidRecord(f"not a game record: {error}") from None
    numbered = enumerate(io.StringIO(text, newline=None), 1)
    lines = {number: line.rstrip() for number, line in numbered if line.strip()}
    # The first two lines are tried as records, because the first line may be damaged.
    is_json_lines = len(lines) > 1 and any(map(_is_record, list(lines.values())[:2]))
    return lines if is_json_lines else {1: text}


def _is_record(line: str) -> bool:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return False
    return isinstance(value, dict) and "game" in value


def _ladder_record(path: Path, number: int) -> str:
    # These modules load Arrow, which is slow to import and seldom needed.
    from croupier._cli.ladder_export import exported_record
    from croupier._competitions.ladders.reading import stored_record

    return (
        exported_record(path, number) if path.is_dir() else stored_record(path, number, copy_ladder)
    )


def _tournament_record(path: Path, number: int) -> str:
    # These modules load Arrow, which is slow to import and seldom needed.
    from croupier._competitions.archive import record_of
    from croupier._competitions.tournaments.folder import ResultsFolder

    folder = ResultsFolder.read(path)
    everyone = [entrant.name for entrant in folder.plan.entrants]
    return record_of(folder.plan.conditions, folder.parts().seats(number), details_of=everyone)


def copy_ladder(source: Path, target: Path) -> None:
    from croupier._store.errors import BadStore, StoreUnavailable
    from croupier._store.sqlite_reading import copy_database

    try:
        copy_database(source, target)
    except (BadStore, StoreUnavailable) as error:
        raise CommandError(str(error)) from None
