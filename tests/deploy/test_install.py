"""The chart installs into a real API server that enforces the restricted Pod Security level."""

import pytest

from tests.deploy.chart import CHART, EXAMPLES, by_name, output, pod_spec, render
from tests.deploy.control_plane import control_plane
from tests.servers import needs

pytestmark = [needs("helm", "kubectl", "kube-apiserver", "etcd"), pytest.mark.timeout(300)]


@pytest.fixture(scope="module")
def plane(tmp_path_factory):
    with control_plane(tmp_path_factory.mktemp("plane")) as running:
        yield running


def pod_of(workload):
    metadata = {"name": workload["metadata"]["name"]}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": pod_spec(workload)}


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_example_installs_and_its_pods_are_admitted(plane, example):
    namespace = plane.restricted_namespace()
    plane.helm(
        namespace,
        "install",
        "croupier",
        CHART,
        "-f",
        EXAMPLES[example],
        "--set=backup.enabled=true",
    )
    objects = render(example, backup={"enabled": True})
    # Pod Security only warns about a Deployment, and no controller runs, so the test makes pods.
    workloads = [
        *plane.get(namespace, "deployments,cronjobs")["items"],
        objects["Pod/croupier-test"],
    ]
    assert len(workloads) == sum(
        key.startswith(("Deployment/", "CronJob/", "Pod/")) for key in objects
    )
    output(plane.create(*map(pod_of, workloads), namespace=namespace))


def test_the_longest_name_of_a_release_installs_and_dask_keeps_its_certificate(plane):
    namespace, name = plane.restricted_namespace(), "n" * 53
    arguments = [name, CHART, "-f", EXAMPLES["tournaments"], "--set=backup.enabled=true"]

    def certificates():
        secrets = plane.get(namespace, "secrets")["items"]
        [data] = (each["data"] for each in secrets if "tls.key" in each["data"])
        return data

    plane.helm(namespace, "install", *arguments)
    first = certificates()
    plane.helm(namespace, "upgrade", *arguments)
    assert certificates() == first


def test_a_pod_that_may_run_as_root_is_refused(plane):
    namespace, objects = plane.restricted_namespace(), render()
    pod = pod_of(objects["Deployment/croupier"])
    del pod["spec"]["securityContext"]["runAsNonRoot"]
    refused = plane.create(objects["ServiceAccount/croupier"], pod, namespace=namespace)
    assert refused.returncode == 1
    assert 'violates PodSecurity "restricted' in refused.stderr


def test_the_key_and_the_volume_outlive_an_upgrade_a_rollback_and_a_reinstall(plane):
    namespace = plane.restricted_namespace()

    def kept():
        key = plane.get(namespace, "secret/croupier-keys")["data"]["create-keys"]
        volume = plane.get(namespace, "pvc/croupier")["metadata"]
        return key, volume["uid"], volume.get("deletionTimestamp")

    plane.helm(namespace, "install", "croupier", CHART)
    first = kept()
    plane.helm(namespace, "upgrade", "croupier", CHART, "-f", EXAMPLES["gateway"])
    assert "HTTPRoute/croupier" in by_name(plane.helm(namespace, "get", "manifest", "croupier"))
    assert kept() == first
    plane.helm(namespace, "rollback", "croupier")
    assert plane.get(namespace, "deployment/croupier")["spec"]["strategy"] == {"type": "Recreate"}
    plane.helm(namespace, "uninstall", "croupier")
    plane.helm(namespace, "install", "croupier", CHART)
    assert kept() == first
