"""Drives the system's Firefox through WebDriver BiDi. Playwright needs a build of its own."""

import base64
import itertools
import json
import shutil
import subprocess
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.servers import wait_until
from tests.web.visitor import HANDS, HURRY

FIREFOX = "firefox-esr" if shutil.which("firefox-esr") else "firefox"
# With no name resolution, Firefox reaches only the test's server and none of its own services.
PREFERENCES = 'user_pref("network.dns.disabled", true);\n'


class Firefox(ExitStack):
    def __init__(self, profile):
        super().__init__()
        (profile / "user.js").write_text(PREFERENCES)
        command = [FIREFOX, "--headless", "--remote-debugging-port=0", "--profile", profile]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = self.enter_context(subprocess.Popen(command, **quiet))
        self.callback(process.terminate)
        announcement = profile / "WebDriverBiDiServer.json"
        wait_until(lambda: announcement.exists() and announcement.read_text().endswith("}"), 120)
        address = "ws://{ws_host}:{ws_port}/session".format(**json.loads(announcement.read_text()))
        self._socket = self.enter_context(connect(address, max_size=None, ping_interval=None))
        self._ids, self.errors = itertools.count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.send("script.addPreloadScript", functionDeclaration=f"() => {{{HANDS}{HURRY}}}")
        self._tab = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv())).get("id") != number:
            if answer["params"]["level"] == "error":
                self.errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def visit(self, url, size):
        """Opens a page, and returns what a `Match` needs of a `Visitor`."""
        self.send("browsingContext.setViewport", context=self._tab, viewport=size)
        for address in ("about:blank", url):
            self.send("browsingContext.navigate", context=self._tab, url=address, wait="complete")
        return self

    def hands(self, function, argument=None):
        call = f"hands.{function}({json.dumps(argument)})"
        script = f"(async () => JSON.stringify((await {call}) ?? null))()"
        target = {"context": self._tab}
        done = self.send("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return json.loads(done["result"]["value"])

    def sees(self, selector):
        self.hands("found", selector)

    def screenshot(self):
        picture = self.send("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(picture["data"])
