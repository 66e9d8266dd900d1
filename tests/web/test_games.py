"""Whole games in Chromium, between two browser contexts and a bot."""

import random
import sqlite3
from collections.abc import Mapping
from contextlib import closing

import pytest
from google.protobuf.message import Message
from playwright.sync_api import expect

from croupier.client import Client
from croupier.v1 import seven_wonders_pb2 as wonders
from croupier.v1 import splendor_pb2 as splendor
from croupier.v1.game_pb2 import View
from croupier.v1.session_pb2 import Event
from tests.servers import wait_until
from tests.web.tools import LastingServer

MARKUP = "<img src=x onerror=console.error(1)>"

# A game, and values for the controls of its form.
TABLES = {
    "splendor": ("splendor", {"option.target": 8}),
    "seven-wonders": ("seven-wonders", {}),
}


def play(players, chance, until):
    """Clicks for each player in turn. Gives the moves that were clicked, by seat."""
    made = [[] for _ in players]

    def step():
        if until(made):
            return True
        for moves, player in zip(made, players, strict=True):
            moves += filter(None, [player.click_on_board(chance)])
        return False

    wait_until(step, 150)
    return made


def is_over(player):
    return player.page.locator("[data-result]").is_visible()


def parts_of(message):
    """The message, and every message inside it."""
    yield message
    for field, value in message.ListFields():
        parts = value if field.is_repeated else [value]
        for part in parts.values() if isinstance(parts, Mapping) else parts:
            if isinstance(part, Message):
                yield from parts_of(part)


def secrets_of_others(seat, response):
    """Yields each field of a response that could hold another seat's secret. All must be blank."""
    for part in parts_of(response):
        match part:
            case View():
                assert not part.HasField("seat") or part.seat == seat
                for other, player in enumerate(part.splendor.players):
                    blind = [each.card for each in player.reserved if each.blind and other != seat]
                    yield from (card.id or card.bonus or card.cost.ByteSize() for card in blind)
            case splendor.SplendorEvent.Reserved() if part.seat != seat:
                yield from [] if part.HasField("place") else [part.card.id]
            case Event.Moved() if part.seat != seat and not part.move.HasField("splendor"):
                if part.move.seven_wonders.WhichOneof("kind") in (None, "stage", "discard"):
                    yield part.text
            case wonders.SevenWondersEvent.Revealed() if part.seat != seat:
                yield part.move.discard or part.move.stage.card
            case wonders.SevenWondersView.Turn():
                for other, fate in enumerate(part.fates):
                    if other != seat and fate != wonders.CARD_FATE_BUILT:
                        yield part.cards[other]
            case wonders.SevenWondersView.Look() if part.seat != seat:
                yield len(part.pile)


def test_the_search_for_secrets_reads_on_past_a_tie_break():
    """A browser's game ends in a tie only now and then, and the tie's cause holds a map."""
    view = View(seat=0)
    view.result.precedences.add().cause.parameters["above"] = "1"
    view.splendor.players.add()
    view.splendor.players.add().reserved.add(blind=True).card.id = 17
    assert list(secrets_of_others(0, view)) == [17]
    assert view.result.precedences[0].cause in parts_of(view)


def assert_kept_secrets(seat, player, rival, client, session_id):
    traffic = b"".join(body for _, body in player.bodies)
    token = player.tokens()["seat"]
    assert token.encode() in traffic
    assert [each for each in rival.tokens().values() if each.encode() in traffic] == []

    responses = list(player.responses())
    assert {"MoveResult", "FollowUpdate"} <= {type(each).__name__ for each in responses}
    secrets = [secret for each in responses for secret in secrets_of_others(seat, each)]
    assert secrets
    assert not any(secrets)

    own = {each.sequence: each.view for each in client.resume(session_id, token).watch(after=0)}
    updates = [each.update for each in responses if hasattr(each, "update")]
    hands = [each for each in updates if each.view.seven_wonders.hand]
    for update in hands:
        assert update.view.seven_wonders.hand == own[update.sequence].seven_wonders.hand


