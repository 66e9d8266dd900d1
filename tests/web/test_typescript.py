"""The packed TypeScript client, run by Node outside the checkout."""

import json
import shutil
import subprocess

import pytest

from tests.servers import ROOT
from tests.web.tools import LastingServer, example

KEY = "create-key-0123456789"


@pytest.mark.parametrize("transport", ["connect-json", "connect-binary", "grpc-web"])
def test_every_official_transport_passes_the_api_test(installed, tmp_path, transport):
    script = shutil.copy(ROOT / "clients/typescript/test/api.js", installed)
    with LastingServer(tmp_path, "--create-keys", KEY) as server:
        command = ["node", script, transport, server.http, KEY]
        node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        server.callback(node.communicate)
        server.callback(node.kill)
        assert node.stdout.readline() == b"restart\n"
        with server.killed():
            node.stdin.write(b"\n")
        assert node.wait(90) == 0


def test_the_manuals_script_plays_a_game(installed, server):
    (installed / "play.js").write_text(example("js", "seat.turns()", server.http))
    scores = json.loads(subprocess.check_output(["node", installed / "play.js"]))
    assert len(scores) == 3
    assert max(scores) > 0


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "clients/package-lock.json").read_text())["packages"]
    assert [name for name, each in packages.items() if "://" in each.get("resolved", "")] == []
