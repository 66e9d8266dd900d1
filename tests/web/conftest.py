import shutil

import grpc
import pytest
from playwright.sync_api import expect, sync_playwright

from croupier.client import Client
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.servers import Server
from tests.web.recording import bundle_replayer, play_and_replay
from tests.web.tools import require
from tests.web.visitor import PATIENCE_MS, Visitor


# Playwright keeps an event loop running in this thread, so it must end before other modules' tests.
@pytest.fixture(scope="module")
def browser():
    # The headless build is the same browser without its window, and takes a quarter less time.
    program = "chromium-headless-shell" if shutil.which("chromium-headless-shell") else "chromium"
    require(program)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which(program), args=["--disable-background-networking"]
        )


@pytest.fixture(scope="module")
def host():
    with Server() as running:
        yield running


@pytest.fixture
def client(host):
    with Client(host.address) as connected:
        yield connected


@pytest.fixture(scope="session")
def replayer(tmp_path_factory):
    return bundle_replayer(tmp_path_factory.mktemp("replayer"))


@pytest.fixture
def replay(host, replayer):
    """Plays a scripted game, and returns what the page says of it when rendered in Node."""
    with grpc.insecure_channel(host.address) as channel:
        stub = SessionServiceStub(channel)
        yield lambda game, language: play_and_replay(game, host, stub, replayer, language)


@pytest.fixture
def visit(browser):
    """Opens a URL in a browser context of its own. No page may log an error."""
    visitors = []

    def visit(url, **settings):
        visitors.append(Visitor(browser, url, **settings))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
