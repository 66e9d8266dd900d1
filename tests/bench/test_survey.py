import json
import subprocess
import sys

from tests.servers import ROOT, needs
from tests.web.tools import require


@needs("go")
def test_the_survey_covers_every_interface_and_puts_the_worst_gap_first():
    require("node")
    flags = ["--games", "seven-wonders", "--small", "--seconds", "0.001", "--seed", "1", "--json"]
    command = [sys.executable, "-m", "bench.survey", *flags]
    rows = json.loads(subprocess.check_output(command, cwd=ROOT))["rows"]
    assert {row["interface"] for row in rows} == {
        *("library", "environments", "commands", "gRPC", "Connect", "Connect, JSON", "WebSocket"),
        *("Python client", "TypeScript client"),
    }
    gaps = [row["gap"] for row in rows]
    assert gaps == sorted(gaps, reverse=True)
    assert all(row["us"] > 0 and row["idle_us"] > 0 for row in rows)
