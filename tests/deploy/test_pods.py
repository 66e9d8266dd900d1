"""Servers that are started as the rendered Deployments say, and not as root."""

import asyncio
import json
import os
import signal
import socket
import ssl
import subprocess
import tempfile
import urllib.error
import urllib.request
from contextlib import AsyncExitStack, ExitStack, closing
from pathlib import Path

import distributed
import grpc
import pytest
import trustme

from croupier.client import AsyncClient, Client, ServiceError
from croupier.v1 import session_service_pb2 as pb
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.deploy.chart import output, pod_spec, render
from tests.deploy.node import (
    Pod,
    Service,
    as_user,
    claim_host,
    environment,
    mounted_environment,
    secrets_of,
)
from tests.deploy.strangers import admits_only_holders_of
from tests.faults.games import LEAST_MOVES, MoveAllowance, PlayedGame
from tests.runners.course import Course, python_bot
from tests.servers import CROUPIER, needs, wait_until
from tests.tournaments.organiser import coordinating

pytestmark = [needs("helm", "setpriv"), pytest.mark.timeout(400)]


class Release:
    def __init__(self, folder, stack, example="sqlite", secrets=(), **values):
        self.objects = render(example, **values)
        self.secrets = secrets_of(self.objects) | dict(secrets)
        self.key = self.secrets.get("croupier-keys", {}).get("create-keys")
        self._folder, self._stack = folder, stack

    def start(self, name="croupier"):
        return Pod(self.objects[f"Deployment/{name}"], self.secrets, self._folder, self._stack)


@pytest.fixture
def install():
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        Path(folder).chmod(0o755)
        yield lambda *example, **values: Release(Path(folder), stack, *example, **values)


@pytest.fixture
def database(postgres):
    return {"croupier-postgresql": {"url": postgres.new_database()}}


def page(url, context=None):
    with urllib.request.urlopen(url, context=context) as opened:
        return opened.read().decode()


def moves_stored_by(pod):
    lines = page(f"http://{pod.address('admin')}/metrics").splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith("croupier_moves_total"))


class KeyedGame(PlayedGame):
    async def connect(self, stack, key):
        for viewer in (None, *self.plan.people):
            client = AsyncClient(self._addresses, api_key=key)
            self._clients[viewer] = await stack.enter_async_context(client)


def test_games_go_on_through_a_rolling_replacement(install, database):
    release = install("gateway", database)
    rollout = release.objects["Deployment/croupier"]["spec"]
    assert rollout["strategy"]["rollingUpdate"] == {"maxSurge": 1, "maxUnavailable": 0}
    old = [release.start() for _ in range(rollout["replicas"])]
    assert len(old) == 2

    def retire(pod):
        new = release.start().wait_until_ready()
        service.endpoints = [new, *(each for each in service.endpoints if each is not pod)]
        pod.process.terminate()
        return new

    async def play():
        pace = MoveAllowance()
        games = [KeyedGame(number, [service.address], pace) for number in range(4)]
        ration = LEAST_MOVES * sum(len(game.plan.people) for game in games) // 3

        async def trickle():
            """Allows moves slowly, so that some are made while a pod drains and as it exits."""
            for _ in range(ration):
                pace.allow(1)
                await asyncio.sleep(0.2)

        async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
            for game in games:
                await game.connect(stack, release.key)
            playing = [tasks.create_task(game.play()) for game in games]
            pace.allow(ration)
            await asyncio.to_thread(wait_until, lambda: pace.acknowledged == ration)
            for pod in old:
                assert await asyncio.to_thread(moves_stored_by, pod) > 0
            for pod in old:
                await asyncio.to_thread(retire, pod)
                await asyncio.gather(trickle(), asyncio.to_thread(pod.wait_out_grace))
            assert not all(task.done() for task in playing)
            pace.allow(10_000)
            await asyncio.gather(*playing)
            for game in games:
                await game.check()

    with closing(Service([pod.wait_until_ready() for pod in old])) as service:
        asyncio.run(play())
        assert sum(map(moves_stored_by, service.endpoints)) > 0


def test_an_aged_connection_moves_new_calls_and_keeps_its_watch(install, database):
    release = install("gateway", database, settings={"max-connection-age": "1s"})
    old, new = (pod.wait_until_ready() for pod in [release.start(), release.start()])
    with (
        closing(Service([old])) as service,
        Client(old.address("grpc"), api_key=release.key) as client,
        # A bare channel, as our client would hide a broken watch by resuming it.
        grpc.insecure_channel(service.address) as channel,
    ):
        session, stub = client.create_session("splendor", 2), SessionServiceStub(channel)
        seat, _ = client.join(session.id), client.join(session.id)
        watch = stub.WatchSession(pb.WatchSessionRequest(session_id=session.id), timeout=120)
        next(watch)
        service.endpoints = [old, new]

        def reaches_the_new_pod():
            stub.GetView(pb.GetViewRequest(session_id=session.id))
            return 'method="GetView"' in page(f"http://{new.address('admin')}/metrics")

        wait_until(reaches_the_new_pod)
        made = seat.play("reserve deck 1")
        assert next(r for r in watch if r.HasField("update")).update.sequence == made.sequence
        watch.cancel()


def test_the_default_install_wants_its_key_and_passes_its_helm_test(install):
    release = install()
    pod = release.start().wait_until_ready()
    with Client(pod.address("grpc")) as client, pytest.raises(ServiceError) as refused:
        client.create_session("splendor", 2)
    assert refused.value.code == grpc.StatusCode.UNAUTHENTICATED
    [test] = pod_spec(release.objects["Pod/croupier-test"])["containers"]
    env = environment(test, release.secrets)
    for name, service in {"READY_URL": "croupier-pods", "GRPC_ADDRESS": "croupier"}.items():
        assert f"Service/{service}" in release.objects
        env[name] = env[name].replace(f"{service}:", f"{pod.host}:")
    assert "played" in subprocess.check_output(test["command"], env=env, text=True)
    assert moves_stored_by(pod) > 0


