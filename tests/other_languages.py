"""The TypeScript client and the Go programs, built once."""

import fcntl
import json
import subprocess

import pytest

from tests.servers import ROOT
from tests.web.tools import NODE_MODULES, require


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A project outside the checkout, with the packed client installed."""
    require("node", "npm")
    folder = tmp_path_factory.mktemp("project")
    install_packed(ROOT / "clients/typescript", folder)
    return folder


def install_packed(package, folder):
    (folder / "package.json").write_text('{"type": "module"}')

    def npm(*arguments):
        subprocess.run(["npm", "--loglevel=error", *arguments], cwd=folder, check=True)

    # Its dependencies are packed from those installed, so that the test needs no network.
    dependencies = json.loads((package / "package.json").read_text())["dependencies"]
    with (package / "package.json").open() as lock:  # Packing rewrites `dist`, in every worker.
        fcntl.flock(lock, fcntl.LOCK_EX)
        npm("pack", package)
    npm("pack", "--ignore-scripts", *(NODE_MODULES / name for name in dependencies))
    npm("install", "--offline", "--no-audit", "--no-fund", *folder.glob("*.tgz"))


@pytest.fixture(scope="session")
def go_programs(tmp_path_factory):
    """The folder that holds `bot` and `seat`."""
    folder = tmp_path_factory.mktemp("go")
    command = ["go", "build", "-o", folder, "./cmd/bot", "./cmd/seat"]
    subprocess.run(command, cwd=ROOT / "clients/go", check=True)
    return folder
