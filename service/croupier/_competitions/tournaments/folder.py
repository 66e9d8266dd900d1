"""A tournament's results folder: a manifest with the plan and secrets, the games and reports."""

import json
import os
import re
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from croupier._competitions.archive import ArchivesByToken, EntrantArchive
from croupier._competitions.conditions import recorded_options
from croupier._competitions.roster import COMMAND_PREFIX, EntrantKind
from croupier._competitions.tournaments.keys import TournamentSecrets
from croupier._competitions.tournaments.parts import RESULTS_FORMAT, ParquetParts
from croupier._competitions.tournaments.plan import TournamentPlan
from croupier._core import bot_version, token_hash
from croupier._library.errors import InvalidSetup
from croupier._library.files import write_text
from croupier._library.sources import file_hash, is_code
from croupier.client._loading import STDIO_PREFIX, files_in, library_of

STATE_FILE = "coordinator.json"
"""The file in which a server keeps the owner and status of a tournament that it hosts."""
MANIFEST_FILE = "tournament.json"
# A tournament may resume with other values of these settings, as they affect only faults.
_ADJUSTABLE = ("move_timeout", "connect_timeout")


class ResultsFolder(NamedTuple):
    """A tournament's folder on disk, with the plan and secrets from its manifest."""

    path: Path
    plan: TournamentPlan
    secrets: TournamentSecrets

    def parts(self) -> ParquetParts:
        return ParquetParts(self.path / "games", self.plan)

    def archives(self, parts: ParquetParts) -> ArchivesByToken:
        plan = self.plan
        return {
            token_hash(token): EntrantArchive(
                plan.entrants[n].name, plan.conditions, partial(parts.games_of, n), parts.seats
            )
            for n, token in self.secrets.remote_tokens(plan).items()
        }

    def begin_play(self, first_game: int) -> bytes:
        """Returns the key of the deals from `first_game` on. If untrusted bots play, each start is
        noted in the manifest and gets a different key."""
        manifest = _read_manifest(self.path)
        _check_versions(self.path, self.plan, manifest, first_game)
        if not self.plan.has_untrusted_bots:
            return self.secrets.key
        restarts = len(manifest["starts"])
        manifest["starts"].append(first_game)
        _write_manifest(self.path, manifest)
        salts = [restore["salt"] for restore in manifest.get("restores", ())]
        return self.secrets.deal_key(restarts, bytes.fromhex(salts[-1] if salts else ""))

    @staticmethod
    def mark_restored(path: Path) -> None:
        """Salts the future deals of a tournament that was restored from a backup. The original may
        have played on after the backup, and so revealed later deals or the key itself."""
        manifest = _read_manifest(path)
        restore = {"start": len(manifest["starts"]), "salt": os.urandom(32).hex()}
        _write_manifest(path, manifest | {"restores": [*manifest.get("restores", ()), restore]})

    @staticmethod
    def read(path: Path) -> "ResultsFolder":
        manifest = _read_manifest(path)
        try:
            secrets = TournamentSecrets(bytes.fromhex(manifest["key"]), manifest["token_source"])
            plan = manifest["plan"]
            if "versions" not in manifest and plan.get("connect_timeout") == 60:
                plan["connect_timeout"] = 0  # Earlier releases stored their default.
            plan["options"] = recorded_options(plan["game"], plan["players"], plan["options"])
            return ResultsFolder(path, TournamentPlan.from_json(plan), secrets)
        except (ValueError, TypeError, KeyError):
            raise InvalidSetup(f"{path} has no readable {MANIFEST_FILE}") from None

    @staticmethod
    def with_games(path: Path) -> "ResultsFolder | None":
        return ResultsFolder.read(path) if any(path.glob("games/*.parquet")) else None

    @staticmethod
    def open(path: Path, plan: TournamentPlan, secrets: TournamentSecrets) -> "ResultsFolder":
        """Sets up a new folder, or reopens a folder with the same plan and keeps its secrets."""
        files = sorted(_source_files(plan))
        manifest: dict[str, Any] = {
            "format": RESULTS_FORMAT,
            "plan": plan.to_json(),
            "sources": {str(file): file_hash(file) for file in files},
            "sizes": {str(file): file.stat().st_size for file in files},
            "versions": _versions(plan),
            "starts": [],
        }
        if (path / MANIFEST_FILE).exists():
            folder, old = ResultsFolder.read(path), _read_manifest(path)
            if any(folder.parts().paths()):
                _check_same(path, old | {"plan": folder.plan.to_json()}, manifest)
                return folder._replace(plan=plan)
            if folder.plan == plan:
                secrets = folder.secrets
                manifest |= {name: old[name] for name in ("starts", "restores") if name in old}
        elif any(path.glob("games/*.parquet")):
            raise InvalidSetup(f"{path} has games but no {MANIFEST_FILE}; choose another folder")
        manifest |= {"key": secrets.key.hex(), "token_source": secrets.token_source}
        _write_manifest(path, manifest)
        return ResultsFolder(path, plan, secrets)


