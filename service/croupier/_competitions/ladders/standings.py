"""A ladder's current ratings and rating history, and their protocol messages."""

from collections.abc import Container
from typing import Any, NamedTuple

from google.protobuf.timestamp_pb2 import Timestamp

from croupier._competitions.conditions import TIME_LIMITS
from croupier._competitions.ladders.file import LadderFile, LadderPlan
from croupier._competitions.ladders.ratings import LadderRatings, fit
from croupier._competitions.ladders.rivals import RivalSelector
from croupier._competitions.outcomes import FAULTS
from croupier._hosting.clock import now_ms
from croupier.v1 import ladder_service_pb2 as pb

_MS_BETWEEN_HISTORY_POINTS = 6 * 3_600_000
_MOST_HISTORY = 1000


class RatingSnapshot(NamedTuple):
    """A ladder's ratings at one moment, with the bots and the number of games that they cover."""

    ratings: LadderRatings
    rival_selector: RivalSelector
    games: int
    bots: list[dict[str, Any]]
    time_ms: int

    def point(self, bot: dict[str, Any]) -> dict[str, Any]:
        """The current rating of one of `bots`, as a point of its rating history."""
        rating = self.ratings.rating(bot["id"])
        return {"games": bot["games"], "time_ms": self.time_ms, **rating._asdict()}


def rate(file: LadderFile, earlier: RatingSnapshot | None) -> RatingSnapshot:
    """Fits the ratings, and adds a history point for each version that is due one."""
    games, bots, now = file.games, file.bots(), now_ms()
    versions = [bot for bot in bots if bot["id"]]
    ratings = fit(file.results(), [bot["id"] for bot in versions], earlier and earlier.ratings)
    snapshot = RatingSnapshot(ratings, RivalSelector(ratings), games, bots, now)
    due = (bot for bot in versions if _is_due_a_history_point(bot, now))
    file.add_history([snapshot.point(bot) | {"version_id": bot["id"]} for bot in due])
    return snapshot


def _is_due_a_history_point(bot: dict[str, Any], now: int) -> bool:
    """Whether a version has played a quarter more games since its last point, or any game at all
    if that point is old."""
    games_then = bot["history_games"] or 0
    is_old = now - (bot["history_ms"] or 0) > _MS_BETWEEN_HISTORY_POINTS
    return bool(bot["games"] > (games_then if is_old else games_then * 1.25))


def standings(snapshot: RatingSnapshot, connected: Container[str]) -> list[pb.LadderStanding]:
    rows = []
    for bot in snapshot.bots:
        row = pb.LadderStanding(
            name=bot["name"], bot=bot["bot"], connected=bot["name"] in connected
        )
        if bot["games"]:
            row.rating.CopyFrom(_rating_message(version=bot["label"], **snapshot.point(bot)))
            row.faults.update({cause: bot[cause] for cause in FAULTS})
            row.mean_seconds = bot["seconds"] / bot["games"]
        rows.append(row)
    return sorted(rows, key=lambda row: (not row.HasField("rating"), -row.rating.rating, row.name))


def history(file: LadderFile, standing: pb.LadderStanding) -> list[pb.LadderRating]:
    """A bot's stored ratings, oldest first, followed by its current rating."""
    ratings = [_rating_message(**point) for point in file.history(standing.name, _MOST_HISTORY - 1)]
    if standing.HasField("rating"):
        now = standing.rating
        if ratings and (ratings[-1].version, ratings[-1].games) == (now.version, now.games):
            ratings.pop()
        ratings.append(now)
    return ratings


def plan_message(plan: LadderPlan) -> pb.LadderPlan:
    fields = {name: getattr(plan.conditions, name) for name in ("game", "players", "options")}
    message = pb.LadderPlan(
        **fields, games_per_hour=plan.games_per_hour, keep_games=plan.keep_games
    )
    for name in TIME_LIMITS:
        if seconds := getattr(plan.conditions, name):
            getattr(message, name).FromNanoseconds(round(seconds * 1e9))
    return message


def _rating_message(time_ms: int, **fields: Any) -> pb.LadderRating:
    return pb.LadderRating(time=Timestamp(seconds=time_ms // 1000), **fields)
