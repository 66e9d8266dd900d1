"""Quick checks of what a release ships. `make test-dist` builds and installs it."""

import json
import shlex
import subprocess
import tarfile
import tomllib

from packaging.requirements import Requirement
from packaging.version import Version

from croupier._library.extras import missing_extra
from tests.servers import ROOT, needs


@needs("actionlint")
def test_the_release_workflow_passes_its_linter():
    subprocess.run(["actionlint", ROOT / ".github/workflows/release.yaml"], check=True)


@needs("maturin", "cargo")
def test_the_source_package_has_all_that_the_build_reads(tmp_path):
    subprocess.run(["maturin", "sdist", "--out", tmp_path], cwd=ROOT, check=True)
    with tarfile.open(*tmp_path.glob("*.tar.gz")) as archive:
        packed = {name.partition("/")[2] for name in archive.getnames()}
    inputs = ["service", "proto/*.proto", "core_rs/Cargo.*", "core_rs/*/networks/*.nn"]
    inputs += ["core_rs/*/src/*", "core_rs/*/build.rs"]
    tracked = subprocess.check_output(["git", "ls-files", *inputs], cwd=ROOT, text=True).split()
    assert len(tracked) > 400
    unread = ("core_rs/fuzz/", "core_rs/wasm/")
    assert [name for name in tracked if name not in packed and not name.startswith(unread)] == []


def test_the_clients_dependencies_run_on_the_oldest_node_that_it_claims():
    packages = json.loads((ROOT / "clients/package-lock.json").read_text())["packages"]

    def oldest_node(package):
        return Version(package.get("engines", {}).get("node", "0").removeprefix(">="))

    client = packages["typescript"]
    needed = [oldest_node(packages[f"node_modules/{name}"]) for name in client["dependencies"]]
    assert max(needed) <= oldest_node(client)


def test_the_advice_for_a_missing_extra_needs_no_checkout():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    for name, packages in extras.items():
        advised = shlex.split(missing_extra(name).partition("pip install")[2])
        assert {*map(Requirement, advised)} == {*map(Requirement, packages)}
