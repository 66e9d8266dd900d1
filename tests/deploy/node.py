"""Runs rendered pods as processes, in place of a kubelet and kube-proxy.

Two things differ from the manifest. A pod listens on a 127.0.0.x address of its own rather than on
every address, and a path under a volume's mount point moves to a temporary folder.
"""

import base64
import itertools
import os
import random
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from pathlib import Path

import grpc
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from tests.deploy.chart import pod_spec
from tests.faults.proxy import ProxiedConnection
from tests.servers import wait_until


def secrets_of(objects):
    return {
        each["metadata"]["name"]: {k: base64.b64decode(v).decode() for k, v in each["data"].items()}
        for each in objects.values()
        if each["kind"] == "Secret"
    }


def environment(container, secrets):
    """PATH is the image's only variable that the chart does not set again."""
    env = {"PATH": f"{Path(sys.executable).parent}:{os.defpath}"}
    for each in container.get("env", ()):
        if "value" in each:
            env[each["name"]] = each["value"]
            continue
        source = each["valueFrom"]["secretKeyRef"]
        if source["key"] in secrets[source["name"]] or not source.get("optional"):
            env[each["name"]] = secrets[source["name"]][source["key"]]
    return env


def mounted_environment(spec, secrets, folder):
    """Makes a pod's volumes under the folder, and returns an environment that points at them."""
    [container] = spec["containers"]
    env = environment(container, secrets)
    volumes = {volume["name"]: volume for volume in spec["volumes"]}
    for mount in container["volumeMounts"]:
        point, volume = mount["mountPath"], volumes[mount["name"]]
        (place := Path(f"{folder}{point}")).mkdir(parents=True, exist_ok=True)
        if "secret" in volume:
            for name, text in secrets[volume["secret"]["secretName"]].items():
                (place / name).write_text(text)
        elif os.geteuid() == 0:
            os.chown(place, -1, spec["securityContext"]["fsGroup"])
            place.chmod(0o2770)
        if "emptyDir" not in volume:
            for name in env.keys() - {"PATH"}:
                env[name] = env[name].replace(f"{point}/", f"{place}/")
    return env


def as_user(context):
    """A command prefix that drops from root to the pod's user, who may still read root's Python."""
    if os.geteuid() != 0:
        return []
    user = [f"--reuid={context['runAsUser']}", f"--regid={context['runAsGroup']}", "--clear-groups"]
    reading = ["--inh-caps=-all,+dac_read_search", "--ambient-caps=+dac_read_search"]
    return ["setpriv", *user, *reading, "--no-new-privs"]


def claim_host(stack):
    """Reserves a loopback address that no other pod has, even in another run of the tests."""
    for number in random.sample(range(2, 255), 253):
        with suppress(OSError):
            stack.enter_context(socket.create_server((f"127.0.0.{number}", 29999)))
            return f"127.0.0.{number}"
    raise AssertionError("no loopback address is free")


class Pod:
    def __init__(self, workload, secrets, folder, stack: ExitStack):
        self._spec = pod_spec(workload)
        assert self._spec["enableServiceLinks"] is False, "links would add to the environment"
        [self._container] = self._spec["containers"]
        self.host = claim_host(stack)
        self.ports = {port["name"]: port["containerPort"] for port in self._container["ports"]}
        self.folder = folder = folder / self.host
        self._log = folder / "log"
        env = mounted_environment(self._spec, secrets, folder)
        assert env["CROUPIER_HOST"] == "::"
        env["CROUPIER_HOST"] = self.host
        command = [*as_user(self._spec["securityContext"]), *self._container["command"]]
        with self._log.open("w") as log:
            cwd = self._container["workingDir"]
            self.process = subprocess.Popen(command, env=env, cwd=cwd, stderr=log)
        stack.enter_context(self.process)
        stack.callback(self.process.kill)

    def address(self, port):
        return f"{self.host}:{self.ports[port]}"

    def log(self):
        return self._log.read_text()

    def passes(self, kind):
        probe = self._container[f"{kind}Probe"]
        request = HealthCheckRequest(service=probe["grpc"].get("service", ""))
        with grpc.insecure_channel(f"{self.host}:{probe['grpc']['port']}") as channel:
            try:
                answer = HealthStub(channel).Check(request, timeout=probe["timeoutSeconds"])
            except grpc.RpcError:
                return False
        return answer.status == HealthCheckResponse.SERVING

    def wait_until_ready(self):
        def passes(kind):
            assert self.process.poll() is None, self.log()
            return self.passes(kind)

        for kind in ("startup", "readiness", "liveness"):
            wait_until(lambda kind=kind: passes(kind), 120)
        assert Path(f"/proc/{self.process.pid}").stat().st_uid != 0
        return self

    def wait_out_grace(self):
        assert self.process.wait(self._spec["terminationGracePeriodSeconds"]) == 0
        assert "traceback" not in self.log().lower(), self.log()


class Service:
    """Gives each new connection to the next of its endpoints, and leaves open ones alone."""

    def __init__(self, endpoints):
        self.endpoints = endpoints
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.settimeout(0.05)
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self._closed = threading.Event()
        self._forwarder = threading.Thread(target=self._forward)
        self._forwarder.start()

    def _forward(self):
        turns = itertools.count()
        with self._listener, ExitStack() as links:
            while not self._closed.is_set():
                with suppress(TimeoutError):
                    client, _ = self._listener.accept()
                    pods = self.endpoints
                    pod = pods[next(turns) % len(pods)]
                    server = socket.create_connection((pod.host, pod.ports["grpc"]))
                    link = ProxiedConnection(client, server)
                    link.open()
                    links.callback(link.close)

    def close(self):
        self._closed.set()
        self._forwarder.join()
