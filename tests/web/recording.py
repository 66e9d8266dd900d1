"""Records games from the real server, and has the page's components render them in Node."""

import base64
import json
import subprocess
from contextlib import ExitStack
from typing import NamedTuple

import grpc

from croupier.v1.session_service_pb2 import GetHintRequest, GetSessionRequest
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.servers import ROOT
from tests.web.match import picks_for
from tests.web.tools import NODE_MODULES, require


class ReplayedGame(NamedTuple):
    decisions: list
    """For each decision of seat 0: the update, the move that was made, and what the page said."""
    ending: dict
    """What the page said when the game was over."""


class NodePage(ExitStack):
    """A Node process that runs replay.js in one language. In Persian it shows a hint every turn."""

    def __init__(self, host, language, folder):
        super().__init__()
        require("node")
        bundle, web = folder / "replay.mjs", ROOT / "clients/web"
        flags = [
            "--bundle",
            "--platform=node",
            "--format=esm",
            "--log-level=warning",
            "--loader:.ftl=text",
        ]
        flags += [f"--tsconfig={web}/tsconfig.json", f"--outfile={bundle}"]
        subprocess.run([NODE_MODULES / ".bin/esbuild", web / "test/replay.js", *flags], check=True)
        self._is_persian = language == "fa"
        self._stub = SessionServiceStub(self.enter_context(grpc.insecure_channel(host.address)))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        node = subprocess.Popen(["node", bundle, host.http, language], **pipes)
        self._node = self.enter_context(node)
        self.callback(node.kill)

    def replay(self, game):
        """Plays a `ScriptedGame` through the API, and then renders the recorded updates."""
        played, decisions = [], []
        for update, legal in game.decisions():
            played.append((update, legal))
            decisions.append(self._record(game.seat, update, legal))
            game.seat.play(legal.text)
        catalogue = self._stub.GetSession(GetSessionRequest(session_id=game.id)).catalogue
        recording = {
            "sessionId": game.id,
            "catalogue": _encoded(catalogue),
            "steps": [_encoded(step) for step in game.seat.watch(after=0)],
            "decisions": decisions,
        }
        print(json.dumps(recording), file=self._node.stdin, flush=True)
        said = json.loads(self._node.stdout.readline())
        pages = said.pop("decisions")
        assert [page["sent"] for page in pages] == [legal.text for _, legal in played]
        return ReplayedGame([(*each, page) for each, page in zip(played, pages, strict=True)], said)

    def _record(self, seat, update, legal):
        decision = {"update": _encoded(update), "text": legal.text, "blocked": []}
        decision["picks"] = picks_for(legal, update.view)
        if self._is_persian:
            hint = self._stub.GetHint(GetHintRequest(session_id=seat.session_id, token=seat.token))
            decision["hint"] = _encoded(hint.hint)
            decision["blocked"] = [_encoded(each.cause) for each in seat.blocked_moves()]
        return decision


def _encoded(message):
    return base64.b64encode(message.SerializeToString()).decode()
