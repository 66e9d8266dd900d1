"""Rates a ladder or its final from the stored results, and ranks the bots."""

import sqlite3
from collections import Counter
from collections.abc import Container, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from google.protobuf.timestamp_pb2 import Timestamp
from numpy.typing import NDArray

from croupier._competitions.conditions import TIME_LIMITS
from croupier._competitions.ladders.file import ANCHOR_NAME, LadderBot, LadderFile, LadderPlan
from croupier._competitions.ladders.pairs import flagged_pairs, half_points
from croupier._competitions.ladders.ratings import LadderRatings, VersionResults, fit, games_to_rank
from croupier._competitions.outcomes import FAULTS
from croupier._hosting.clock import now_ms
from croupier.v1 import ladder_service_pb2 as pb
from croupier.v1.tournament_pb2 import HeadToHead

_MS_BETWEEN_HISTORY_POINTS = 6 * 3_600_000
_MOST_HISTORY = 1000


class Standings(NamedTuple):
    """The ratings of a ladder, or of one final, at one moment."""

    final: int
    games: int
    """How many games the ladder, or the final, has played."""
    ratings: LadderRatings
    rated: dict[str, pb.LadderStanding]
    """By name, the results of each bot whose latest version has played."""
    version_ids: dict[str, int]
    names: list[str]
    wins: NDArray[np.int64]
    """How often each of `names` ranked above each other, over all versions."""
    draws: NDArray[np.int64]
    flagged: list[pb.FlaggedPair]

    def ranked(
        self, roster: Sequence[LadderBot], struck: Container[str], connected: Container[str]
    ) -> list[pb.LadderStanding]:
        """The bots, best first. A final has only the bots that were entered in it."""
        rows = []
        for name, bot, _ in (
            each for each in roster if not self.final or each.name in self.version_ids
        ):
            row = pb.LadderStanding(
                name=name, bot=bot, connected=name in connected, struck=name in struck
            )
            if name in self.rated and not row.struck:
                row.MergeFrom(self.rated[name])
            rows.append(row)

        def place(row: pb.LadderStanding) -> tuple[bool, bool, float, str]:
            # On the ladder, a bot could stop playing after a lucky run, so an uncertain rating
            # counts for less. In a final, all play equally many games.
            estimate = row.rating.rating if self.final else row.rating.rating_low
            return not row.HasField("rating"), row.provisional, -estimate, row.name

        return sorted(rows, key=place)

    def head_to_head(self, name: str) -> list[HeadToHead]:
        if name not in self.names:
            return []
        own = self.names.index(name)
        results = np.column_stack([self.wins[own], self.draws[own], self.wins[:, own]]).tolist()
        return [
            HeadToHead(name=name, rival=rival, wins=wins, draws=draws, losses=losses)
            for rival, (wins, draws, losses) in zip(self.names, results, strict=True)
            if wins or draws or losses
        ]


class StoredResults(NamedTuple):
    """All that ratings depend on, read from one state of a ladder's file."""

    games: int
    names: list[str]
    """The bots on the roster that are not struck."""
    versions: list[dict[str, Any]]
    pairs: NDArray[np.int64]
    draws: list[dict[str, Any]]
    struck: Sequence[str]
    final_games_left: int

    @staticmethod
    def read(file: LadderFile) -> "StoredResults":
        struck = file.rulings.struck
        with file.database.snapshot() as connection:
            numbers = chain.from_iterable(connection.execute("SELECT * FROM pairs"))
            pairs = np.fromiter(numbers, np.int64).reshape(-1, 4)
            (left,) = connection.execute("SELECT count(*) FROM final_games").fetchone()
            connection.row_factory = sqlite3.Row
            ladder, bots, versions, draws = (
                list(map(dict, connection.execute(f"SELECT * FROM {table}")))
                for table in ("ladder", "bots ORDER BY name", "versions ORDER BY id", "draws")
            )
        names = [bot["name"] for bot in bots if bot["name"] not in struck]
        return StoredResults(ladder[0]["games"], names, versions, pairs, draws, struck, left)

    @property
    def latest_final(self) -> int:
        return max((version["final"] for version in self.versions), default=0)