def test_a_coordinator_with_tls_passes_its_probes_and_hides_its_metrics(install):
    authority = trustme.CA()
    issued = authority.issue_cert(*(f"127.0.0.{number}" for number in range(255)))
    pems = {"tls.crt": issued.cert_chain_pems[0], "tls.key": issued.private_key_pem}
    secrets = {"tls": {name: pem.bytes().decode() for name, pem in pems.items()}}
    release = install("tournaments", secrets, tls={"secret": "tls"})
    pod = release.start("croupier-tournaments").wait_until_ready()
    context = ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
    assert page(f"https://{pod.address('http')}/readyz", context) == "ready\n"
    with pytest.raises(urllib.error.HTTPError, match="404") as missing:
        page(f"https://{pod.address('http')}/metrics", context)
    missing.value.close()
    assert "croupier_running_tournaments" in page(f"http://{pod.address('admin')}/metrics")


def test_the_dask_pods_play_a_tournament_over_mutual_tls_with_all_their_memory(tmp_path):
    objects = render("tournaments")
    with ExitStack() as stack:
        host, scratch = claim_host(stack), Path(stack.enter_context(tempfile.TemporaryDirectory()))
        scratch.chmod(0o777)

        def environment_of(part):
            spec = pod_spec(objects[f"Deployment/croupier-{part}"])
            return mounted_environment(spec, secrets_of(objects), scratch / part)

        for part in ("dask-scheduler", "dask-worker"):
            spec = pod_spec(objects[f"Deployment/croupier-{part}"])
            [container] = spec["containers"]
            command = [w.replace("croupier-dask-scheduler", host) for w in container["command"]]
            # With fewer threads than cores, Dask's default would be a share of the memory.
            command = [w.replace("--nthreads=2", "--nthreads=1") for w in command]
            started = subprocess.Popen(
                [*as_user(spec["securityContext"]), *command, f"--host={host}"],
                env=environment_of(part) | {"TMPDIR": scratch, "HOME": scratch},
                cwd=container["workingDir"],
                start_new_session=True,
            )
            stack.enter_context(started)
            stack.callback(os.killpg, started.pid, signal.SIGKILL)
        wait_until(lambda: is_listening(host, 8786))
        match = ["--game=splendor", "--bot=random", "--bot=heuristic", "--games=4", "--json"]
        command = [*CROUPIER, "tournament", *match, f"--cluster=tcp://{host}:8786"]
        report = subprocess.check_output(command, env=environment_of("tournaments"))
        assert json.loads(report)["games"] == 4
        secret = objects["Secret/croupier-dask-tls"]
        [worker] = admits_only_holders_of(secret, f"{host}:8786", tmp_path)
    assert worker["memory_limit"] == distributed.system.MEMORY_LIMIT


def test_the_scheduled_backup_keeps_the_newest_and_deletes_none_when_it_fails(install):
    release = install(backup={"enabled": True, "keep": 2})
    pod = release.start().wait_until_ready()
    with Client(pod.address("grpc"), api_key=release.key) as client:
        client.create_session("splendor", 2)
    spec = pod_spec(release.objects["CronJob/croupier-backup"])
    env, backups = mounted_environment(spec, {}, pod.folder), pod.folder / "backups"
    script = [w.replace("/backups", str(backups)) for w in spec["containers"][0]["command"]]
    older = ["2020-01-01T031700Z.db", "2020-01-02T031700Z.db", "2020-01-03T031700Z.db", "own.db"]
    for name in older:
        (backups / name).touch()

    def back_up(**changes):
        command = [*as_user(spec["securityContext"]), *script]
        return subprocess.run(command, env=env | changes, capture_output=True, text=True)

    assert "there is no store" in back_up(CROUPIER_STORE="sqlite:///lost.db").stderr
    assert sorted(os.listdir(backups)) == older
    said = output(back_up())
    first, new, own = sorted(os.listdir(backups))
    assert [first, own] == older[2:]
    assert f"Sessions written to {new}: 1" in said


def test_the_runner_pod_plays_a_submission_with_no_privileges(tmp_path):
    spec = pod_spec(render("tournaments")["Deployment/croupier-runner"])
    [container] = spec["containers"]
    with coordinating(tmp_path) as organiser, tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o777)
        course = Course(organiser)
        secrets = {"course-runners": {"token": course.organise("runner-token")}}
        words = {
            "course": course.id,
            "--address=croupier-tournaments:50051": "=".join(course.address),
        }
        command = [words.get(word, word) for word in container["command"]]
        with subprocess.Popen(
            [*as_user(spec["securityContext"]), *command],
            env=environment(container, secrets) | {"TMPDIR": scratch},
            cwd=container["workingDir"],
        ) as runner:
            try:
                files = python_bot(
                    "attempt('rivals', lambda: os.listdir('..'))",
                    "print(os.getuid(), file=sys.stderr)",
                )
                files["bot.toml"] += '\nbuild = "cp /bin/true tool && ./tool"'
                submission = course.submit("ada", files)
            finally:
                runner.terminate()
    user = spec["securityContext"]["runAsUser"] if os.geteuid() == 0 else os.getuid()
    assert (submission["problem"], runner.returncode) == ("", 0)
    assert submission["trial_log"] == f"rivals PermissionError\n{user}\n"


def is_listening(host, port):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0
