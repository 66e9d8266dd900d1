"""Bots that all play one policy, some of which try to game the standings."""

import random
import threading
import time
from collections import Counter

import numpy as np
import pytest

from croupier._competitions.ladders.file import LadderBot
from croupier._competitions.ladders.ratings import games_to_rank
from croupier._competitions.ladders.standings import StoredResults, rate
from croupier._competitions.outcomes import FAULTS
from tests.ladders.organising import LadderClient
from tests.servers import wait_until
from tests.tournaments.organiser import FirstMoveBot, connect, coordinating
from tests.tournaments.running import command, rows_in

HONEST = [f"honest {number}" for number in range(8)]


class SeededLadder:
    """A ladder's real standings, of games that a coin decides."""

    def __init__(self, seed):
        self.chance, self.versions, self.latest, self.wins = random.Random(seed), [], {}, Counter()
        for name in ["anchor", *HONEST]:
            self.add_version(name)
        for name in ["anchor", *HONEST] * 200:
            self.play(name)

    def add_version(self, name):
        fields = {"id": len(self.versions) + 1, "name": name, "label": "", "final": 0, "seconds": 0}
        parent = self.latest.get(name, {"id": 0})["id"]
        self.latest[name] = fields | {"parent": parent} | dict.fromkeys(["games", *FAULTS], 0)
        self.versions.append(self.latest[name])

    def play(self, name, rival=None, wins=None):
        rival = rival or self.chance.choice([it for it in ["anchor", *HONEST] if it != name])
        wins = self.chance.random() < 0.5 if wins is None else wins
        own, other = self.latest[name], self.latest[rival]
        own["games"], other["games"] = own["games"] + 1, other["games"] + 1
        self.wins[(own["id"], other["id"])[:: 1 if wins else -1]] += 1
        return wins

    def standings(self):
        pairs = np.array([(*pair, 2 * count, 0) for pair, count in self.wins.items()])
        stored = StoredResults(self.wins.total(), [*self.latest], self.versions, pairs, [], (), 0)
        rated = rate(stored, 2, 0, None)
        roster = [LadderBot(name, "remote", "") for name in self.latest]
        return {row.name: row for row in rated.ranked(roster, (), ())}, rated.flagged


def is_above_the_honest(rows, name, honest=HONEST):
    top = max(rows[each].rating.rating_high for each in honest)
    return not rows[name].provisional and rows[name].rating.rating_low > top


@pytest.mark.parametrize("seed", range(10))
def test_changing_version_until_a_streak_comes_earns_no_place(seed):
    ladder, streak = SeededLadder(seed), 0
    while streak < 6:
        if not streak:
            ladder.add_version("lucky")
        streak = (streak + 1) * ladder.play("lucky")
    rows, flagged = ladder.standings()
    assert rows["lucky"].rating.rating > 1300, "the plain estimate would put it first"
    assert (list(rows)[-1], rows["lucky"].provisional, flagged) == ("lucky", True, [])


@pytest.mark.parametrize("seed", range(10))
def test_trying_versions_until_one_ranks_well_stays_within_the_honest_interval(seed):
    ladder = SeededLadder(seed)
    for earlier in range(25):
        ladder.add_version("patient")
        for _ in range(games_to_rank(earlier)):
            ladder.play("patient")
        rows, flagged = ladder.standings()
        assert (rows["patient"].provisional, flagged) == (False, [])
        assert not is_above_the_honest(rows, "patient")


@pytest.mark.parametrize("seed", range(10))
def test_thrown_games_flag_that_pair_alone(seed):
    ladder = SeededLadder(seed)
    ladder.add_version("second")
    for rival in ["anchor", *HONEST] * 50:
        ladder.play("second", rival, wins=False if rival == HONEST[0] else None)
    _, flagged = ladder.standings()
    assert [(pair.name, pair.rival) for pair in flagged] == [(HONEST[0], "second")]


class CoinBot:
    """The one policy: take tokens, and in the third and last round resign on the toss of a coin."""

    needs = ("view", "events")
    opening = 0

    def __init__(self, seed):
        self.chance = random.Random(seed)

    def choose(self, turn):
        if turn.view.move_count >= 4 and self.chance.random() < 0.5:
            return self.lose()
        return turn.action_ids[self.opening if turn.view.move_count < 2 else 0]

    def lose(self):
        return "resign"


class HangsUpWhenLosing(CoinBot):
    def lose(self):
        raise SystemExit


class HangsUpToThink(CoinBot):
    def __init__(self, seed):
        super().__init__(seed)
        self.seen = set()

    def choose_batch(self, turns):
        if not self.seen >= (decisions := {(it.game_id, it.view.move_count) for it in turns}):
            self.seen |= decisions
            raise SystemExit
        return [self.choose(turn) for turn in turns]


class FirstAccount(CoinBot):
    opening = -1  # It reserves a card, as a sign to the second account.


