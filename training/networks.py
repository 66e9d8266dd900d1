"""Stores the networks that passed the gating match."""

import hashlib
import json
from pathlib import Path
from typing import Any


class NetworkFolder:
    """The folder with a game's best network, named by its hash, and its training history."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name
        self._history = folder / f"{name}.history.jsonl"

    def history(self) -> list[dict[str, Any]]:
        """The training rounds that led to the stored network. The last round names its file."""
        if not self._history.exists():
            return []
        return [json.loads(line) for line in self._history.read_text().splitlines()]

    def network(self) -> bytes | None:
        history = self.history()
        return (self._folder / history[-1]["network"]).read_bytes() if history else None

    def file_name(self, network: bytes) -> str:
        return f"{self._name}-{hashlib.sha256(network).hexdigest()[:12]}.nn"

    def put(self, network: bytes, history: list[dict[str, Any]]) -> None:
        path = self._folder / self.file_name(network)
        replace(path, network)
        replace(self._history, "".join(json.dumps(entry) + "\n" for entry in history).encode())
        for other in self._folder.glob(f"{self._name}-*.nn"):
            if other != path:
                other.unlink()


def replace(path: Path, content: bytes) -> None:
    """Replaces a file atomically, so that stopping the run leaves the old file whole."""
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(content)
    unfinished.replace(path)
