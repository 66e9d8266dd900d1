"""A release of the chart on the cluster, handled as its operator would."""

import base64
import json
import os
import re
import shutil
import subprocess
from importlib.metadata import version

from tests.deploy.chart import CHART, output
from tests.servers import ROOT, wait_until

GUIDE = ROOT / "docs/operators/deployment.md"
PATIENCE_SECONDS = 900
TIMEOUT = f"--timeout={PATIENCE_SECONDS}s"

KILL = """for process in /proc/[0-9]*; do
  if grep -qs {container} $process/cgroup; then kill -9 ${{process#/proc/}}; fi
done"""


def eventually(condition):
    return wait_until(condition, PATIENCE_SECONDS, pause=1)


class Release:
    def __init__(self, plane, folder):
        self._plane, self.folder = plane, folder
        self.namespace = plane.restricted_namespace()

    def kubectl(self, *arguments):
        return output(self._plane.kubectl("-n", self.namespace, *arguments))

    def helm(self, *arguments):
        return self._plane.helm(self.namespace, *arguments)

    def get(self, what):
        return self._plane.get(self.namespace, what)

    def deploy(self, chart=CHART, wait=True, **values):
        """Installs or upgrades the release."""
        (file := self.folder / "values.json").write_text(json.dumps(values))
        self.helm(
            "upgrade", "--install", "croupier", chart, "-f", file, *["--wait", TIMEOUT] * wait
        )

    def add_secret(self, name, **data):
        literals = (f"--from-literal={key}={value}" for key, value in data.items())
        self.kubectl("create", "secret", "generic", name, *literals)

    @property
    def key(self):
        return base64.b64decode(self.get("secret/croupier-keys")["data"]["create-keys"]).decode()

    def address(self, service="croupier", port=50051):
        return f"{self.get(f'service/{service}')['spec']['clusterIP']}:{port}"

    def pods(self, component="sessions"):
        pods = self.get("pods")["items"]
        label = "app.kubernetes.io/component"
        return [pod for pod in pods if pod["metadata"]["labels"].get(label) == component]

    def delete_pods(self, component):
        self.kubectl("delete", "pods", "-l", f"app.kubernetes.io/component={component}")

    def run(self, deployment, *command):
        return self.kubectl("exec", f"deployment/{deployment}", "--", *command)

    def wait_until_ready(self, deployment="croupier"):
        self.kubectl("rollout", "status", f"deployment/{deployment}", TIMEOUT)

    def kill(self, pod):
        """Sends SIGKILL to a pod's processes from the node, with no warning to the cluster."""
        name, before = pod["metadata"]["name"], pod["status"]["containerStatuses"][0]
        script = KILL.format(container=before["containerID"].rpartition("/")[2])
        spec = {"hostPID": True, "securityContext": {"runAsUser": 0}}
        flags = [f"--image=croupier:{version('croupier')}", "--restart=Never"]
        flags.append(f"--overrides={json.dumps({'spec': spec})}")
        output(self._plane.kubectl("run", name, *flags, "--command", "--", "sh", "-c", script))

        def restarted():
            [status] = self.get(f"pod/{name}")["status"]["containerStatuses"]
            return status["restartCount"] > before["restartCount"] and status["ready"] and status

        assert eventually(restarted)["lastState"]["terminated"]["exitCode"] == 137

    def follow_guide(self, words):
        """Runs the one block of the deployment guide that has these words."""
        blocks = re.findall(r"```sh\n(.*?)```", GUIDE.read_text(), re.DOTALL)
        [block] = (block for block in blocks if words in block)
        for name in ("kubeconfig", "ca.crt"):
            shutil.copy(self._plane.config.with_name(name), self.folder)
        script = f"kubectl config set-context --current --namespace {self.namespace}\n{block}"
        env = os.environ | {"KUBECONFIG": "kubeconfig", "KUBECACHEDIR": "cache"}
        done = subprocess.run(
            ["sh", "-ec", script], cwd=self.folder, env=env, capture_output=True, text=True
        )
        return output(done)

    def report(self):
        """What explains a failure: the pods, the warnings and the ends of the logs."""
        commands = [
            "get pods",
            "get events --field-selector=type=Warning",
            "logs --selector=app.kubernetes.io/name=croupier --prefix --tail=30",
        ]
        done = (self._plane.kubectl("-n", self.namespace, *each.split()) for each in commands)
        return "\n".join(each.stdout + each.stderr for each in done)
