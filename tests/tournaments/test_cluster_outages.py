"""A coordinator's competitions go on when its Dask scheduler comes late, or restarts."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager, suppress

import distributed
import grpc
import psutil
import pytest

from croupier._competitions.cluster import DaskCluster
from croupier.v1.tournament_pb2 import TOURNAMENT_STATUS_RUNNING, TournamentReport
from tests.ladders.organising import LadderClient
from tests.servers import CROUPIER, Server, reserve_port, wait_until
from tests.tournaments.organiser import Organiser, coordinating
from tests.tournaments.running import command, report_of

HELD_UP = "croupier_held_up_competitions"
BOTS = ["mcts:iterations=50", "heuristic"]


@contextmanager
def dask(folder, *arguments, **options):
    local = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    line = [sys.executable, "-m", "dask", *arguments, *local]
    env = os.environ | {"TMPDIR": str(folder)}
    with subprocess.Popen(line, env=env, **options) as process:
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


def test_a_ladder_plays_on_after_its_scheduler_has_restarted(tmp_path):
    with ExitStack() as stack:
        port = reserve_port(stack)
        address, scheduler = f"tcp://127.0.0.1:{port}", ["scheduler", f"--port={port}"]
        with dask(tmp_path, *scheduler):
            server = stack.enter_context(
                Server("--tournaments", tmp_path / "results", "--cluster", address)
            )
            ladder = LadderClient(
                Organiser(server, stack.enter_context(grpc.insecure_channel(server.address)))
            )
            ladder.owned("AddLadderBots", entrants=[{"bot": "random"}])
            with distributed.Client(address, timeout=60, set_as_default=False) as client:
                # With no worker, the ladder's games wait at this scheduler, and are lost with it.
                wait_until(
                    lambda: client.run_on_scheduler(
                        lambda dask_scheduler: len(dask_scheduler.tasks)
                    )
                )
        with dask(tmp_path, *scheduler), dask(tmp_path, "worker", address, "--no-nanny"):
            before = ladder.call("GetLadder").ladder.games
            wait_until(lambda: ladder.call("GetLadder").ladder.games > before + 100)
            wait_until(lambda: server.metric(HELD_UP) == 0)


def test_a_worker_that_loses_its_scheduler_ends_its_bots_without_a_traceback(tmp_path):
    (tmp_path / "first.py").write_text(
        "class First:\n  def choose(self, t): return t.action_ids[0]"
    )
    with ExitStack() as stack:
        address = f"tcp://127.0.0.1:{(port := reserve_port(stack))}"
        log = stack.enter_context((tmp_path / "log").open("w"))
        worker = stack.enter_context(dask(tmp_path, "worker", address, "--no-nanny", stderr=log))
        with dask(tmp_path, "scheduler", f"--port={port}"):
            distributed.Client(address, timeout=60, set_as_default=False).close()
            flags = ["--game=splendor", "--bot=first.py:First", "--bot=random", "--games=1000000"]
            line = [*CROUPIER, "tournament", *flags, f"--cluster={address}"]
            stack.callback(stack.enter_context(subprocess.Popen(line, cwd=tmp_path)).kill)
            bots = wait_until(psutil.Process(worker.pid).children)
        worker.wait(60)
    assert not psutil.wait_procs(bots, 60)[1]
    assert "cannot schedule new futures" not in (tmp_path / "log").read_text()


def test_games_that_are_slow_to_fetch_arrive(tmp_path):
    class SlowToSend:
        def __reduce__(self):
            time.sleep(0.3)
            return int, ("7",)

    with ExitStack() as stack:
        port = reserve_port(stack)
        stack.enter_context(dask(tmp_path, "scheduler", f"--port={port}"))
        stack.enter_context(
            dask(tmp_path, "worker", address := f"tcp://127.0.0.1:{port}", "--no-nanny")
        )
        distributed.Client(address, timeout=60, set_as_default=False).close()
        outcome = stack.enter_context(closing(DaskCluster(address))).submit(SlowToSend)

        def result_in_a_short_wait():
            with suppress(TimeoutError):
                return outcome.result(0.1)

        assert wait_until(result_in_a_short_wait) == 7


@pytest.mark.parametrize(("scheme", "cause"), [("tpc", "unknown"), ("tls", "TLS configuration")])
def test_the_command_names_what_is_wrong_with_the_schedulers_address(scheme, cause):
    with ExitStack() as stack:
        address = f"{scheme}://127.0.0.1:{reserve_port(stack)}"
        flags = ["--game=splendor", "--bot=random", "--bot=heuristic", f"--cluster={address}"]
        status, _, errors = command("tournament", *flags)
    assert (status, f"cannot reach a Dask scheduler at {address}" in errors) == (1, True)
    assert cause in errors
