"""A server's folder of competitions that an earlier version wrote opens whole, and goes on."""

import json
import shutil

import pytest

from tests.compatibility.competitions import LADDER, describe_competitions
from tests.compatibility.test_kept import KEPT, known_part
from tests.servers import wait_until
from tests.tournaments.organiser import FirstMoveBot, connect, coordinating


def rounded(value):
    """Ratings are fitted anew at each start, and may round to another tenth on another machine."""
    if isinstance(value, dict):
        return {key: rounded(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(rounded, value))
    return pytest.approx(value, abs=0.15) if isinstance(value, float) else value


@pytest.mark.parametrize(
    "folder", sorted(KEPT.glob("*/competitions")), ids=lambda folder: folder.parent.name
)
def test_a_kept_ladder_and_tournament_keep_their_standings_and_go_on(folder, tmp_path):
    kept = json.loads(folder.with_suffix(".json").read_text())
    with coordinating(shutil.copytree(folder, tmp_path / "copy")) as organiser:
        # The present rating has the time at which it was last fitted.
        standings = kept["shown"]["ladder"]["standings"]
        # The other bots have few games, and provisional ratings are listed below the anchor's.
        standings.sort(key=lambda standing: standing["name"] != "anchor")
        for rating in (
            kept["shown"]["history"]["ratings"][-1],
            *(s.get("rating") for s in standings),
        ):
            if rating:
                del rating["time"]
        # A record is written when it is asked for, and so in the current format.
        kept["shown"]["record"] = json.dumps(json.loads(kept["shown"]["record"]) | {"format": 4})
        now = describe_competitions(organiser, kept)
        assert known_part(now, kept["shown"]) == rounded(kept["shown"])

        connect(FirstMoveBot(), organiser.server.address, kept["tokens"]["steady"], version="v1")
        games = int(now["ladder"]["games"])
        wait_until(lambda: organiser.call("GetLadder", ladder_id=LADDER).ladder.games > games)
        organiser.call("DeleteLadder", ladder_id=LADDER, owner_token=kept["owner_token"])
