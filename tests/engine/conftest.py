import shutil
import subprocess

import pytest

from tests.engine.pages import PACKAGE
from tests.other_languages import install_packed
from tests.servers import ROOT
from tests.web.conftest import browser  # noqa: F401
from tests.web.tools import give_up, require


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """A project outside the checkout, with the packed package and its test scripts installed."""
    require("node", "npm", "cargo")
    lack = subprocess.run(
        ["sh", "scripts/require.sh", "wasm"], cwd=ROOT, capture_output=True, text=True
    )
    if lack.returncode:
        give_up(lack.stderr)
    folder = tmp_path_factory.mktemp("engine")
    install_packed(PACKAGE, folder)
    shutil.copytree(PACKAGE / "test", folder, dirs_exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def unpacked(project):
    return project / "node_modules/croupier-engine"
