"""Plays the sessions that become a release's compatibility fixtures."""

import time
import uuid
from itertools import cycle

from google.protobuf.json_format import MessageToDict

import croupier
from croupier.client import Clock
from croupier.v1 import session_service_pb2 as pb
from tests.compatibility.sessions import play_on


def played(game, moves):
    for number in range(moves):
        seat = game.to_move[0]
        game.play(seat, game.bot_move(seat, "random", seed=number))
    return game


def move(seat):
    seat.play(seat.legal_moves()[0])


class FixturePlayer:
    """Plays the fixture sessions. It leaves no clock running, except one that is meant to run
    out."""

    def __init__(self, client, stub, sessions):
        self.client, self.stub, self.sessions = client, stub, sessions

    def create(self, name, game, players, people, **terms):
        session = self.client.create_session(game, players, **terms)
        seats = [self.client.join(session.id, name=f"Siège {n}") for n in range(people)]
        self.note(name, session.id, session.owner_token, seats)
        return session, seats

    def note(self, name, session_id, owner_token, seats):
        tokens = [seat.token for seat in seats]
        self.sessions[name] = {"id": session_id, "owner_token": owner_token, "tokens": tokens}

    def lobby(self):
        terms = {"start": "by_owner", "private": True, "clock": Clock(bank=3600, increment=5)}
        session, seats = self.create("lobby", "seven-wonders", 4, 3, **terms)
        seats.pop().leave()
        self.client.free_seat(session.id, session.owner_token, 3, "random")
        token = self.client.reissue_token(session.id, session.owner_token, 1)
        self.note("lobby", session.id, session.owner_token, seats[:1])
        self.sessions["lobby"]["tokens"].append(token)

    def playing(self):
        session, seats = self.create("splendor-playing", "splendor", 2, 2, seed=7, target=10)
        request = pb.MakeMoveRequest(
            session_id=session.id,
            token=seats[0].token,
            text="reserve deck 1",
            request_id=uuid.uuid4().hex,
        )
        sequence = self.stub.MakeMove(request).update.sequence
        self.sessions["splendor-playing"]["repeat"] = [MessageToDict(request), sequence]
        seats[1].play("take WUG")

        session, seats = self.create("wonders-playing", "seven-wonders", 3, 3, start="by_owner")
        self.client.start(session.id, session.owner_token)
        for seat in [*seats, *seats, *seats[:2]]:
            seat.play(seat.hint().move)
        seats[1].withdraw()

    def finished(self):
        _, seats = self.create("splendor-finished", "splendor", 3, 2, bots={2: "heuristic"})
        play_on(seats)
        session, seats = self.create("wonders-finished", "seven-wonders", 3, 3)
        play_on(seats)
        self.note("rematch", seats[0].rematch().id, session.owner_token, seats)

        _, seats = self.create("timed-out", "splendor", 2, 2, clock=Clock(per_move=0.1))
        next(update for update in seats[0].watch(after=0) if update.view.move_count >= 2)
        seats[1].resign()
        clock = Clock(bank=0.1, forfeit=True)
        _, seats = self.create("forfeited", "splendor", 2, 2, clock=clock, hints=False)
        list(seats[0].watch())

    def starts(self):
        """Sessions of the newer editions, and from a position or a record."""
        game = played(croupier.new_game("splendor", 2, seed=3, edition=2024), 20)
        _, seats = self.create("from-position", "", 0, 2, position=game.position())
        move(seats[0])
        _, seats = self.create("from-record", "", 0, 2, record=game, move_count=10)
        move(seats[0])
        seats[1].resign()
        game = played(croupier.new_game("seven-wonders", 3, seed=3, edition=2020), 45)
        _, seats = self.create("wonders-from-position", "", 0, 3, position=game.position())
        play_on(seats)
        _, seats = self.create("wonders-2020", "seven-wonders", 3, 3, edition=2020)
        for seat in [*seats, seats[2]]:
            move(seat)

    def takebacks(self):
        for name in ("shuffled", "shuffled-finished"):
            _, (north, south) = self.create(name, "splendor", 2, 2, players_may=["take_back"])
            north.play("reserve deck 1")
            assert south.answer(north.propose("take_back").offer).cards_exposed
            north.play("reserve deck 1")
            south.play("reserve deck 2")
        north.resign()

        # The rival sees a card that was reserved from a deck only when it is bought.
        deal = {"decks": [[11, 12, 13, 14, 3], [], []], "nobles": [5, 6, 1]}
        for name in ("blind-purchase", "blind-purchase-finished"):
            terms = {"deal": deal, "players_may": ["take_back"]}
            _, (north, south) = self.create(name, "splendor", 2, 2, **terms)
            for seat, text in zip(
                cycle([north, south]), ["reserve deck 1", "take WUG", "take UGR", "take WRK"]
            ):
                seat.play(text)
            north.play("buy 3")
            south.answer(north.propose("take_back").offer)
            north.play("reserve deck 1")
            south.play("reserve deck 2")
        play_on([north, south])

    def manners(self):
        every = ["abort", "pause", "add_time", "take_back"]
        terms = {"owner_may": every, "players_may": every}
        _, (north, south) = self.create("offered", "splendor", 2, 2, **terms)
        north.play("take WUG")
        south.answer(north.propose("abort").offer, agree=False)
        south.answer(north.propose("pause").offer)
        north.answer(south.propose("resume").offer)
        north.propose("take_back")

        _, (north, south) = self.create("aborted", "splendor", 2, 2, **terms)
        north.play("take WUG")
        north.answer(south.propose("abort").offer)

        terms["clock"] = Clock(bank=3600, increment=5, forfeit=True)
        session, (north, south) = self.create("paused", "splendor", 2, 2, **terms)
        for _ in range(2):
            north.play("take WUG")
            south.answer(north.propose("take_back").offer)
        north.play("take WUG")
        self.client.grant(session.id, "add_time", session.owner_token, seat=1, seconds=60)
        north.answer(south.propose("pause").offer)

        session, seats = self.create("wonders-paused", "seven-wonders", 3, 3, **terms)
        for seat in seats:
            move(seat)
        self.client.grant(session.id, "take_back", session.owner_token, seat=0)
        for seat in seats[:2]:
            move(seat)
        seats[0].withdraw()
        self.client.grant(session.id, "pause", session.owner_token)

    def time_outs(self):
        clock = Clock(per_move=0.1, forfeit=True)
        session, _ = self.create("all-timed-out", "seven-wonders", 3, 3, clock=clock)
        list(self.client.watch(session.id))

        terms = {"clock": Clock(bank=1, forfeit=True), "owner_may": ["add_time"]}
        session, seats = self.create("withdrew-late", "seven-wonders", 3, 3, **terms)
        move(seats[0])
        for seat in (1, 2):
            self.client.grant(session.id, "add_time", session.owner_token, seat=seat, seconds=60)
        time.sleep(1.2)  # Longer than the bank of the seat that has chosen.
        seats[0].withdraw()
        next(update for update in seats[1].watch() if 0 in update.view.conceded)
        seats[1].resign()

    def seated(self, name, game, players, **terms):
        """A private session of a site's users, whose tokens the site was given."""
        session = self.client.create_session(game, players, private=True, hints=True, **terms)
        seats = [self.client.resume(session.id, token) for token in session.seat_tokens.values()]
        self.note(name, session.id, session.owner_token, seats)
        return session, seats

    def site(self):
        users, spring = {0: "u1", 1: "ü2"}, {"league": "spring", "round": "1"}
        terms = {"player_ids": users, "names": {0: "Nörd"}, "labels": spring}
        session, seats = self.seated("site-playing", "splendor", 2, **terms)
        seats[0].play("take WUG")
        self.client.seat_token(session.id, "ü2")
        _, seats = self.seated("site-finished", "splendor", 2, **terms)
        seats[0].play("take WUG")
        seats[1].resign()
        terms = {"player_ids": {0: "u1"}, "reserved_for": {1: "u3"}, "bots": {2: "random"}}
        self.seated("site-invitation", "seven-wonders", 3, labels={"league": "autumn"}, **terms)
        self.client.delete_session(self.client.create_session("splendor", 2, labels=spring).id)

    def rival_site(self):
        self.seated("rival-site", "splendor", 2, player_ids={0: "u1", 1: "u4"})

    def create_key(self):
        self.create("create-key", "splendor", 2, 2, private=True)

    def overdue(self):
        clock = Clock(per_move=2, forfeit=True)
        session = self.client.create_session("splendor", 2, clock=clock)
        for _ in range(2):
            self.client.join(session.id)
        return session.id