@pytest.mark.timeout(360)
@pytest.mark.parametrize(("game", "fields"), TABLES.values(), ids=TABLES)
def test_two_browsers_and_a_bot_play_through_a_reload_and_a_restart(visit, tmp_path, game, fields):
    chance = random.Random(1)
    with LastingServer(tmp_path) as server:
        host = visit(server.http, recorded=True)
        link = host.create(game, ["me", "friend", "heuristic"], MARKUP, fields)
        guest = visit(link, recorded=True)
        guest.join("south")
        guest.sees("[data-move-count]")
        players, session_id = [host, guest], link.rpartition("/")[2]
        # Random clicks might leave a Splendor seat with no secret to keep.
        prepared = ["reserve deck 1"] * (game == "splendor")
        with Client(server.running.address) as client:
            for move in prepared:
                for player in players:
                    client.resume(session_id, player.tokens()["seat"]).play(move)
        for player in players * len(prepared):
            player.page.wait_for_selector("[data-move-count='3']")

        stages = [play(players, chance, lambda made: min(map(len, made)) >= 2)]
        with Client(server.running.address) as client:
            seats = [client.resume(session_id, player.tokens()["seat"]) for player in players]
            opening = [len(prepared) + len(moves) for moves in stages[0]]
            wait_until(lambda: [seat.view().decision for seat in seats] == opening)
        guest.page.reload()
        stages.append(play(players, chance, lambda made: min(map(len, made)) >= 2))

        host.server_is_down = guest.server_is_down = True
        with server.killed():
            for player in players:
                player.sees("[data-disconnected]")
        for player in players:
            expect(player.page.locator("[data-disconnected]")).to_have_count(0)
        stages.append(play(players, chance, lambda made: min(map(len, made)) >= 2))
        host.server_is_down = guest.server_is_down = False
        stages.append(play(players, chance, lambda _: all(map(is_over, players))))

        with Client(server.running.address) as client:
            result = client.get_session(session_id).result
            for seat, (player, rival) in enumerate([players, players[::-1]]):
                clicked = [move for stage in stages for move in stage[seat]]
                stored = [
                    event.moved.text
                    for update in client.resume(session_id, player.tokens()["seat"]).watch(after=0)
                    for event in update.events
                    if event.HasField("moved") and event.moved.seat == seat
                ]
                assert stored == prepared + clicked
                row = player.page.locator("[data-result] tr", has_text=MARKUP)
                expect(row.locator("td").last).to_have_text(str(result.scores[0]))
                assert player.page.locator("main img:not(.brand > img)").count() == 0
                assert_kept_secrets(seat, player, rival, client, session_id)
        # Both pages still watch for a rematch, so stopping the server logs errors in them.
        host.server_is_down = guest.server_is_down = True


def test_the_table_goes_back_when_the_store_has_lost_moves(visit, tmp_path):
    with LastingServer(tmp_path) as server:
        host = visit(server.http)
        session_id = host.create("splendor", ["me", "heuristic"]).rpartition("/")[2]
        host.sees("[data-move-count='0']")
        with Client(server.running.address) as client:
            seat = client.resume(session_id, host.tokens()["seat"])
            with closing(sqlite3.connect(tmp_path / "db")) as db:
                db.execute("VACUUM INTO ?", [f"{tmp_path}/backup"])
            seat.play("take WUG")
        host.sees("[data-move-count='2']")
        host.server_is_down = True
        with server.killed():
            for file in tmp_path.glob("db*"):
                file.unlink()
            (tmp_path / "backup").rename(tmp_path / "db")
        host.sees("[data-move-count='0']")
        chance = random.Random(1)
        wait_until(lambda: host.click_on_board(chance))
        host.sees("[data-move-count]:not([data-move-count='0'])")
