"""A results folder: the plan with its secrets, the games, and the reports."""

import fcntl
import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from croupier._library.errors import InvalidSetup
from croupier._library.files import write_text
from croupier._tournaments.keys import Secrets
from croupier._tournaments.plan import Kind, Plan
from croupier._tournaments.results.parts import RESULTS_FORMAT, Parts
from croupier.client._bots import split_spec

_MANIFEST = "tournament.json"
# Changing these on a resume changes no game that was played without a fault.
_ADJUSTABLE = ("move_timeout", "connect_timeout")


class Folder(NamedTuple):
    path: Path
    plan: Plan
    secrets: Secrets

    def parts(self) -> Parts:
        return Parts(self.path / "games", self.plan)

    @staticmethod
    def read(path: Path) -> "Folder":
        manifest = _read_manifest(path)
        secrets = Secrets(bytes.fromhex(manifest["key"]), manifest["token_source"])
        return Folder(path, Plan.from_json(manifest["plan"]), secrets)

    @staticmethod
    def open(path: Path, plan: Plan, secrets: Secrets) -> "Folder":
        """Sets up a new folder, or resumes one with the same plan and keeps its stored secrets."""
        manifest = {
            "format": RESULTS_FORMAT,
            "plan": plan.to_json(),
            "sources": _source_hashes(plan),
        }
        if (path / _MANIFEST).exists():
            folder = Folder.read(path)
            if any(folder.parts().paths()):
                _check_same(path, _read_manifest(path), manifest)
                return folder._replace(plan=plan)
            if folder.plan == plan:
                secrets = folder.secrets
        elif any(path.glob("games/*.parquet")):
            raise InvalidSetup(f"{path} has games but no {_MANIFEST}; choose another folder")
        manifest |= {"key": secrets.key.hex(), "token_source": secrets.token_source}
        write_text(path / _MANIFEST, json.dumps(manifest, indent=2) + "\n", secret=True)
        return Folder(path, plan, secrets)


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
    return manifest


def _check_same(path: Path, old: dict[str, Any], new: dict[str, Any]) -> None:
    plan = new["plan"]
    changed = [name for name in plan if name not in _ADJUSTABLE and plan[name] != old["plan"][name]]
    changed += [bot for bot, digest in new["sources"].items() if old["sources"].get(bot) != digest]
    if changed:
        raise InvalidSetup(
            f"{path} holds a tournament that differs in {', '.join(changed)}; choose another folder"
        )


def _source_hashes(plan: Plan) -> dict[str, str]:
    files = (split_spec(entrant.bot)[0] for entrant in plan.entrants if entrant.kind is Kind.PYTHON)
    return {str(file): hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
