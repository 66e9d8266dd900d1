"""Reads the game records that a command's arguments name, from a file or a results folder."""

import argparse
import io
import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from croupier._cli.errors import CommandError
from croupier._library.errors import InvalidRecord
from croupier._library.files import read_lines
from croupier._library.game import Game, loads

_LONGEST_RECORD = 256 << 20

NumberedRecords = Iterator[tuple[int, str]]
"""The game records in a file, each after the number of the line on which it starts."""


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help="a record, JSON Lines of them, a tournament's folder, or a ladder's file or export",
    )
    parser.add_argument(
        "--game", type=int, metavar="N", help="which of the file's or folder's games, from 0"
    )


def read_records(arguments: argparse.Namespace) -> NumberedRecords:
    path, number = Path(arguments.file), arguments.game
    if number is None and Path(path, "tournament.json").is_file():
        raise CommandError(f"{path} holds a tournament; choose one of its games with --game")
    if is_a_ladder(path):
        if number is None:
            raise CommandError(f"{path} holds a ladder; choose one of its games with --game")
        return iter([(1, _ladder_record(path, number))])
    if number is not None and (path.is_dir() or not path.exists()):
        return iter([(1, _tournament_record(path, number))])
    records = _records_in(arguments.file)
    if number is None:
        return records
    for last, record in enumerate(records):
        if last == number:
            return iter([record])
    if last == 0:
        loads(record[1])  # This names the cause if the file holds no game at all.
    raise CommandError(f"{path} has no game {number}; its games are 0 to {last}")


def is_a_ladder(path: Path) -> bool:
    """Whether the path is a ladder's own file, or the folder of its export."""
    return (path.suffix == ".db" and path.is_file()) or (path / "ladder.json").is_file()


def only_game(records: NumberedRecords) -> Game:
    _, record = next(records)
    if others := sum(1 for _ in records):
        raise CommandError(f"the file holds {1 + others} games; choose one with --game")
    return loads(record)


def _records_in(path: str) -> NumberedRecords:
    """Reads JSON Lines one at a time, and any other file as one record."""
    try:
        lines, head = read_lines(path, _LONGEST_RECORD), io.StringIO()
        filled: list[tuple[int, str]] = []
        for number, line in enumerate(lines, 1):
            head.write(line)
            if head.tell() > _LONGEST_RECORD:
                raise ValueError(f"the file has more than {_LONGEST_RECORD} characters")
            if len(filled) < 2 and line.strip():
                filled.append((number, line))
                # The first two lines are tried as records, because the first may be damaged.
                if len(filled) == 2 and any(_is_record(each) for _, each in filled):
                    numbered = chain(filled, enumerate(lines, number + 1))
                    yield from ((at, each.rstrip()) for at, each in numbered if not each.isspace())
                    return
    except ValueError as error:
        raise InvalidRecord(f"not a game record: {error}") from None
    yield 1, head.getvalue()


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
