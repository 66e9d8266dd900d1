"""The manual's own frontend, built and played as it is written."""

import functools
import shlex
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.servers import Server
from tests.web.tools import NODE_MODULES, example


@pytest.fixture
def origin(installed):
    handler = functools.partial(SimpleHTTPRequestHandler, directory=installed)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as files:
        threading.Thread(target=files.serve_forever).start()
        yield f"http://127.0.0.1:{files.server_port}"
        files.shutdown()


def test_the_guides_frontend_is_under_60_lines_and_plays_a_game(installed, origin, visit):
    with Server("--cors-origins", origin) as server:
        files = {
            "index.html": example("html", "bundle.js"),
            "main.js": example("js", "document", server.http),
        }
        assert sum(text.count("\n") for text in files.values()) < 60
        for name, text in files.items():
            (installed / name).write_text(text)
        _npx, program, *arguments = shlex.split(example("sh", "npx"))
        subprocess.run([NODE_MODULES / ".bin" / program, *arguments], cwd=installed, check=True)

        page = visit(origin).page
        expect(page.locator("#table")).to_contain_text("Bank: 4 white, 4 blue")
        button, over = page.locator("button").first, page.get_by_text("Game over")
        while True:
            button.or_(over).wait_for()
            if over.is_visible():
                break
            button.click()
        page.close()
