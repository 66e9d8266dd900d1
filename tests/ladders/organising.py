"""Creates a ladder on a real server, and makes its owner's calls."""

import itertools

from tests.servers import wait_until
from tests.tournaments.organiser import CREATE_KEY, connect

BRIEF = {"game": "splendor", "options": {"max_rounds": 2}, "move_timeout": {"seconds": 100}}
NUMBERS = itertools.count()


class LadderClient:
    def __init__(self, organiser, **plan):
        self.organiser, self.id = organiser, f"ladder-{next(NUMBERS)}"
        self.token = self.call("CreateLadder", key=CREATE_KEY, plan=BRIEF | plan).owner_token

    def call(self, method, **fields):
        return self.organiser.call(method, ladder_id=self.id, **fields)

    def owned(self, method, **fields):
        return self.call(method, owner_token=self.token, **fields)

    def add(self, *names, **fields):
        entrants = [{"name": name} for name in names]
        tokens = self.owned("AddLadderBots", entrants=entrants, **fields).entrant_tokens
        return [tokens[name] for name in names]

    def connect(self, bot, token, **options):
        return connect(bot, self.organiser.server.address, token, **options)

    def standing(self, name):
        return {each.name: each for each in self.call("GetLadder").ladder.standings}[name]

    def wait_for_games(self, name, count, version="1"):
        def rating():
            return self.standing(name).rating

        wait_until(lambda: rating().version == version and rating().games >= count)
        return self.standing(name)
