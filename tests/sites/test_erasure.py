"""Exporting and erasing one player."""

import asyncio
import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from google.protobuf.json_format import MessageToJson

from croupier._store import sql
from croupier.client import Client
from croupier.v1.session_pb2 import SESSION_STATUS_LOBBY
from tests.faults.replicas import running
from tests.servers import CROUPIER, Server, wait_until
from tests.service.refusals import refused
from tests.sites.keys import FLAGS, KEY
from tests.sites.playing import game_of, seat_of
from tests.store.samples import opened

# JSON and SQL would each escape some of these characters, but not the word that is searched for.
ID, RIVAL = 'erased-id "\\% کاربر', "rival-id"
NAMES = [f"erased-name {number}" for number in range(8)]


def history(site):
    """Gives the player a part in every way. Returns the sessions by what became of them."""
    both = {"player_ids": {0: ID, 1: RIVAL}}
    site.create_queue("rated", "splendor", 2)
    site.create_queue("lonely", "splendor", 4)
    site.seek("rated", ID, NAMES[0])
    site.seek("rated", RIVAL, "Rival")
    loser = seat_of(site, rated := game_of(site, ID), ID)
    loser.resign()
    site.seek("lonely", ID, NAMES[1])

    playing = site.create_session("splendor", 2, **both, names={0: NAMES[2]})
    seat_of(site, playing, ID).play("take WUG")
    left = site.create_session("splendor", 3, player_ids={0: RIVAL}, reserved_for={1: ID})
    site.join(left.id, token=left.seat_tokens[1], name=NAMES[3]).leave()
    site.join(left.id, player_id=ID, name=NAMES[4]).leave()
    site.join(left.id, player_id="third", name="Third")
    replaced = site.create_session("seven-wonders", 3, **both, names={0: NAMES[5]})
    site.free_seat(replaced.id, "", 0, "random")
    site.delete_session(site.create_session("splendor", 2, **both, names={0: NAMES[6]}).id)
    sessions = {"rated": rated, "playing": playing, "left": left, "replaced": replaced}
    return {name: each.id for name, each in sessions.items()} | {"rematch": loser.rematch().id}


def everything_shown(site, ids):
    parts = [*site.feed(wait=False), *site.list_sessions(own=True), *site.leaderboard("rated")]
    parts += map(site.get_session, ids.values())
    parts += site.watch(ids["rated"], after=0)
    return "".join(map(MessageToJson, parts)) + site.record(ids["rated"], with_notes=True).dumps()


def test_an_erased_player_is_on_no_replica_and_in_no_backup_and_rivals_keep_their_games(
    store_url, tmp_path
):
    def backup(name):
        command = [*CROUPIER, "backup", "--store", store_url, "--out", tmp_path / name]
        subprocess.run(command, check=True, capture_output=True)
        return (tmp_path / name).read_bytes()

    with running(2, store_url, flags=FLAGS) as replicas:
        site, other = (Client(each.address, api_key=KEY) for each in replicas)
        ids = history(site)
        token = site.seat_token(ids["playing"], ID)
        assert "erased-name" in everything_shown(other, ids)  # The other replica has them cached.
        before, cursors = backup("before.db"), [change.cursor for change in site.feed(wait=False)]
        assert all(name.encode() in before for name in NAMES[:7])
        moves, rating = site.record(ids["rated"]).dumps(), site.rating("rated", RIVAL)

        site.erase_player(ID)

        rival = other.resume(ids["playing"], other.seat_token(ids["playing"], RIVAL))
        rival.play("take WUG")
        wait_until(lambda: rival.view().move_count == 3)  # A bot plays on.
        assert b"erased-" not in backup("after.db")
        for client in (site, other):
            assert "erased-" not in everything_shown(client, ids)
            assert list(client.list_sessions(player_id=ID)) == []
            assert {each.id for each in client.list_sessions(player_id=RIVAL)} == {*ids.values()}
            assert client.record(ids["rated"]).dumps() == moves
            assert list(client.leaderboard("rated")) == [rating]
            assert client.get_session(ids["left"]).seats[1].name == "Third"
            with refused("TOKEN_WRONG"):
                client.resume(ids["playing"], token)
        assert [change.cursor for change in site.feed(wait=False)][: len(cursors)] == cursors
        assert [each.waiting for each in site.list_queues()] == [0, 0]
        rematch = site.get_session(ids["rematch"])
        assert (rematch.status, sum(seat.taken for seat in rematch.seats)) == (
            SESSION_STATUS_LOBBY,
            1,
        )
        export = site.export_player(ID)
        assert [field.name for field, _ in export.ListFields()] == ["player_id"]
        site.erase_player(ID)
        site.close()
        other.close()

    with (
        Server("--store", store_url, *FLAGS) as server,
        Client(server.address, api_key=KEY) as site,
    ):
        assert "erased-" not in everything_shown(site, ids)
    if store_url.startswith("sqlite"):
        assert b"erased-" not in Path(store_url.removeprefix("sqlite:///")).read_bytes()


