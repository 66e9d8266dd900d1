"""Rates several tournaments as one. Entrants with the same name are the same bot."""

from pathlib import Path
from typing import Any

import numpy as np

from croupier._competitions.conditions import require
from croupier._competitions.tournaments.counts import ResultCounts
from croupier._competitions.tournaments.folder import ResultsFolder
from croupier._competitions.tournaments.parts import RESULTS_FORMAT

_MOST_ENTRANTS = 1000


def joint_report(paths: list[Path]) -> dict[str, Any]:
    folders = [ResultsFolder.read(path) for path in paths]
    first, seen = folders[0], set[Path]()
    for folder in folders:
        require(folder.path.resolve() not in seen, f"{folder.path} is named twice")
        require(any(folder.parts().paths()), f"{folder.path} has no games")
        seen.add(folder.path.resolve())
        for term in ("game", "players", "options"):
            is_same = getattr(folder.plan, term) == getattr(first.plan, term)
            require(is_same, f"{folder.path} differs from {first.path} in its {term}")
    names = [*dict.fromkeys(e.name for folder in folders for e in folder.plan.entrants)]
    require(len(names) <= _MOST_ENTRANTS, f"at most {_MOST_ENTRANTS:,} bots are rated together")
    counts = ResultCounts(len(names), first.plan.players, any(each.plan.rounds for each in folders))
    for folder in folders:
        places = np.array([names.index(e.name) for e in folder.plan.entrants], np.uint32)
        # Games keep their numbers, so that games which two tournaments with the same seed dealt
        # alike fall in the same jackknife bucket.
        for outcomes in folder.parts().stored():
            counts.add(outcomes._replace(entrants=places[outcomes.entrants]))
    about = {"game": first.plan.game, "players": first.plan.players, "options": first.plan.options}
    return {"format": RESULTS_FORMAT, **about, "games": counts.games, **counts.tables(names)}