def _read_manifest(path: Path) -> dict[str, Any]:
    try:
        manifest: dict[str, Any] = json.loads((path / MANIFEST_FILE).read_bytes())
        version = manifest["format"]
    except (FileNotFoundError, ValueError, TypeError, KeyError):
        raise InvalidSetup(f"{path} has no readable {MANIFEST_FILE}") from None
    if version != RESULTS_FORMAT:
        raise InvalidSetup(f"{path} has format {version}; this release reads {RESULTS_FORMAT}")
    return {"starts": [0]} | manifest  # Manifests of release 0.1 have no `starts`.


def _write_manifest(path: Path, manifest: dict[str, Any]) -> None:
    write_text(path / MANIFEST_FILE, json.dumps(manifest, indent=2) + "\n", secret=True)


def _check_same(path: Path, old: dict[str, Any], new: dict[str, Any]) -> None:
    plan = new["plan"]
    changed = [name for name in plan if name not in _ADJUSTABLE and plan[name] != old["plan"][name]]
    # A file that did not exist at the start is a bot's own output, such as a log, and no edit.
    was, sizes = old["sources"], old.get("sizes", {})
    for file, digest in new["sources"].items():
        if was.get(file, digest) != digest and not _is_a_log(
            Path(file), was[file], sizes.get(file)
        ):
            changed.append(file)
    if changed:
        raise InvalidSetup(
            f"{path} holds a tournament that differs in {', '.join(changed)}; choose another folder"
        )


def _is_a_log(file: Path, old_hash: str, old_size: int | None) -> bool:
    """Whether a file that is no code has only grown."""
    return old_size is not None and not is_code(file) and file_hash(file, old_size) == old_hash


def _check_versions(path: Path, plan: TournamentPlan, manifest: dict[str, Any], games: int) -> None:
    """Refuses to add games of a bot that an upgrade has changed to those of the old bot."""
    for name, version in _versions(plan).items():
        if games and (was := manifest.get("versions", {}).get(name, version)) != version:
            raise InvalidSetup(
                f"{path} was begun with {was}, and {name} is now {version};"
                " finish it with that release, or choose another folder"
            )


def _versions(plan: TournamentPlan) -> dict[str, str]:
    """By name, the version of each entrant whose play depends on the release of Croupier."""
    versions = {}
    for entrant in plan.entrants:
        if entrant.kind is EntrantKind.BUILT_IN:
            versions[entrant.name] = bot_version(entrant.bot)
        elif entrant.kind is EntrantKind.PYTHON:
            versions[entrant.name] = f"a class on Croupier {library_of(entrant.bot)}"
    return versions


def _source_files(plan: TournamentPlan) -> set[Path]:
    kinds = (EntrantKind.PYTHON, EntrantKind.STDIO, EntrantKind.LAUNCHED)
    bots = {each.bot for each in plan.entrants if each.kind in kinds}
    programs = (re.sub(f"^{COMMAND_PREFIX}", STDIO_PREFIX, bot) for bot in bots)
    return {file for bot in programs for file in files_in(bot)}
