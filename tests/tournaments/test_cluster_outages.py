"""A coordinator's competitions go on when its Dask scheduler comes late, or restarts."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager

from croupier.v1.tournament_pb2 import TOURNAMENT_STATUS_RUNNING, TournamentReport
from tests.servers import reserve_port, wait_until
from tests.tournaments.organiser import coordinating
from tests.tournaments.running import command, report_of

HELD_UP = "croupier_held_up_competitions"
BOTS = ["mcts:iterations=50", "heuristic"]


@contextmanager
def dask(folder, *arguments):
    local = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    line = [sys.executable, "-m", "dask", *arguments, *local]
    env = os.environ | {"TMPDIR": str(folder)}
    with subprocess.Popen(line, env=env) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_tournament_waits_for_the_scheduler_and_plays_the_same_games(tmp_path):
    with ExitStack() as stack:
        port = reserve_port(stack)
        address = f"tcp://127.0.0.1:{port}"
        scheduler = ["scheduler", f"--port={port}"]
        worker = ["worker", address, "--no-nanny", "--nthreads=1"]
        organiser = stack.enter_context(coordinating(tmp_path / "results", "--cluster", address))
        server, created = organiser.server, organiser.create(*BOTS, games=600, seed="1").tournament

        def games_once_held_up():
            wait_until(lambda: server.metric(HELD_UP) == 1)
            tournament = organiser.get(created.id)
            assert tournament.status == TOURNAMENT_STATUS_RUNNING
            return tournament.report.games

        assert games_once_held_up() == 0
        with dask(tmp_path, *scheduler), dask(tmp_path, *worker) as playing:
            wait_until(lambda: server.metric("croupier_tournament_games_total"))
            playing.send_signal(signal.SIGSTOP)
            wait_until(lambda: server.metric(HELD_UP) == 0)
        assert games_once_held_up() < 600
        with dask(tmp_path, *scheduler), dask(tmp_path, *worker):
            report = organiser.finish(created.id).report
        wait_until(lambda: server.metric(HELD_UP) == 0)
        assert f"the tournament waits: cannot reach a Dask scheduler at {address}" in server.log()
    flags = ["--game=splendor", "--games=600", "--seed=1", *(f"--bot={bot}" for bot in BOTS)]
    assert report == TournamentReport(**report_of(*flags))


def test_the_command_does_not_wait_for_a_scheduler_that_it_never_reached():
    flags = ["--game=splendor", "--bot=random", "--bot=heuristic"]
    status, _, errors = command("tournament", *flags, "--cluster=nonsense://127.0.0.1:1")
    assert (status, "cannot reach a Dask scheduler at nonsense" in errors) == (1, True)
