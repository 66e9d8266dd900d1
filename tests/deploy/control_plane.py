"""A real kube-apiserver and etcd. No controller, scheduler or kubelet runs."""

import json
import secrets
import subprocess
from contextlib import ExitStack, contextmanager

import trustme

from tests.deploy.chart import output, run
from tests.servers import reserve_port, wait_until

SERVICES = "10.96.0.0/24"
# Custom resources that the chart uses. Each gets a stub definition that accepts any spec.
CUSTOM_KINDS = {
    "monitoring.coreos.com": ["ServiceMonitor", "PrometheusRule"],
    "gateway.networking.k8s.io": ["GRPCRoute", "HTTPRoute"],
    "gateway.envoyproxy.io": ["BackendTrafficPolicy"],
}


class ControlPlane:
    def __init__(self, folder):
        self.config = folder / "kubeconfig"
        self._cache = folder / "cache"

    def kubectl(self, *arguments, stdin=None):
        flags = ["--kubeconfig", self.config, "--cache-dir", self._cache]
        return run("kubectl", *flags, *arguments, stdin=stdin)

    def helm(self, namespace, *arguments):
        cache = f"KUBECACHEDIR={self._cache}"
        return output(
            run("env", cache, "helm", "--kubeconfig", self.config, "-n", namespace, *arguments)
        )

    def create(self, *objects, namespace="default"):
        listed = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
        return self.kubectl("create", "-n", namespace, "-f", "-", stdin=listed)

    def get(self, namespace, what):
        return json.loads(output(self.kubectl("get", "-n", namespace, what, "-o", "json")))

    def restricted_namespace(self):
        name = f"games-{secrets.token_hex(4)}"
        metadata = {"name": name, "labels": {"pod-security.kubernetes.io/enforce": "restricted"}}
        output(self.create({"apiVersion": "v1", "kind": "Namespace", "metadata": metadata}))
        return name


def _stand_in(group, kind):
    plural = f"{kind.lower()}s".replace("cys", "cies")
    version = "v1alpha1" if "envoy" in group else "v1"
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {
            "name": f"{plural}.{group}",
            "annotations": {"api-approved.kubernetes.io": "unapproved, a stand-in"},
        },
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": version, "served": True, "storage": True, "schema": schema}],
        },
    }


def _write_credentials(folder, host, port):
    authority, token = trustme.CA(key_type=trustme.KeyType.RSA), secrets.token_hex(16)
    issued = authority.issue_cert(host, key_type=trustme.KeyType.RSA)
    authority.cert_pem.write_to_path(folder / "ca.crt")
    issued.cert_chain_pems[0].write_to_path(folder / "tls.crt")
    issued.private_key_pem.write_to_path(folder / "tls.key")
    (folder / "tokens").write_text(f"{token},admin,1,system:masters\n")
    cluster = {"server": f"https://{host}:{port}", "certificate-authority": "ca.crt"}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "test", "cluster": cluster}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        "current-context": "test",
    }
    (folder / "kubeconfig").touch(0o600)
    (folder / "kubeconfig").write_text(json.dumps(config))


def start(command, folder, stack, log="log"):
    """Runs a command in the folder until the stack closes."""
    with (folder / log).open("a") as output:
        process = subprocess.Popen(command.split(), cwd=folder, stdout=output, stderr=output)
    stack.enter_context(process)
    stack.callback(process.kill)
    return process


@contextmanager
def control_plane(folder, host="127.0.0.1"):
    with ExitStack() as stack:
        port = reserve_port(stack)
        etcd, peer = (f"http://127.0.0.1:{reserve_port(stack)}" for _ in range(2))
        _write_credentials(folder, host, port)
        commands = [
            f"""etcd --data-dir=etcd --unsafe-no-fsync --listen-client-urls={etcd}
            --advertise-client-urls={etcd} --listen-peer-urls={peer}
            --initial-advertise-peer-urls={peer} --initial-cluster=default={peer}""",
            f"""kube-apiserver --etcd-servers={etcd} --bind-address={host} --secure-port={port}
            --advertise-address={host} --endpoint-reconciler-type=none
            --tls-cert-file=tls.crt --tls-private-key-file=tls.key --token-auth-file=tokens
            --kubelet-preferred-address-types=InternalIP
            --authorization-mode=RBAC --service-cluster-ip-range={SERVICES}
            --service-account-issuer=https://127.0.0.1 --service-account-key-file=tls.key
            --service-account-signing-key-file=tls.key""",
        ]
        processes = [start(command, folder, stack) for command in commands]
        plane = ControlPlane(folder)

        def is_ready():
            assert all(p.poll() is None for p in processes), (folder / "log").read_text()[-3000:]
            return plane.kubectl("get", "--raw", "/readyz").returncode == 0

        wait_until(is_ready, 150)
        custom = [(group, kind) for group, kinds in CUSTOM_KINDS.items() for kind in kinds]
        output(plane.create(*(_stand_in(*each) for each in custom)))
        kinds = ",".join(kind for _, kind in custom)
        wait_until(lambda: plane.kubectl("get", kinds).returncode == 0)
        yield plane
