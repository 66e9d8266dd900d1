"""The guides for sites, run as they are written."""

import doctest
import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack, contextmanager

from croupier.client import Client
from tests.servers import Server, reserve_port
from tests.service.test_docs import block
from tests.sites.keys import KEY
from tests.sites.receiver import SECRET
from tests.web.tools import NODE_MODULES

GUIDE = "docs/site-developers/sites.md"
ENV = os.environ | {"CROUPIER_KEY": KEY, "WEBHOOK_SECRET": SECRET}


@contextmanager
def guides_server():
    """The server as the guide starts it, and a function that points the guide's code at it."""
    with ExitStack() as stack:
        port = str(reserve_port(stack))
        [setting] = re.findall(r"CROUPIER_WEBHOOKS=.*", block(GUIDE, "sh", "WEBHOOKS"))
        command = ["sh", "-c", f'{setting}; echo "$CROUPIER_WEBHOOKS"']
        webhooks = subprocess.check_output(command, env=ENV, text=True).replace("3000", port)
        server = stack.enter_context(
            Server("--site-keys", f"my-site={KEY}", "--webhooks", webhooks)
        )

        def local(code):
            code = code.replace("localhost:50051", server.address).replace("3000", port)
            return code.replace("http://localhost:8080", server.http)

        yield server, local


def assert_one_game_is_announced_and_rated(command, folder):
    with subprocess.Popen(
        command, cwd=folder, env=ENV, stdout=subprocess.PIPE, text=True
    ) as backend:
        try:
            loser = re.fullmatch(r"(u[12]): your turn in \w{24}\n", backend.stdout.readline())[1]
            winner = "u1" if loser == "u2" else "u2"
            assert {backend.stdout.readline() for _ in range(2)} == {
                f"{loser}: your rating is 1342\n",
                f"{winner}: your rating is 1658\n",
            }
        finally:
            backend.kill()


def test_the_python_backend_pairs_notifies_and_rates_in_under_40_lines(tmp_path):
    backend = block(GUIDE, "python", "def find_game")
    assert backend.count("\n") < 40
    # The guide's users wait for a second. On a busy machine they must wait for the game itself.
    handlers = block(GUIDE, "python", "import backend").replace(
        "time.sleep(1)",
        'while not backend.your_turn("u1") | backend.your_turn("u2"): time.sleep(0.05)',
    )
    with guides_server() as (_, local):
        (tmp_path / "backend.py").write_text(local(backend))
        # The game is played while the backend is down.
        subprocess.run([sys.executable, "-c", handlers], cwd=tmp_path, env=ENV, check=True)
        assert_one_game_is_announced_and_rated([sys.executable, "backend.py"], tmp_path)


def test_the_typescript_backend_does_the_same_in_under_40_lines(installed, tmp_path):
    backend = block(GUIDE, "ts", "findGame")
    assert backend.count("\n") < 40
    handlers = """
        await Promise.all(["u1", "u2"].map(findGame));
        let games: { id: string; token: string }[] = [];
        while (!games.length) games = [...(await yourTurn("u1")), ...(await yourTurn("u2"))];
        const [{ id: sessionId, token }] = games;
        await sessions.makeMove({ sessionId, token, form: { case: "text", value: "resign" } });
    """
    (project := installed / tmp_path.name / "node_modules").mkdir(parents=True)
    for package in ("standardwebhooks", "@types"):
        (project / package).symlink_to(NODE_MODULES / package)
    with guides_server() as (_, local):
        (project.parent / "backend.ts").write_text(local(backend) + handlers)
        flags = [
            "--strict",
            "--module",
            "nodenext",
            "--target",
            "es2022",
            "--types",
            "node",
            "--skipLibCheck",
        ]
        subprocess.run(
            [NODE_MODULES / ".bin/tsc", *flags, "backend.ts"], cwd=project.parent, check=True
        )
        assert_one_game_is_announced_and_rated(["node", "backend.js"], project.parent)


def test_the_daily_challenge_ends_with_a_record_that_anyone_can_read():
    with guides_server() as (server, local), Client(server.address) as anyone:
        script = local(block(GUIDE, "python", "withhold_record")) + "print(made.id, seed)"
        game, seed = subprocess.check_output(
            [sys.executable, "-c", script], env=ENV, text=True
        ).split()
        assert json.loads(anyone.record(game).dumps())["seed"] == seed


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
