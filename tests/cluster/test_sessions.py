"""Games outlive what happens to real pods and volumes."""

import os
from contextlib import closing

import pytest

from croupier.client import Client, ServiceError
from tests.cluster.machine import CORES, HOST
from tests.cluster.players import Players
from tests.cluster.releases import TIMEOUT, eventually
from tests.postgres import Postgres


def begin_game(client):
    """A game against a bot, in which the returned seat has made one move."""
    session = client.create_session("splendor", 2, bots={1: "heuristic"}, options={"max_rounds": 9})
    seat = client.join(session.id)
    seat.play("take WUG")
    return seat


def play_on(client, seat):
    for turn in seat.turns():
        seat.play(turn.legal_moves[0])
    record = client.record(seat.session_id)
    assert (record.is_over, record.moves[0]) == (True, (0, "take WUG"))


def test_the_default_chart_passes_its_test_and_keeps_its_games_through_a_deleted_pod(release):
    release.deploy()
    assert "played" in release.helm("test", "croupier", "--logs", TIMEOUT)
    with Client(release.address(), api_key=release.key) as client:
        seat, [old] = begin_game(client), release.pods()
        release.delete_pods("sessions")
        release.wait_until_ready()
        [new] = release.pods()
        assert new["metadata"]["uid"] != old["metadata"]["uid"]
        play_on(client, seat)
    script = "from croupier._core import *; print(cores(), search_threads())"
    assert release.run("croupier", "python", "-c", script).split() == [str(CORES), "9"]


@pytest.fixture
def two_replicas(release):
    with closing(Postgres(host=HOST)) as postgres:
        release.add_secret("postgresql", url=postgres.new_database())
        yield {"replicas": 2, "postgresql": {"secret": "postgresql"}}


def upgrade(release, **values):
    old = {pod["metadata"]["uid"] for pod in release.pods()}
    release.deploy(**values)
    eventually(lambda: not old & {pod["metadata"]["uid"] for pod in release.pods()})


def test_timed_games_go_on_through_an_upgrade_and_killed_pods(release, two_replicas):
    release.deploy(**two_replicas)
    with Players(release.address(), release.key).playing() as players:
        upgrade(release, **two_replicas, settings={"max-sessions": 5000})
        for pod in release.pods():
            players.wait_for_moves()
            release.kill(pod)


def test_timed_games_go_on_through_an_upgrade_from_the_last_release(release, two_replicas, built):
    image = {"tag": os.environ["CROUPIER_LAST_RELEASE"]}
    release.deploy(built / "release/deploy/helm/croupier", image=image, **two_replicas)
    with Players(release.address(), release.key).playing():
        upgrade(release, **two_replicas)
    assert "played" in release.helm("test", "croupier", "--logs", TIMEOUT)


def lose_volume(release, **values):
    release.kubectl("delete", "pvc/croupier", "--wait=false")
    release.kubectl("delete", "deployment/croupier", "--cascade=foreground")
    release.kubectl("delete", "jobs", "--all", "--cascade=foreground")
    release.kubectl("wait", "pvc/croupier", "--for=delete", TIMEOUT)
    release.deploy(**values)


def test_a_backup_brings_the_games_back_after_the_volume_is_lost(release):
    release.deploy()
    with Client(release.address(), api_key=release.key) as client:
        seat = begin_game(client)
        release.follow_guide("croupier backup")
        lose_volume(release)
        with pytest.raises(ServiceError, match="no session"):
            seat.view()
        release.follow_guide("create job restore")
        assert "Sessions restored: 1" in release.follow_guide("--from /tmp/backup.db")
        release.follow_guide("delete job restore")
        release.wait_until_ready()
        play_on(client, seat)


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_a_scheduled_backup_restores(release, store, request):
    values = request.getfixturevalue("two_replicas") if store == "postgresql" else {}
    release.deploy(**values)
    with Client(release.address(), api_key=release.key) as client:
        seat = begin_game(client)
        release.deploy(**values, backup={"enabled": True, "schedule": "* * * * *"})
        eventually(
            lambda: release.get("cronjob/croupier-backup")["status"].get("lastSuccessfulTime")
        )
        later, nightly = begin_game(client), values | {"backup": {"enabled": True}}
        if store == "sqlite":
            lose_volume(release, **nightly)
        else:
            release.deploy(**nightly)
        release.follow_guide("create job restore")
        inside = ["exec", "job/restore", "--"]
        first = min(release.kubectl(*inside, "ls", "/backups").split())
        release.kubectl(*inside, "croupier", "restore", "--from", f"/backups/{first}", "--replace")
        release.follow_guide("delete job restore")
        release.wait_until_ready()
        play_on(client, seat)
        with pytest.raises(ServiceError, match="no session"):
            later.view()
    # Helm takes the Deployment back from `kubectl scale`.
    release.deploy(**nightly)
    assert len(release.pods()) == values.get("replicas", 1)
