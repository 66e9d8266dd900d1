"""At any decision and on any screen, each explanation can be read and each move can be reached.

CROUPIER_EVERY_DECISION=1 checks every decision of whole games at every size, and prints the
decisions at which the tray was fullest. Without it, only those decisions are checked. The games are
guided, as hints and lessons take the most room.
"""

import os

import pytest

from tests.web.match import TABLES, Match, Table
from tests.web.visitor import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE

SIZES = [SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, DESKTOP]
NAMES = ["Wolfeschlegelsteinha", "Maximiliana Rosalind", "داریوش هخامنشی بزرگ‌ترین"]
NAMES += ["west", "fifth", "sixth", "Bartholomew Fairfax"]
EVERY_DECISION = os.environ.get("CROUPIER_EVERY_DECISION")


def of_module(module, players, seed):
    wanted = TABLES[module].wanted - {"city"}
    return Table("splendor", players, {"modules": [module]}, seed, wanted)


GAMES = {
    "splendor": TABLES["splendor"],
    "splendor-2024": Table("splendor", 4, {"edition": 2024}, 10, set()),
    "cities": of_module("cities", 3, 11),
    "trading_posts": of_module("trading_posts", 2, 27),
    "strongholds": of_module("strongholds", 2, 18),
    "orient": of_module("orient", 2, 76),
    "marvel": Table("splendor-marvel", 3, {}, 1, set()),
    **{name: TABLES[name] for name in ("seven-wonders", "house-rules", "seven-wonders-2020")},
}

# The decisions at which a game's tray was fullest, or at which its layout once failed.
FULLEST = [
    ("splendor-2024", 10, "fa"),
    ("cities", 3, "en"),
    ("trading_posts", 3, "fa"),
    ("strongholds", 19, "en"),
    ("orient", 11, "fa"),
    ("orient", 35, "en"),
    ("marvel", 0, "fa"),
    ("seven-wonders", 18, "en"),
    ("house-rules", 6, "fa"),
    ("seven-wonders-2020", 8, "en"),
]


def faults_at_each_size(match, update, sizes):
    """The faults, and the most height that the tray asked for on the smallest screen."""
    match.player.hands("found", f'.bar.mine [data-move-count="{update.view.move_count}"]')
    match.player.hands("found", "[data-hint]")
    seen = []
    for size in sizes:
        match.player.page.set_viewport_size(size)
        seen.append(match.tap_everything(update))
    return [
        f"move {update.view.move_count} at {size['width']} px: {fault}"
        for size, each in zip(sizes, seen, strict=True)
        for fault in each["faults"]
    ], seen[0]["demand"]


@pytest.mark.parametrize(("name", "fullest", "language"), FULLEST)
def test_the_fullest_trays_fit_the_smallest_screens(host, client, visit, name, fullest, language):
    match = Match(host, client, visit, GAMES[name], NAMES, language=language)
    decisions = match.decisions()
    for _ in range(fullest):
        match.seat.play(next(decisions)[1].text)
    update, _ = next(decisions)
    match.player.turn_on_guide()
    faults, _ = faults_at_each_size(match, update, [SMALL_PHONE, PHONE_ON_ITS_SIDE])
    assert faults == []


if EVERY_DECISION:

    @pytest.mark.timeout(3600)
    @pytest.mark.parametrize("name", GAMES)
    @pytest.mark.parametrize("language", ["en", "fa"])
    def test_every_decision_is_readable_and_within_reach(host, client, visit, name, language):
        match = Match(host, client, visit, GAMES[name], NAMES, language=language)
        match.player.turn_on_guide()
        faults, demands = [], []
        for update, legal in match.decisions():
            found, demand = faults_at_each_size(match, update, SIZES)
            faults, demands = faults + found, [*demands, demand]
            match.seat.play(legal.text)
        fullest, count = demands.index(max(demands)), len(demands)
        print(f"{name}, {language}: decision {fullest} of {count} asks for {max(demands)} px")
        assert not faults, "\n".join(faults)
