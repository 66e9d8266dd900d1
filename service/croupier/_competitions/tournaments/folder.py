"""A results folder: the plan with its secrets, the games, and the reports."""

import fcntl
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from croupier._core import token_hash
from croupier._library.errors import InvalidSetup
from croupier._library.files import write_text
from croupier._competitions.conditions import recorded_options
from croupier._competitions.tournaments.keys import TournamentSecrets
from croupier._competitions.tournaments.plan import EntrantKind, TournamentPlan
from croupier._competitions.archive import EntrantArchive, Archives
from croupier._competitions.tournaments.parts import RESULTS_FORMAT, ParquetParts
from croupier.client._loading import file_hash, files_in

_MANIFEST = "tournament.json"
# Changing these on a resume changes no game that was played without a fault.
_ADJUSTABLE = ("move_timeout", "connect_timeout")


class ResultsFolder(NamedTuple):
    path: Path
    plan: TournamentPlan
    secrets: TournamentSecrets

    def parts(self) -> ParquetParts:
        return ParquetParts(self.path / "games", self.plan)

    def archives(self, parts: ParquetParts) -> Archives:
        """Those of the remote entrants."""
        return {
            token_hash(self.secrets.entrant_token(number)): EntrantArchive(
                entrant.name, self.plan.conditions, partial(parts.games_of, number), parts.seats
            )
            for number, entrant in enumerate(self.plan.entrants)
            if entrant.kind is EntrantKind.REMOTE
        }

    def begin_play(self, first_game: int) -> bytes:
        """The key of the deals from that game on. With strangers, no two starts share one."""
        if not self.plan.has_strangers:
            return self.secrets.key
        manifest = _read_manifest(self.path)
        restarts = len(manifest["starts"])
        manifest["starts"].append(first_game)
        _write_manifest(self.path, manifest)
        salts = [restore["salt"] for restore in manifest.get("restores", ())]
        return self.secrets.deal_key(restarts, bytes.fromhex(salts[-1] if salts else ""))

    @staticmethod
    def mark_restored(path: Path) -> None:
        """The run that was lost may have shown its later deals, or at its end the key itself."""
        manifest = _read_manifest(path)
        restore = {"start": len(manifest["starts"]), "salt": os.urandom(32).hex()}
        _write_manifest(path, manifest | {"restores": [*manifest.get("restores", ()), restore]})

    @staticmethod
    def read(path: Path) -> "ResultsFolder":
        manifest = _read_manifest(path)
        try:
            secrets = TournamentSecrets(bytes.fromhex(manifest["key"]), manifest["token_source"])
            plan = manifest["plan"]
            plan["options"] = recorded_options(plan["game"], plan["players"], plan["options"])
            return ResultsFolder(path, TournamentPlan.from_json(plan), secrets)
        except (ValueError, TypeError, KeyError):
            raise InvalidSetup(f"{path} has no readable {_MANIFEST}") from None

    @staticmethod
    def with_games(path: Path) -> "ResultsFolder | None":
        return ResultsFolder.read(path) if any(path.glob("games/*.parquet")) else None

    @staticmethod
    def open(path: Path, plan: TournamentPlan, secrets: TournamentSecrets) -> "ResultsFolder":
        """Sets up a new folder, or resumes one with the same plan and keeps its stored secrets."""
        manifest: dict[str, Any] = {
            "format": RESULTS_FORMAT,
            "plan": plan.to_json(),
            "sources": _source_hashes(plan),
            "starts": [],
        }
        if (path / _MANIFEST).exists():
            folder, old = ResultsFolder.read(path), _read_manifest(path)
            if any(folder.parts().paths()):
                _check_same(path, old | {"plan": folder.plan.to_json()}, manifest)
                return folder._replace(plan=plan)
            if folder.plan == plan:
                secrets = folder.secrets
                manifest |= {name: old[name] for name in ("starts", "restores") if name in old}
        elif any(path.glob("games/*.parquet")):
            raise InvalidSetup(f"{path} has games but no {_MANIFEST}; choose another folder")
        manifest |= {"key": secrets.key.hex(), "token_source": secrets.token_source}
        _write_manifest(path, manifest)
        return ResultsFolder(path, plan, secrets)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Creates the folder, and keeps a second process from writing to it."""
    path.mkdir(parents=True, exist_ok=True)
    handle = os.open(path, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InvalidSetup(f"another process is writing to {path}") from None
        yield
    finally:
        os.close(handle)


def _read_manifest(path: Path) -> dict[str, Any]:
    try:
        manifest: dict[str, Any] = json.loads((path / _MANIFEST).read_bytes())
        version = manifest["format"]
    except (FileNotFoundError, ValueError, TypeError, KeyError):
        raise InvalidSetup(f"{path} has no readable {_MANIFEST}") from None
    if version != RESULTS_FORMAT:
        raise InvalidSetup(f"{path} has format {version}; this release reads {RESULTS_FORMAT}")
    return {"starts": [0]} | manifest  # The first release did not note its starts.


def _write_manifest(path: Path, manifest: dict[str, Any]) -> None:
    write_text(path / _MANIFEST, json.dumps(manifest, indent=2) + "\n", secret=True)


def _check_same(path: Path, old: dict[str, Any], new: dict[str, Any]) -> None:
    plan = new["plan"]
    changed = [name for name in plan if name not in _ADJUSTABLE and plan[name] != old["plan"][name]]
    # A file that was not there at the start is a program's output, such as its log.
    was = old["sources"]
    changed += [file for file, digest in new["sources"].items() if was.get(file, digest) != digest]
    if changed:
        raise InvalidSetup(
            f"{path} holds a tournament that differs in {', '.join(changed)}; choose another folder"
        )


def _source_hashes(plan: TournamentPlan) -> dict[str, str]:
    bots = (each.bot for each in plan.entrants if each.kind in (EntrantKind.PYTHON, EntrantKind.STDIO))
    return {file: file_hash(file).hex() for bot in bots for file in files_in(bot)}
