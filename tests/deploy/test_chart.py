"""What the chart renders, and what it refuses."""

import dataclasses
import json
from importlib.metadata import version

import pytest
import yaml

from croupier._server.settings import Settings
from tests.deploy.chart import CHART, EXAMPLES, output, pod_spec, render, run, template
from tests.servers import needs

pytestmark = needs("helm")

KEYLESS = {"keyless": True}
BACKUPS = {"existingClaim": "croupier-backups"}
CLAIM = {"existingClaim": "games"}


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_example_passes_the_linter(example):
    output(run("helm", "lint", "--strict", CHART, "-f", EXAMPLES[example]))


@pytest.mark.parametrize(
    ("example", "values", "reason"),
    [
        ("sqlite", {"replicas": 2}, "SQLite takes one replica"),
        ("sqlite", {"autoscaling": {"enabled": True}}, "SQLite takes one replica"),
        ("sqlite", {"settings": {"store": "memory"}}, "store"),
        ("sqlite", {"settings": {"allow-open-access": True}}, "allow-open-access"),
        ("sqlite", {"replicaCount": 1}, "replicaCount"),
        ("sqlite", {"tls": {"clientCaSecret": "roots"}}, "Set tls.secret"),
        ("sqlite", {"access": KEYLESS, "service": {"type": "NodePort"}}, "anyone outside"),
        ("sqlite", {"ingress": {"enabled": True}}, "Set ingress.grpc.host"),
        ("gateway", {"access": KEYLESS}, "anyone outside"),
        ("gateway", {"volume": CLAIM}, "Choose one store"),
        ("gateway", {"tls": {"secret": "tls"}}, "End TLS at the Gateway"),
        ("gateway", {"gateway": {"parentRefs": []}}, "need a Gateway"),
        ("postgresql", {"access": KEYLESS}, "would ignore the keys"),
        ("postgresql", {"access": KEYLESS | {"secret": ""}}, "anyone outside"),
        ("postgresql", {"autoscaling": {"minReplicas": 9}}, "is above"),
        ("postgresql", {"resources": {"requests": {"cpu": None}}}, "requests.cpu"),
        ("sqlite", {"backup": {"keep": 0}}, "keep"),
        ("sqlite", {"backup": {"enabled": True}, "volume": BACKUPS}, "lost with them"),
        ("tournaments", {"volume": CLAIM, "tournaments": {"volume": CLAIM}}, "claim of its own"),
        ("tournaments", {"runners": {"secret": ""}}, "runners.secret"),
        ("tournaments", {"tls": {"secret": "tls", "clientCaSecret": "roots"}}, "no certificate"),
    ],
)
def test_unsafe_or_mistaken_values_fail_with_the_reason(example, values, reason):
    refused = template(example, **values)
    assert refused.returncode == 1
    assert reason in refused.stderr


def test_the_default_image_has_the_version_of_the_package():
    [container] = pod_spec(render()["Deployment/croupier"])["containers"]
    assert container["image"] == f"croupier:{version('croupier')}"


def test_every_setting_of_the_server_can_be_reached():
    schema = json.loads((CHART / "values.schema.json").read_text())
    reached = {flag.replace("-", "_") for flag in schema["properties"]["settings"]["properties"]}
    mutual = render("postgresql", tls={"clientCaSecret": "roots"})
    for workload in (
        mutual["Deployment/croupier"],
        render("tournaments", access=KEYLESS)["Deployment/croupier-tournaments"],
    ):
        env = pod_spec(workload)["containers"][0]["env"]
        reached |= {each["name"].removeprefix("CROUPIER_").lower() for each in env}
    reached = {name for name in reached if not name.startswith("dask_")}
    assert reached == {field.name for field in dataclasses.fields(Settings)}


def test_a_setting_of_zero_or_a_million_reaches_the_server_as_written():
    objects = render(settings={"rate-limit": 0, "max-sessions": 1_000_000})
    env = pod_spec(objects["Deployment/croupier"])["containers"][0]["env"]
    assert {"name": "CROUPIER_RATE_LIMIT", "value": "0"} in env
    assert {"name": "CROUPIER_MAX_SESSIONS", "value": "1000000"} in env


def test_routes_send_tournaments_to_the_coordinator_and_nothing_to_the_metrics():
    ingress = {"enabled": True, "grpc": {"host": "grpc.test"}, "http": {"host": "http.test"}}
    objects = render("gateway", tournaments={"enabled": True}, ingress=ingress)
    for protocol, port in {"grpc": 50051, "http": 8080}.items():
        paths = [
            f"/croupier.v1.{name}Service" for name in ("Tournament", "Ladder", "Bot", "Runner")
        ]
        expected = [("croupier-tournaments", port)] * len(paths) + [("croupier", port)]
        rules = objects[f"{protocol.upper()}Route/croupier"]["spec"]["rules"]
        assert [(b["name"], b["port"]) for rule in rules for b in rule["backendRefs"]] == expected
        [rule] = objects[f"Ingress/croupier-{protocol}"]["spec"]["rules"]
        backends = [path["backend"]["service"] for path in rule["http"]["paths"]]
        assert [(each["name"], each["port"]["number"]) for each in backends] == expected
        assert [path["path"] for path in rule["http"]["paths"]] == [*paths, "/"]


