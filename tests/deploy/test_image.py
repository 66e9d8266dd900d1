import json
import os
import subprocess

from tests.servers import ROOT, needs


@needs("hadolint")
def test_the_dockerfile_passes_its_linter():
    subprocess.run(["hadolint", ROOT / "deploy/Dockerfile"], check=True)


@needs("docker-compose")
def test_the_compose_file_is_valid_and_publishes_only_on_loopback():
    command = ["docker-compose", "-f", ROOT / "deploy/compose.yaml", "config", "--format=json"]
    output = subprocess.check_output(command, env=os.environ | {"POSTGRES_PASSWORD": "secret"})
    services = json.loads(output)["services"].values()
    assert {port["host_ip"] for each in services for port in each.get("ports", [])} == {"127.0.0.1"}
    mounts = [v["source"] for each in services for v in each["volumes"] if v["type"] == "bind"]
    assert mounts
    assert all(map(os.path.isfile, mounts))
