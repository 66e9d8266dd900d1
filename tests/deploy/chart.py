"""The Helm chart, rendered by Helm."""

import json
import subprocess

import yaml

from tests.servers import ROOT

CHART = ROOT / "deploy/helm/croupier"
EXAMPLES = {path.stem: path for path in sorted((CHART / "examples").glob("*.yaml"))}


def run(*command, stdin=None):
    return subprocess.run(list(map(str, command)), input=stdin, capture_output=True, text=True)


def output(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def template(example="sqlite", **values):
    files = ["-f", EXAMPLES[example], "-f", "-"]
    return run("helm", "template", "croupier", CHART, *files, stdin=json.dumps(values))


def by_name(manifests):
    found = filter(None, yaml.safe_load_all(manifests))
    return {f"{each['kind']}/{each['metadata']['name']}": each for each in found}


def render(example="sqlite", **values):
    """The objects, under keys such as `Deployment/croupier`."""
    return by_name(output(template(example, **values)))


def pod_spec(workload):
    workload = workload["spec"].get("jobTemplate", workload)
    return workload["spec"].get("template", workload)["spec"]
