"""Every table that has a layout of its own."""

import pytest

from tests.library.tables import MODULES, TABLES

VARIANTS = {f"{name}-{players}": (name, players, {}) for name, players in TABLES} | {
    f"{module}-{players}": ("splendor", players, {"modules": [module]})
    for module in MODULES
    for players in (2, 3, 4)
}
VARIANTS["chosen-boards-3"] = ("seven-wonders", 3, {"choose_boards": True})
VARIANTS["seven-wonders-2020-7"] = ("seven-wonders", 7, {"edition": 2020, "choose_boards": True})
every_variant = pytest.mark.parametrize(
    ("name", "players", "options"), VARIANTS.values(), ids=VARIANTS
)


def seen(game, seat):
    return game.observation(seat).tobytes(), game.action_mask(seat).tobytes()


def legal_ids(game, seat):
    return sorted({move.action_id for move in game.legal_moves(seat)})