def rate(stored: StoredResults, players: int, final: int, earlier: Standings | None) -> Standings:
    """Fits the ratings of the ladder itself, or of a final. `earlier` only saves time."""
    # The anchor is the first version of a final too, so it has id 1 once the ids are shifted.
    own = [version for version in stored.versions if version["final"] == final]
    shift, size = own[0]["id"] - 1, own[-1]["id"] - own[0]["id"] + 2
    places = {name: place for place, name in enumerate(stored.names)}
    parents, bots = np.zeros(size, np.int64), np.full(size, len(places), np.int64)
    is_own, is_counted = np.zeros((2, len(stored.versions) + 1), bool)
    for version in own:
        parents[version["id"] - shift] = version["parent"]
        bots[version["id"] - shift] = places.get(version["name"], len(places))
        is_own[version["id"]], is_counted[version["id"]] = (
            True,
            version["name"] not in stored.struck,
        )
    pairs = stored.pairs[is_own[stored.pairs[:, 0]]]
    counts = is_counted[pairs[:, 0]] & is_counted[pairs[:, 1]]
    pairs[:, :2] -= shift
    results = VersionResults(players, parents[1:], pairs[counts])
    latest = {version["name"]: version for version in own if version["name"] in places}
    ids = {name: version["id"] - shift for name, version in latest.items()}
    ratings = fit(
        results, [*ids.values()], earlier.ratings if earlier and earlier.final == final else None
    )

    struck_games = _games_in(pairs[~counts], players, size)
    tried, time = Counter(version["name"] for version in own), Timestamp(seconds=now_ms() // 1000)
    rated = {}
    for name, version in latest.items():
        if (games := version["games"] - struck_games[ids[name]]) > 0:
            rating = ratings.rating(ids[name])._asdict()
            is_new = name != ANCHOR_NAME and games < games_to_rank(tried[name] - 1)
            rated[name] = pb.LadderStanding(
                rating=pb.LadderRating(version=version["label"], games=games, time=time, **rating),
                faults={cause: version[cause] for cause in FAULTS},
                mean_seconds=version["seconds"] / version["games"],
                provisional=stored.final_games_left > 0 if final else is_new,
            )

    draws = np.zeros((len(places),) * 2, np.int64)
    for row in stored.draws:
        if row["final"] == final and row["name"] in places and row["rival"] in places:
            draws[places[row["name"]], places[row["rival"]]] = row["games"]
    draws += draws.T
    wins = (half_points(results, bots, len(places)).astype(np.int64) - draws) // 2
    flagged = [
        pb.FlaggedPair(
            name=stored.names[pair.bot],
            rival=stored.names[pair.rival],
            games=pair.games,
            score=pair.score,
            expected_score=pair.expected_score,
        )
        for pair in flagged_pairs(results, ratings.strengths, bots, len(places))
    ]
    games = sum(version["games"] for version in own) // players if final else stored.games
    return Standings(final, games, ratings, rated, ids, stored.names, wins, draws, flagged)


def _games_in(pairs: NDArray[np.int64], players: int, size: int) -> list[int]:
    """By version id, how many games' worth of comparisons these pairs hold."""
    comparisons = (pairs[:, 2] + pairs[:, 3]) / 2
    sums = np.bincount(pairs[:, :2].ravel(), comparisons.repeat(2), size)
    return [int(each) for each in sums // (players - 1)]


def add_history(file: LadderFile, standings: Standings) -> None:
    """Adds a point for each version that has played a quarter more games since its last point, or
    any game at all if that point is old."""
    latest, now, points = file.latest_history(), now_ms(), []
    for name, row in standings.rated.items():
        version_id = standings.version_ids[name]
        last = latest.get(version_id, {"games": 0, "time_ms": 0})
        is_old = now - last["time_ms"] > _MS_BETWEEN_HISTORY_POINTS
        if row.rating.games > last["games"] * (1 if is_old else 1.25):
            point = {"version_id": version_id, "games": row.rating.games, "time_ms": now}
            points.append(point | standings.ratings.rating(version_id)._asdict())
    file.add_history(points)


def history(file: LadderFile, standing: pb.LadderStanding) -> list[pb.LadderRating]:
    """A bot's stored ratings, oldest first, followed by its current rating."""
    ratings = [
        pb.LadderRating(time=Timestamp(seconds=point.pop("time_ms") // 1000), **point)
        for point in file.history(standing.name, _MOST_HISTORY - 1)
    ]
    if standing.HasField("rating"):
        now = standing.rating
        if ratings and (ratings[-1].version, ratings[-1].games) == (now.version, now.games):
            ratings.pop()
        ratings.append(now)
    return ratings


def ladder_message(
    file: LadderFile,
    roster: Sequence[LadderBot],
    standings: Standings,
    final: Standings | None,
    connected: Container[str],
) -> pb.Ladder:
    """The ladder as callers see it, but for what only a running ladder knows."""
    rulings, flagged = file.rulings, [*standings.flagged, *(final.flagged if final else ())]
    message = pb.Ladder(
        id=file.database.path.stem,
        plan=_plan_message(file.plan),
        games=standings.games,
        standings=standings.ranked(roster, rulings.struck, connected),
        frozen=rulings.is_frozen,
        flagged_pairs=flagged,
        kept_apart=[pb.BotGroup(names=group) for group in rulings.kept_apart],
    )
    if rulings.deadline_ms:
        message.deadline.FromMilliseconds(rulings.deadline_ms)
    if final:
        ranked = final.ranked(roster, rulings.struck, connected)
        message.final.CopyFrom(
            pb.LadderFinal(number=final.final, games=final.games, standings=ranked)
        )
    return message


def _plan_message(plan: LadderPlan) -> pb.LadderPlan:
    fields = {name: getattr(plan.conditions, name) for name in ("game", "players", "options")}
    fields |= {name: getattr(plan, name) for name in plan._fields if name != "conditions"}
    message = pb.LadderPlan(**fields)
    for name in TIME_LIMITS:
        if seconds := getattr(plan.conditions, name):
            getattr(message, name).FromNanoseconds(round(seconds * 1e9))
    return message
