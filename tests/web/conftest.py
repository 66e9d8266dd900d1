import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import ROOT
from tests.web.tools import NODE_MODULES, require
from tests.web.visitor import PATIENCE_MS, Visitor


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A project outside the checkout, with the packed client installed."""
    require("node", "npm")
    folder = tmp_path_factory.mktemp("project")
    (folder / "package.json").write_text('{"type": "module"}')

    def npm(*arguments):
        subprocess.run(["npm", "--loglevel=error", *arguments], cwd=folder, check=True)

    # Its dependencies are packed from those installed, so that the test needs no network.
    client = ROOT / "clients/typescript"
    dependencies = json.loads((client / "package.json").read_text())["dependencies"]
    npm("pack", client)
    npm("pack", "--ignore-scripts", *(NODE_MODULES / name for name in dependencies))
    npm("install", "--offline", "--no-audit", "--no-fund", *folder.glob("*.tgz"))
    return folder


# Playwright keeps an event loop running in this thread, so it must end before other modules' tests.
@pytest.fixture(scope="module")
def browser():
    require("chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )


@pytest.fixture
def visit(browser):
    """Opens a URL in a browser context of its own. No page may log an error."""
    visitors = []

    def visit(url, **settings):
        visitors.append(Visitor(browser, url, **settings))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
