"""What the web tests run on: Node, the manual's code, and a server that can be restarted."""

import os
import re
import shutil
import signal
from contextlib import ExitStack, contextmanager

import pytest

from tests.servers import ROOT, Server

NODE_MODULES = ROOT / "clients/node_modules"
# The headless build is the same browser without its window, and takes a quarter less time.
CHROMIUM = "chromium-headless-shell" if shutil.which("chromium-headless-shell") else "chromium"


def require(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    if "node" in programs and not NODE_MODULES.is_dir():
        missing.append("npm --prefix clients ci")
    if missing:
        give_up(f"needs {', '.join(missing)}")


def give_up(why):
    """Skips a test for want of a tool; in CI it fails instead."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(why)


def launch_chromium(playwright):
    return playwright.chromium.launch(
        executable_path=shutil.which(CHROMIUM), args=["--disable-background-networking"]
    )


def example(language, containing, url="http://localhost:8080", doc="site-developers/frontends"):
    page = (ROOT / f"docs/{doc}.md").read_text()
    blocks = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    [text] = (text for text in blocks if containing in text)
    return text.replace("http://localhost:8080", url)


class LastingServer(ExitStack):
    """A server on SQLite that comes back on the same HTTP port."""

    def __init__(self, folder, *flags):
        super().__init__()
        self._flags = ["--store", f"sqlite:///{folder}/db", *flags]
        self.running = self.enter_context(Server(*self._flags))
        self.http = self.running.http

    @contextmanager
    def killed(self, *new_flags):
        assert "traceback" not in self.running.log()
        self.running.stop(signal.SIGKILL)
        yield
        port = self.http.rpartition(":")[2]
        self.running = self.enter_context(Server(*self._flags, *new_flags, "--http-port", port))
