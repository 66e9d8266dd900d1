"""A ladder's files: a full disk, copies, old games and backups."""

import resource
import shutil
import sqlite3
from contextlib import ExitStack, closing

import pyarrow.parquet as pq

import croupier
from croupier.client import ServiceError
from tests.ladders.organising import LadderClient
from tests.servers import Server, needs, reserve_port, wait_until
from tests.tournaments.organiser import FirstMoveBot, coordinating
from tests.tournaments.running import command, refusal_of


def listed(organiser):
    try:
        return {each.id: each for each in organiser.call("ListLadders").ladders}
    except ServiceError:
        return {}


@needs("prlimit")
def test_a_ladder_that_restarts_on_a_full_disk_pauses_and_keeps_its_bots(tmp_path):
    with ExitStack() as stack:
        flags = ["--port", reserve_port(stack)]
        first = stack.enter_context(coordinating(tmp_path, *flags))
        ladder = LadderClient(first)
        ending = ladder.connect(FirstMoveBot(), *ladder.add("me"), retry_seconds=600)
        games = ladder.wait_for_games("me", 5).rating.games
        first.server.stop()
        # The server's log fits under this limit, and the ladder's write-ahead index does not.
        full = ["prlimit", "--fsize=20000:unlimited"]
        second = stack.enter_context(Server("--tournaments", tmp_path, *flags, under=full))
        assert "disk I/O error" in wait_until(lambda: listed(first))[ladder.id].problem
        wait_until(lambda: second.metric("croupier_rpcs_total", method="Play"))
        resource.prlimit(second.process.pid, resource.RLIMIT_FSIZE, [resource.RLIM_INFINITY] * 2)
        wait_until(lambda: listed(first)[ladder.id].games > games + 100)
        assert not ending.done()
        ladder.owned("DeleteLadder")


def test_a_copy_beside_a_ladder_is_ignored_and_never_deleted(tmp_path):
    with ExitStack() as stack:
        flags = [tmp_path, "--port", reserve_port(stack)]
        first = stack.enter_context(coordinating(*flags))
        ladder = LadderClient(first)
        (token,) = ladder.add("me")
        first.server.stop()
        original = tmp_path / f"ladders/{ladder.id}.db"
        copies = [shutil.copy(original, original.with_stem(name)) for name in ("a", "z-backup")]
        kept = original.read_bytes()
        stack.enter_context(coordinating(*flags))
        assert list(wait_until(lambda: listed(first))) == [ladder.id]
        ladder.connect(FirstMoveBot(), token)
        ladder.wait_for_games("me", 5)
        backup = [tmp_path / "backup", "--store", "memory", "--tournaments"]
        command("backup", "--out", *backup, tmp_path)
        ladder.owned("DeleteLadder")
    assert command("restore", "--from", *backup, tmp_path, "--replace")[0] == 0
    assert original.exists()
    assert [copy.read_bytes() for copy in copies] == [kept, kept]


def test_a_file_that_is_no_ladder_gets_one_message(tmp_path):
    (tmp_path / "torn.db").write_text("not a database")
    assert "torn.db is damaged" in refusal_of("rate", tmp_path / "torn.db")


def test_old_games_move_to_parquet_and_are_still_read_exported_and_backed_up(tmp_path):
    results, restored, count = tmp_path / "results", tmp_path / "restored", 31_000
    with coordinating(results) as organiser:
        ladder = LadderClient(organiser)
        ladder.owned("AddLadderBots", entrants=[{"bot": "random"}])
        wait_until(lambda: ladder.standing("random").rating.games)
        ladder.owned("UpdateLadder", frozen=True)
    file = results / f"ladders/{ladder.id}.db"
    first_game = command("replay", file, "--game", 0)
    with closing(sqlite3.connect(file)) as db, db:  # Copies of game 0 stand in for a long history.
        columns = "seat, name, version, points, rank, fault, fault_detail, seconds, seed, moves, 0"
        copy = f"INSERT OR IGNORE INTO seats SELECT ?, {columns} FROM seats WHERE game = 0"
        db.executemany(copy, ([game] for game in range(count)))
        db.execute("UPDATE ladder SET games = ?", [count])

    with coordinating(results), closing(sqlite3.connect(file)) as db:
        wait_until(lambda: db.execute("SELECT min(game) FROM seats").fetchall() == [(10_000,)])
        backup = [tmp_path / "backup", "--store", "memory", "--tournaments"]
        assert command("backup", "--out", *backup, results)[0] == 0
    assert command("restore", "--from", *backup, restored)[0] == 0
    assert command("replay", restored / f"ladders/{ladder.id}.db", "--game", 0) == first_game

    with coordinating(restored) as ladder.organiser:
        page = ladder.call("ListLadderGames", name="random", page_token="10002", page_size=4)
        assert [each.game for each in page.games] == [10_001, 10_000, 9999, 9998]
        assert croupier.loads(ladder.call("GetLadderGame", game=9998).record).is_over
        flags = ["--address", ladder.organiser.server.address, "--owner-token", ladder.token]
        assert command("ladder", "export", ladder.id, "--out", tmp_path / "out", *flags)[0] == 0
        ladder.owned("DeleteLadder")
    assert pq.read_table(tmp_path / "out/games.parquet")["game"].to_pylist()[::2] == [*range(count)]
    assert not list((restored / "ladders").iterdir())