def test_the_coordinator_is_given_the_cluster():
    pod = render("tournaments")["Deployment/croupier-tournaments"]["spec"]["template"]["spec"]
    cluster = {"name": "CROUPIER_CLUSTER", "value": "tls://croupier-dask-scheduler:8786"}
    assert cluster in pod["containers"][0]["env"]


def test_the_alerts_and_the_dashboard_are_wrapped_unchanged():
    objects = render("gateway")
    alerts, dashboard = (CHART / "files" / name for name in ("alerts.yaml", "dashboard.json"))
    assert objects["PrometheusRule/croupier"]["spec"] == yaml.safe_load(alerts.read_text())
    assert objects["ConfigMap/croupier-dashboard"]["data"]["croupier.json"] == dashboard.read_text()


@pytest.mark.parametrize("part", ["scheduler", "worker"])
def test_only_dask_and_the_coordinator_may_reach_dask(part):
    objects = render("tournaments")
    policy = objects[f"NetworkPolicy/croupier-dask-{part}"]["spec"]
    assert policy["podSelector"] == objects[f"Deployment/croupier-dask-{part}"]["spec"]["selector"]
    admitted = ["dask-scheduler", "dask-worker", *["tournaments"] * (part == "scheduler")]
    assert all(rule["from"] for rule in policy["ingress"])
    assert [peer for rule in policy["ingress"] for peer in rule["from"]] == [
        {"podSelector": objects[f"Deployment/croupier-{each}"]["spec"]["selector"]}
        for each in admitted
    ]


def test_runners_reach_only_the_coordinator_which_admits_them():
    clients = [{"ipBlock": {"cidr": "192.0.2.0/24"}}]
    objects = render("tournaments", networkPolicy={"clients": clients}, runners={"image": "own:1"})
    runners, coordinator = (
        {"podSelector": objects[f"Deployment/croupier-{each}"]["spec"]["selector"]}
        for each in ("runner", "tournaments")
    )
    policy = objects["NetworkPolicy/croupier-runner"]["spec"]
    assert (policy["podSelector"], policy["policyTypes"], "ingress" in policy) == (
        runners["podSelector"],
        ["Ingress", "Egress"],
        False,
    )
    reached = [(rule.get("to"), {it["port"] for it in rule["ports"]}) for rule in policy["egress"]]
    assert reached == [([coordinator], {50051}), (None, {53})]
    assert runners in objects["NetworkPolicy/croupier-tournaments"]["spec"]["ingress"][0]["from"]
    assert runners not in objects["NetworkPolicy/croupier"]["spec"]["ingress"][0]["from"]
    assert pod_spec(objects["Deployment/croupier-runner"])["containers"][0]["image"] == "own:1"


@pytest.mark.parametrize("example", ["postgresql", "gateway"])
def test_the_examples_fit_postgresqls_default_connections_during_a_rollout(example):
    objects = render(example)
    rollout = objects["Deployment/croupier"]["spec"]
    env = {
        each["name"]: each.get("value")
        for each in rollout["template"]["spec"]["containers"][0]["env"]
    }
    most = (
        rollout.get("replicas")
        or objects["HorizontalPodAutoscaler/croupier"]["spec"]["maxReplicas"]
    )
    # One old pod has drained by the time that the next is told to stop.
    assert f"{rollout['minReadySeconds']}s" == env["CROUPIER_DRAIN_DELAY"]
    pods = most + rollout["strategy"]["rollingUpdate"]["maxSurge"] + 1
    assert 11 * pods * int(env["CROUPIER_WORKERS"]) + 1 <= 97


def test_a_backup_runs_on_the_node_of_its_volume_and_takes_no_calls():
    apart = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": []}}
    objects = render(
        "gateway", tournaments={"enabled": True}, backup={"enabled": True}, affinity=apart
    )
    assert pod_spec(objects["CronJob/croupier-backup"])["affinity"] == apart
    job = objects["CronJob/croupier-tournaments-backup"]
    [(kind, terms)] = pod_spec(job)["affinity"].items()
    [term] = terms["requiredDuringSchedulingIgnoredDuringExecution"]
    server = objects["Deployment/croupier-tournaments"]["spec"]["selector"]
    assert (kind, term["labelSelector"]) == ("podAffinity", server)
    labels = job["spec"]["jobTemplate"]["spec"]["template"]["metadata"]["labels"]
    assert not objects["Service/croupier-tournaments"]["spec"]["selector"].items() <= labels.items()
    assert objects["CronJob/croupier-restore"]["spec"]["suspend"]


def test_routes_tell_their_callers_apart_by_default():
    def proxies(**values):
        env = pod_spec(render(**values)["Deployment/croupier"])["containers"][0]["env"]
        return [each["value"] for each in env if each["name"] == "CROUPIER_TRUSTED_PROXIES"]

    ingress = {"enabled": True, "grpc": {"host": "grpc.test"}}
    assert proxies() == []
    assert "10.0.0.0/8" in proxies(ingress=ingress)[0].split(",")
    assert proxies(ingress=ingress, settings={"trusted-proxies": ["10.1.0.0/16"]}) == [
        "10.1.0.0/16"
    ]