def test_an_export_has_all_of_the_player_and_no_rivals_id_or_hidden_card(site):
    ids = history(site)
    export = site.export_player(ID)
    text = MessageToJson(export)
    assert all(name in text for name in NAMES[:7])
    assert RIVAL not in text
    played = {each.session.id: each for each in export.sessions}
    assert {name: list(played[each].names) for name, each in ids.items()} == {
        "rated": NAMES[:1],
        "rematch": NAMES[:1],
        "playing": NAMES[2:3],
        "left": NAMES[3:5],
        "replaced": NAMES[5:6],
    }
    assert [each for each in played if played[each].record] == [ids["rated"]]
    assert NAMES[0] in json.dumps(json.loads(played[ids["rated"]].record))
    assert list(export.ratings) == [site.rating("rated", ID)]
    assert [(each.queue, each.waiting) for each in export.seeks] == [
        ("lonely", True),
        ("rated", False),
    ]
    naming = [
        each.cursor for each in site.feed(wait=False) if ID in each.session.player_ids.values()
    ]
    assert [each.cursor for each in export.changes] == naming


def test_erasure_touches_no_other_site_and_no_similar_id(site, rival, users):
    short = users[0]
    ids = {0: short, 1: f"{short}x"}
    own, theirs = (
        each.create_session("splendor", 2, player_ids=ids, names={0: "A", 1: "B"})
        for each in (site, rival)
    )
    site.erase_player(short)
    assert rival.get_session(theirs.id) == theirs.info
    kept = site.get_session(own.id)
    assert (dict(kept.player_ids), [seat.name for seat in kept.seats]) == ({1: ids[1]}, ["", "B"])


def test_erasing_one_player_gives_no_hints_to_the_game_and_a_rematch_an_open_seat(tmp_path):
    flags = ["--store", f"sqlite:///{tmp_path}/games.db", *FLAGS]
    with Server(*flags) as server, Client(server.address, api_key=KEY) as site:
        running_game, over = (
            site.create_session("splendor", 2, player_ids={0: ID}) for _ in range(2)
        )
        (stranger := site.join(over.id)).resign()
        site.erase_player(ID)
        again = site.get_session(stranger.rematch().id)
        assert [seat.taken for seat in again.seats] == [True, False]
    with Server(*flags) as server, Client(server.address, api_key=KEY) as site:
        assert site.get_session(running_game.id).hints_disabled


def test_a_damaged_session_is_named_and_the_rest_is_erased(tmp_path):
    flags = ["--store", f"sqlite:///{tmp_path}/games.db", *FLAGS]
    with Server(*flags) as server, Client(server.address, api_key=KEY) as site:
        damaged, sound = (site.create_session("splendor", 2, player_ids={0: ID}) for _ in range(2))
        seat_of(site, damaged, ID).play("take WUG")
    with closing(sqlite3.connect(tmp_path / "games.db")) as db, db:
        db.execute("UPDATE entries SET detail = 'nonsense' WHERE kind = 'move'")
    with Server(*flags) as server, Client(server.address, api_key=KEY) as site:
        with refused("SESSION_DAMAGED", damaged.id):
            site.erase_player(ID)
        assert not site.get_session(sound.id).player_ids
        site.delete_session(damaged.id)
        site.erase_player(ID)


def test_the_migration_marks_the_sessions_that_a_player_had_left(store_url):
    with (
        Server("--store", store_url, *FLAGS) as server,
        Client(server.address, api_key=KEY) as site,
    ):
        for leaves in (True, False):
            made = site.create_session("splendor", 3, reserved_for={0: ID, 1: RIVAL})
            if leaves:
                seat_of(site, made, ID).leave()

    async def check():
        async with opened(store_url) as store:
            everything = "SELECT * FROM tags ORDER BY position, tag"
            wanted = await store.select(everything)
            await store._write("DELETE FROM tags WHERE tag LIKE 'former players%'")
            assert len(await store.select(everything)) == len(wanted) - 1
            await store._write(sql.site_tables(store.SESSION_KEY, "", "")[-1])
            assert await store.select(everything) == wanted

    asyncio.run(check())
