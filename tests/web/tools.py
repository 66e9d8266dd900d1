"""What the web tests run on: Node, the manual's code, and a server that can be restarted."""

import os
import re
import shutil
import signal
from contextlib import ExitStack, contextmanager

import pytest

from tests.servers import ROOT, Server

NODE_MODULES = ROOT / "clients/node_modules"


def require(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    if "node" in programs and not NODE_MODULES.is_dir():
        missing.append("npm --prefix clients ci")
    if missing:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"needs {', '.join(missing)}")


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
    def killed(self):
        assert "traceback" not in self.running.log()
        self.running.stop(signal.SIGKILL)
        yield
        port = self.http.rpartition(":")[2]
        self.running = self.enter_context(Server(*self._flags, "--http-port", port))