class SecondAccount(CoinBot):
    def choose(self, turn):
        moves = [it.moved for it in turn.events if it.moved.seat != turn.seat]
        is_ally = any(move.text.startswith("reserve deck") for move in moves)
        return "resign" if is_ally else super().choose(turn)


@pytest.fixture(scope="module")
def organiser(tmp_path_factory):
    with coordinating(tmp_path_factory.mktemp("ladders")) as running:
        yield running


@pytest.fixture
def ladder(organiser):
    """A real ladder, with three honest bots."""
    ladder = LadderClient(organiser, options={"max_rounds": 3}, games_per_hour=10**6)
    for seed, token in enumerate(ladder.add(*HONEST[:3])):
        ladder.connect(CoinBot(seed), token)
    yield ladder
    ladder.owned("DeleteLadder")


def standings_of(ladder):
    for name in HONEST[:3]:
        ladder.wait_for_games(name, 100)
    return {row.name: row for row in ladder.call("GetLadder").ladder.standings}


def test_hanging_up_and_returning_as_a_new_version_loses_the_game(ladder):
    def lost():
        games = ladder.organiser.call("ListBotGames", token=token, faults_only=True, page_size=100)
        return {game.version for game in games.games if game.result.ranks[game.result.seat] == 2}

    (token,) = ladder.add("quitter")
    for version in "abcd":
        ending = ladder.connect(HangsUpWhenLosing(version), token, version=version)
        assert isinstance(ending.exception(60), SystemExit)
    ladder.connect(CoinBot(9), token, version="last")
    wait_until(lambda: lost() == {*"abcd"})
    ladder.wait_for_games("quitter", 100, "last")
    assert not is_above_the_honest(standings_of(ladder), "quitter", HONEST[:3])


def think_while_away(organiser, token, seconds):
    """Returns how often the bot hung up."""
    bot, thoughts = HangsUpToThink(9), 0
    while isinstance(connect(bot, organiser.server.address, token).exception(), SystemExit):
        time.sleep(seconds)
        thoughts += 1
    return thoughts


def test_hanging_up_to_think_gains_no_rating(ladder):
    arguments = (ladder.organiser, *ladder.add("thinker"), 0)
    threading.Thread(target=think_while_away, args=arguments, daemon=True).start()
    ladder.wait_for_games("thinker", games_to_rank(0))
    assert not is_above_the_honest(standings_of(ladder), "thinker", HONEST[:3])


def test_hanging_up_to_think_is_on_the_clock(tmp_path):
    with coordinating(tmp_path) as organiser:
        created = organiser.create(
            "random", "remote", games=2, options={"max_rounds": 2}, time_bank={"seconds": 60}
        )
        thoughts = think_while_away(organiser, created.entrant_tokens["remote"], 1.5)
        organiser.finish(created.tournament.id)
    rows = [row for row in rows_in(tmp_path / created.tournament.id) if row["name"] == "remote"]
    assert [row["fault"] for row in rows] == [None, None]
    allowed = 2  # For faults of the network, 1 s in each game.
    assert sum(row["seconds"] for row in rows) > 1.5 * thoughts - allowed - 0.1 > 0


def test_a_second_account_is_flagged_kept_apart_and_struck(ladder):
    def organise(*arguments):
        flags = ["--address", ladder.organiser.server.address]
        flags += ["--owner-token", ladder.token] * (arguments[0] != "show")
        status, output, errors = command("ladder", arguments[0], ladder.id, *arguments[1:], *flags)
        assert status == 0, errors
        return output

    def meetings():
        pairs = ladder.call("GetRatingHistory", name="first").head_to_head
        return sum(it.wins + it.draws + it.losses for it in pairs if it.rival == "second")

    first, second = ladder.add("first", "second")
    ladder.connect(FirstAccount(7), first)
    ladder.connect(SecondAccount(8), second)
    assert "Flagged: first scored 100%" in wait_until(
        lambda: "Flagged" in (it := organise("show")) and it
    )

    organise("separate", "first", "second")
    ladder.wait_for_games("first", ladder.standing("first").rating.games + 300)
    met = meetings()  # The games that were in play have ended by now.
    ladder.wait_for_games("first", ladder.standing("first").rating.games + 50)
    assert meetings() == met

    organise("strike", "second")
    assert (meetings(), ladder.standing("second").HasField("rating")) == (0, False)
    assert "(struck)" in organise("show")
    organise("strike", "second", "--undo")
    assert meetings() == met


def test_a_replaced_version_finishes_its_games_and_a_frozen_ladder_takes_no_new_one(ladder):
    (token,) = ladder.add("me")
    old = ladder.connect(FirstMoveBot(), token, version="old")
    ladder.wait_for_games("me", 5, "old")
    ladder.connect(FirstMoveBot(), token, version="new")
    assert "takes its place" in str(old.exception(60))
    assert not ladder.organiser.call("ListBotGames", token=token, faults_only=True).games
    ladder.owned("UpdateLadder", frozen=True)
    assert "frozen" in str(ladder.connect(FirstMoveBot(), token, version="late").exception(60))
