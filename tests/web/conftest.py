import pytest
from playwright.sync_api import expect, sync_playwright

from croupier.client import Client
from tests.servers import Server
from tests.web.tools import CHROMIUM, launch_chromium, require
from tests.web.visitor import PATIENCE_MS, Visitor


# The scope is one module: Playwright's event loop in this thread would break other modules' tests.
@pytest.fixture(scope="module")
def browser():
    require(CHROMIUM)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="module")
def host():
    with Server() as running:
        yield running


@pytest.fixture
def client(host):
    with Client(host.address) as connected:
        yield connected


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
