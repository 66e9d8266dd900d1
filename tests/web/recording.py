"""Records a game from the real server, and has the page's components render it in Node."""

import base64
import json
import subprocess
from typing import NamedTuple

from croupier.v1.session_service_pb2 import GetHintRequest, GetSessionRequest
from tests.servers import ROOT
from tests.web.match import picks_for
from tests.web.tools import NODE_MODULES, require


def bundle_replayer(folder):
    """Bundles replay.js with the page's sources, and returns the bundle's path."""
    require("node")
    bundle, web = folder / "replay.mjs", ROOT / "clients/web"
    flags = ["--bundle", "--platform=node", "--format=esm", "--log-level=warning"]
    flags += [f"--tsconfig={web}/tsconfig.json", f"--outfile={bundle}"]
    subprocess.run([NODE_MODULES / ".bin/esbuild", web / "test/replay.js", *flags], check=True)
    return bundle


class ReplayedGame(NamedTuple):
    decisions: list
    """For each decision of seat 0: the update, the move that was made, and what the page said."""
    ending: dict
    """What the page said when the game was over."""


def _encoded(message):
    return base64.b64encode(message.SerializeToString()).decode()


def play_and_replay(game, host, stub, replayer, language):
    """Plays a `ScriptedGame` through the API. In Persian, the page shows a hint at each decision."""
    seat, is_persian, played, decisions = game.seat, language == "fa", [], []
    for update, legal in game.decisions():
        decision = {"update": _encoded(update), "text": legal.text, "blocked": []}
        decision["picks"] = picks_for(legal, update.view)
        if is_persian:
            hint = stub.GetHint(GetHintRequest(session_id=game.id, token=seat.token)).hint
            decision["hint"] = _encoded(hint)
            decision["blocked"] = [_encoded(each.cause) for each in seat.blocked_moves()]
        decisions.append(decision)
        played.append((update, legal))
        seat.play(legal.text)
    recording = {
        "sessionId": game.id,
        "isPersian": is_persian,
        "catalogue": _encoded(stub.GetSession(GetSessionRequest(session_id=game.id)).catalogue),
        "steps": [_encoded(step) for step in seat.watch(after=0)],
        "decisions": decisions,
    }
    command = ["node", replayer, host.http, language]
    said = json.loads(subprocess.check_output(command, input=json.dumps(recording).encode()))
    pages = said.pop("decisions")
    assert [page["sent"] for page in pages] == [legal.text for _, legal in played]
    return ReplayedGame([(*each, page) for each, page in zip(played, pages, strict=True)], said)
