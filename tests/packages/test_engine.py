"""The tarball of croupier-engine, on the oldest Node that it claims and in a page made by Vite."""

import re
import subprocess
from contextlib import ExitStack, contextmanager
from importlib.metadata import version

import pytest
from playwright.sync_api import expect

from tests.engine.manual import FIRST_GAME, first_games_output
from tests.engine.pages import PACKAGE, serving
from tests.packages.node import npm, oldest_node
from tests.servers import ROOT, reserve_port
from tests.web.conftest import browser  # noqa: F401

TARBALL = ROOT / f"dist/croupier-engine-{version('croupier')}.tgz"
MANUAL = ROOT / "docs/site-developers/engine.md"
PAGE = '<output></output><script type="module" src="/main.js"></script>'
SHOWN = 'console.log = (...all) => (document.querySelector("output").value = all.join(" "));'


@pytest.fixture
def project(tmp_path):
    (tmp_path / "package.json").write_text('{"type": "module"}')
    return tmp_path


def test_the_tarball_works_on_the_oldest_node_that_it_claims(project):
    _, env = oldest_node(PACKAGE, project)
    npm(project, "install", TARBALL, env=env)
    (project / "main.js").write_text(FIRST_GAME)
    printed = subprocess.check_output(["node", "main.js"], cwd=project, env=env, text=True)
    assert printed.strip() == first_games_output()


def test_vite_finds_the_modules_the_network_and_the_worker(project, browser):  # noqa: F811
    npm(project, "install", TARBALL, "vite@8")
    (project / "index.html").write_text(PAGE)
    (project / "main.js").write_text(SHOWN + FIRST_GAME)
    subprocess.run(["node_modules/.bin/vite", "build"], cwd=project, check=True)
    with serving(project / "dist") as url:
        page = browser.new_page()
        page.goto(url)
        expect(page.locator("output")).to_have_text(first_games_output())


def test_vite_7s_development_server_needs_the_manuals_setting(project, browser):  # noqa: F811
    npm(project, "install", TARBALL, "vite@7")
    (project / "index.html").write_text(PAGE)
    (project / "main.js").write_text(SHOWN + FIRST_GAME)
    page = browser.new_page()
    with development_server(project, "") as url, page.expect_event("pageerror") as failure:
        page.goto(url)
    assert 'answers with a page; see "Serving the files"' in failure.value.message
    [setting] = re.findall("`(optimizeDeps.*?)`", MANUAL.read_text())
    with development_server(project, setting) as url:
        page.goto(url)
        expect(page.locator("output")).to_have_text(first_games_output())


@contextmanager
def development_server(project, setting):
    (project / "vite.config.js").write_text(f"export default {{ {setting} }};")
    with ExitStack() as stack:
        port = str(reserve_port(stack))
        command = ["node_modules/.bin/vite", "--host", "127.0.0.1", "--port", port, "--strictPort"]
        vite = stack.enter_context(
            subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True)
        )
        stack.callback(vite.terminate)
        assert any("Local" in line for line in vite.stdout)
        yield f"http://127.0.0.1:{port}"
