"""A ladder's final: a fixed schedule in which the bots' last versions play equally many games."""

import json
from collections import Counter, deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from croupier._competitions.ladders.file import ANCHOR_NAME, LadderFile
from croupier._hosting.clock import now_ms

_MOST_CONSIDERED_AT_ONCE = 1000


class FinalGame(NamedTuple):
    """A game of a final that is not stored yet."""

    id: int
    names: list[str]
    """The bot at each seat."""


class Final:
    """A ladder's latest final, whose `number` is 0 if there has been none."""

    def __init__(self, file: LadderFile) -> None:
        versions = file.database.rows(
            "SELECT * FROM versions WHERE final = (SELECT max(final) FROM versions) AND final > 0"
        )
        self.number: int = versions[0]["final"] if versions else 0
        self.version_ids: dict[str, int] = {row["name"]: row["id"] for row in versions}
        rows = file.database.rows("SELECT * FROM final_games ORDER BY id")
        self._database, self._waiting = file.database, deque[FinalGame]()
        self._left, self._left_by_name = dict[int, FinalGame](), Counter[str]()
        self._schedule([FinalGame(row["id"], json.loads(row["names"])) for row in rows])

    @staticmethod
    def start(file: LadderFile, games_each: int) -> "Final":
        """Schedules a final between all bots that have a version and are not struck."""
        names = sorted((bot.name for bot in file.roster()), key=lambda name: name != ANCHOR_NAME)
        latest = {name: file.latest_version(name) for name in names}
        labels = {n: v.label for n, v in latest.items() if v and n not in file.rulings.struck}
        players, forbidden = file.plan.conditions.players, file.rulings.forbidden_rivals()
        games = list(schedule([*labels], players, games_each, forbidden, np.random.default_rng()))
        with file.database.writing() as connection:
            (number,) = connection.execute("SELECT max(final) + 1 FROM versions").fetchone()
            connection.executemany(
                "INSERT INTO versions (name, label, parent, time_ms, final) VALUES (?, ?, 0, ?, ?)",
                [(name, label, now_ms(), number) for name, label in labels.items()],
            )
            rows = ([json.dumps(names)] for names in games)
            connection.executemany("INSERT INTO final_games (names) VALUES (?)", rows)
        return Final(file)

    @property
    def games_left(self) -> int:
        return len(self._left)

    def bots_with_games_left(self) -> list[str]:
        return [name for name, count in self._left_by_name.copy().items() if count]

    def offer_games(self, start: Callable[[FinalGame], bool]) -> None:
        """Offers waiting games to `start`, which returns whether it could start one."""
        declined = []
        for _ in range(min(len(self._waiting), _MOST_CONSIDERED_AT_ONCE)):
            if (game := self._waiting.popleft()).id in self._left and not start(game):
                declined.append(game)
        # They go to the back, so that an absent bot's games do not hold up the others.
        self._waiting.extend(declined)

    def is_due(self, game_id: int) -> bool:
        return game_id in self._left

    def play_again(self, game_id: int) -> None:
        """Puts back a game that was started, and came to nothing through no fault of its bots."""
        if game := self._left.get(game_id):
            self._waiting.appendleft(game)

    def note_stored(self, game_id: int) -> None:
        if game := self._left.pop(game_id, None):
            self._left_by_name.subtract(game.names)

    def drop_games(self) -> None:
        self._replace_games([*self._left], [])

    def take_out(self, name: str) -> None:
        """The anchor takes a bot's seats in the games that are left, so its rivals lose none."""
        games = [game for game in self._left.values() if name in game.names]
        self._replace_games(
            [game.id for game in games], [_without(it.names, {name}) for it in games]
        )

    def keep_apart(self, names: set[str]) -> None:
        """Where several of these bots would meet, each plays that game with the anchor in the
        others' seats. Only one of those games keeps the bots outside the group."""
        old, new = [], []
        for game in self._left.values():
            if len(together := names & {*game.names}) > 1:
                old.append(game.id)
                _first, *others = sorted(together)
                new.append(_without(game.names, {*others}))
                new += [_without(game.names, {*game.names} - {name}) for name in others]
        self._replace_games(old, new)

    def _replace_games(self, old: list[int], new: list[list[str]]) -> None:
        statement = "INSERT INTO final_games (names) VALUES (?)"
        with self._database.writing() as connection:
            connection.executemany("DELETE FROM final_games WHERE id = ?", ([it] for it in old))
            added = [
                FinalGame(connection.execute(statement, [json.dumps(names)]).lastrowid or 0, names)
                for names in new
                if {*names} != {ANCHOR_NAME}
            ]
        for game_id in old:
            self.note_stored(game_id)
        self._schedule(added)

    def _schedule(self, games: list[FinalGame]) -> None:
        self._waiting.extend(games)
        self._left.update((game.id, game) for game in games)
        self._left_by_name.update(name for game in games for name in game.names)


def _without(names: list[str], absent: set[str]) -> list[str]:
    return [ANCHOR_NAME if name in absent else name for name in names]


def schedule(
    names: list[str],
    players: int,
    games_each: int,
    forbidden: dict[str, set[str]],
    random: np.random.Generator,
) -> Iterator[list[str]]:
    """The seats of each game. Each line-up plays once in each rotation of the seats, and bots meet
    the rivals that they have met least. The anchor, which comes first, fills any spare seat."""
    count, groups = len(names), -(-games_each // players)
    played, met = np.zeros(count), np.zeros((count, count))
    barred = np.array([[b in forbidden.get(a, ()) for b in names] for a in names]) | np.eye(
        count, dtype=bool
    )
    while count > 1 and played[1:].min() < groups:
        table = [1 + int(np.argmin(played[1:] + random.random(count - 1)))]
        while len(table) < players:
            # One more meeting weighs more than one more line-up played, so no rival comes twice
            # only because it is a round behind.
            costs = played + 2 * met[table].sum(axis=0) + random.random(count)
            costs[barred[table].any(axis=0) | (played >= groups)] = np.inf
            table.append(int(np.argmin(costs)))
        played[table] += 1
        met[np.ix_(table, table)] += 1
        seats = [names[bot] for bot in random.permutation(table)]
        yield from (seats[turn:] + seats[:turn] for turn in range(players))
