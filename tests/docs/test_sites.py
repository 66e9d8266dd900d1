"""The guides for sites, run as they are written."""

import doctest
import json
import os
import subprocess
import sys
from contextlib import contextmanager

from tests.servers import Server, wait_until
from tests.service.test_docs import block
from tests.sites.keys import KEY


def test_the_backend_pairs_lists_notifies_and_rates_in_under_100_lines(tmp_path):
    backend = block("docs/site-developers/sites.md", "python", "def find_game")
    assert backend.count("\n") < 100
    here = {"cwd": tmp_path, "env": os.environ | {"CROUPIER_KEY": KEY}, "text": True}
    handlers = [
        sys.executable,
        "-c",
        block("docs/site-developers/sites.md", "python", "import backend") + "print(game)",
    ]

    @contextmanager
    def following():
        with subprocess.Popen([sys.executable, "backend.py"], stdout=subprocess.PIPE, **here) as it:
            try:
                yield lambda: [it.stdout.readline().strip() for _ in range(4)]
            finally:
                it.kill()

    def ratings():
        return json.loads((tmp_path / "ratings.json").read_text())["ratings"]

    with Server("--site-keys", f"my-site={KEY}") as server:
        (tmp_path / "backend.py").write_text(backend.replace("localhost:50051", server.address))
        # The second game is played while the backend is down.
        for after in ({"u1": 1516, "u2": 1484}, {"u1": 1531, "u2": 1469}):
            game = subprocess.check_output(handlers, **here).strip()
            with following() as notices:
                first, second, *last = notices()
                assert [first, second] == [f"u1: your turn in {game}", f"u2: your turn in {game}"]
                assert sorted(last) == [f"u1: {game} is over", f"u2: {game} is over"]
                wait_until(lambda after=after: ratings() == after)


def test_the_manners_example_takes_back_and_aborts(server):
    script = block("docs/site-developers/api.md", "python", "propose").replace(
        "localhost:50051", server.address
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True\nTrue\n"


def test_the_causes_example_prints_what_it_says():
    example = doctest.DocTestParser().get_doctest(
        block("docs/site-developers/api.md", "pycon", ""), {}, "causes", None, 0
    )
    assert doctest.DocTestRunner().run(example) == (0, 4)
