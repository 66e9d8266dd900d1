import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.tools import require
from tests.web.visitor import PATIENCE_MS, Visitor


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
