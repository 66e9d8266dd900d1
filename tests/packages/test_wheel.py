"""The wheel in `dist`, as someone with no compiler uses it."""

import json
import re
import subprocess
import sys
import urllib.request

from tests.servers import ROOT

BOT = """class First:
    def choose(self, turn):
        return turn.legal_moves[0]
"""
HOST = """import sys
from croupier.client import Client

with Client(sys.argv[1]) as client:
    session = client.create_session("seven-wonders", 3, bots={1: "random", 2: "heuristic"})
    print(session.id, flush=True)
    list(client.watch(session.id))
    print(client.record(session.id).is_over)
"""


def test_the_wheel_serves_a_game_to_a_bot_and_runs_a_tournament(environment):
    [wheel] = (ROOT / "dist").glob("*.whl")
    platform = "manylinux_2_28" if sys.platform == "linux" else "macosx"
    assert re.match(rf"croupier-[\d.]+-cp311-abi3-{platform}_", wheel.name)
    environment.install("--only-binary=:all:", wheel)
    (environment.folder / "first.py").write_text(BOT)
    (environment.folder / "host.py").write_text(HOST)

    serve = "croupier serve --port 0 --http-port 0"
    with environment.start(serve, stderr=subprocess.PIPE) as server:
        try:
            listening = next(json.loads(line) for line in server.stderr if '"listening"' in line)
            with urllib.request.urlopen(listening["http"]) as page:
                assert "<title>" in page.read().decode()
            address = listening["grpc"]
            with environment.start(f"python host.py {address}", stdout=subprocess.PIPE) as host:
                session = host.stdout.readline().strip()
                environment.run(
                    f"croupier bot first.py:First --address {address} --session {session}"
                )
                assert host.stdout.read() == "True\n"
        finally:
            server.terminate()

    match = "--game splendor --bot first.py:First --bot mcts:iterations=50 --games 20 --out league"
    report = json.loads(environment.run(f"croupier tournament {match} --json"))
    assert report["games"] == 20
    assert not any(any(each["faults"].values()) for each in report["standings"])
    assert (environment.folder / "league/report.html").is_file()
