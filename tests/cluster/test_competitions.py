"""Tournaments on Dask's pods, and submitted bots on a runner's."""

import json
from contextlib import contextmanager
from types import SimpleNamespace

import grpc

from croupier.v1.tournament_pb2 import TOURNAMENT_STATUS_RUNNING
from tests.cluster.releases import eventually
from tests.deploy.strangers import admits_only_holders_of
from tests.runners.course import Course, python_bot
from tests.tournaments.organiser import CREATE_KEY, Organiser

COORDINATOR = {"tournaments": {"enabled": True}, "access": {"secret": "keys"}}

ORPHANS = "os.system('sleep 600 & setsid sleep 600 &')"


@contextmanager
def coordinating(release, **values):
    release.add_secret("keys", **{"create-keys": CREATE_KEY})
    release.deploy(**COORDINATOR, **values)
    address = release.address("croupier-tournaments")
    with grpc.insecure_channel(address) as channel:
        yield Organiser(SimpleNamespace(address=address), channel)


def test_dask_plays_tournaments_through_a_restart_and_admits_no_stranger(release):
    with coordinating(release, dask={"enabled": True}) as organiser:
        created = organiser.create("random", "heuristic", games=10**7)

        def games():
            tournament = organiser.get(created.tournament.id)
            assert tournament.status == TOURNAMENT_STATUS_RUNNING
            return tournament.report.games

        def restarts():
            workers = release.pods("dask-worker")
            return [pod["status"]["containerStatuses"][0]["restartCount"] for pod in workers]

        eventually(games)
        release.delete_pods("dask-scheduler")
        # Workers exit when they lose their scheduler, so later games are the new scheduler's.
        eventually(lambda: all(restarts()))
        before = games()
        eventually(lambda: games() > before + 100)
        ended = organiser.cancel(created, owner_token=created.owner_token)
    assert not any(any(each.faults.values()) for each in ended.report.standings)
    # This cluster enforces no network policy, so only the certificates guard Dask.
    secret = release.get("secret/croupier-dask-tls")
    scheduler = release.address("croupier-dask-scheduler", 8786)
    workers = admits_only_holders_of(secret, scheduler, release.folder)
    assert {worker["memory_limit"] for worker in workers} == {2 << 30}
    report = release.follow_guide("--cluster")
    assert "heuristic" in report
    standings = release.run("croupier-tournaments", "cat", "/data/match/standings.json")
    assert json.loads(standings)["finished"]


def test_a_runner_plays_a_submission_in_a_sandbox_that_holds(release):
    with coordinating(release) as organiser:
        course = Course(organiser, memory_mb=100)
        release.add_secret("runners", token=course.organise("runner-token"))
        runners = {"enabled": True, "ladder": course.id, "secret": "runners"}
        release.deploy(**COORDINATOR, runners=runners)
        eventually(lambda: course.tables() == 4)
        host, port = organiser.server.address.split(":")
        refused = {
            "token": "open('/proc/1/environ')",
            "processes": "os.listdir('/proc')",
            "rivals": "os.listdir('..')",
            "work": "open('/tmp/note', 'w')",
            "own_code": "open('bot.py', 'a')",
            "coordinator": f"socket.create_connection(('{host}', {port}))",
            "runner": "os.kill(1, signal.SIGTERM)",
        }
        allowed = {"own": "open('bot.py')", "scratch": "open(os.environ['HOME'] + '/note', 'w')"}
        attempts = (f"attempt({name!r}, lambda: {it})" for name, it in (refused | allowed).items())
        files = python_bot("assert 'CROUPIER' not in str(os.environ)", *attempts, ORPHANS)
        files["bot.toml"] += '\nbuild = "cp /bin/true tool && ./tool"'
        submission = course.submit("curious", files)
        assert not submission["problem"]
        outcomes = dict(line.split() for line in submission["trial_log"].splitlines())
        assert outcomes == dict.fromkeys(refused, "PermissionError") | dict.fromkeys(
            allowed, "done"
        )

        greedy = python_bot("kept = [b'x' * 2**20 for _ in range(150)]", "time.sleep(20)")
        assert "over 100 MB of memory" in course.submit("greedy", greedy)["problem"]
        eventually(lambda: course.standing("curious").rating.games >= 4)
        assert not any(course.standing("curious").faults.values())
        course.owned("RemoveLadderBot", name="curious")

        # The runner is its container's first process, and so inherits those that bots leave.
        def processes():
            return release.run("croupier-runner", "sh", "-c", "cat /proc/[0-9]*/comm || true")

        eventually(lambda: not {"sleep", "python3"} & {*processes().split()})
    restarts = [
        pod["status"]["containerStatuses"][0]["restartCount"] for pod in release.pods("runner")
    ]
    assert restarts == [0, 0]
