"""A ladder's ratings as they stand, and as messages."""

import time
from collections.abc import Container
from typing import Any, NamedTuple

from google.protobuf.duration_pb2 import Duration
from google.protobuf.timestamp_pb2 import Timestamp

from croupier._competitions.ladders.pairing import RivalSelector
from croupier._competitions.ladders.ratings import LadderRatings, fit
from croupier._competitions.ladders.store import LadderPlan, LadderFile
from croupier._competitions.outcomes import FAULTS
from croupier.v1 import ladder_service_pb2 as pb

_MS_BETWEEN_NOTES = 6 * 3_600_000
_MOST_HISTORY = 1000


class RatingSnapshot(NamedTuple):
    fit: LadderRatings
    pairing: RivalSelector
    games: int
    bots: list[dict[str, Any]]
    time_ms: int


def rate(store: LadderFile, earlier: RatingSnapshot | None) -> RatingSnapshot:
    """Fits the ratings, and adds to the history of each version that has moved on."""
    games, bots, now = store.games, store.bots(), time.time_ns() // 10**6
    current = [bot["id"] for bot in bots if bot["id"]]
    fitted = fit(store.evidence(), current, earlier and earlier.fit)
    store.add_history(
        [
            (bot["id"], bot["games"], now, *fitted.rating(bot["id"]))
            for bot in bots
            if bot["id"] and _is_worth_a_note(bot, now)
        ]
    )
    return RatingSnapshot(fitted, RivalSelector(fitted), games, bots, now)


def _is_worth_a_note(bot: dict[str, Any], now: int) -> bool:
    noted, is_old = bot["noted_games"] or 0, now - (bot["noted_ms"] or 0) > _MS_BETWEEN_NOTES
    return bool(bot["games"] > (noted if is_old else noted * 1.25))


def standings(rated: RatingSnapshot, connected: Container[str]) -> list[pb.LadderStanding]:
    rows = []
    for bot in rated.bots:
        row = pb.LadderStanding(
            name=bot["name"], bot=bot["bot"], connected=bot["name"] in connected
        )
        if bot["games"]:
            figures = rated.fit.rating(bot["id"])
            row.rating.CopyFrom(_rating(bot["label"], bot["games"], rated.time_ms, *figures))
            row.faults.update({cause: bot[cause] for cause in FAULTS})
            row.mean_seconds = bot["seconds"] / bot["games"]
        rows.append(row)
    return sorted(rows, key=lambda row: (not row.HasField("rating"), -row.rating.rating, row.name))


def history(store: LadderFile, standing: pb.LadderStanding) -> list[pb.LadderRating]:
    """It ends with the rating as it stands."""
    ratings = [_rating(**point) for point in store.history(standing.name, _MOST_HISTORY - 1)]
    if standing.HasField("rating"):
        now = standing.rating
        if ratings and (ratings[-1].version, ratings[-1].games) == (now.version, now.games):
            ratings.pop()
        ratings.append(now)
    return ratings


def plan_message(plan: LadderPlan) -> pb.LadderPlan:
    fields = plan.conditions._asdict()
    del fields["connect_timeout"]
    for name in ("move_timeout", "time_bank", "time_increment"):
        duration = Duration()
        duration.FromNanoseconds(round(fields[name] * 1e9))
        fields[name] = duration if fields[name] else None
    return pb.LadderPlan(**fields, games_per_hour=plan.games_per_hour, keep_games=plan.keep_games)


def _rating(
    version: str, games: int, time_ms: int, rating: float, rating_low: float, rating_high: float
) -> pb.LadderRating:
    return pb.LadderRating(
        version=version,
        games=games,
        rating=rating,
        rating_low=rating_low,
        rating_high=rating_high,
        time=Timestamp(seconds=time_ms // 1000),
    )
