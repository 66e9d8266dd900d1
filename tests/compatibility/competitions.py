"""Queries that run both when a release's competition fixtures are written and when they are
tested."""

from google.protobuf.json_format import MessageToDict

LADDER = "course"


def describe_competitions(organiser, kept):
    """What the server shows of the ladder and the tournament, as JSON."""
    token = kept["tokens"]["steady"]
    games = organiser.call("ListBotGames", token=token, page_size=3)
    history = organiser.call("GetRatingHistory", ladder_id=LADDER, name="steady")
    return {
        "ladder": MessageToDict(organiser.call("GetLadder", ladder_id=LADDER).ladder),
        "history": MessageToDict(history),
        "games": list(map(MessageToDict, games.games)),
        "record": organiser.call("GetBotGame", token=token, game=games.games[0].game).record,
        "tournament": MessageToDict(organiser.get(kept["tournament"])),
    }
