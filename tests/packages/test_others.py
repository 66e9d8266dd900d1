"""The rest of `dist`, and the ways to install from source."""

import json
import shutil
import subprocess
from importlib.metadata import version

import pytest

from tests.deploy.chart import by_name, output, pod_spec, run
from tests.packages.node import npm, oldest_node
from tests.servers import ROOT, Server

VERSION = version("croupier")
DIST = ROOT / "dist"
CLIENT = ROOT / "clients/typescript"
PLAYER = """
import { Client } from "croupier-client";
import "croupier-client/bot";

const client = new Client(process.argv[2]);
const bots = { 1: "random", 2: "heuristic" };
const table = { game: "seven-wonders", players: 3, bots };
const { session } = await client.sessions.createSession(table);
const seat = await client.join(session.id);
let turns = 0;
for await (const turn of seat.turns()) {
  await seat.play(turn.legalMoves[0]);
  turns += 1;
}
console.log(process.version, turns >= 18);
"""


def test_every_package_has_one_version():
    names = {path.name.partition("-cp311")[0] for path in DIST.iterdir()}
    own = f"croupier-{VERSION}"
    for_npm = {f"croupier-{name}-{VERSION}.tgz" for name in ("client", "engine")}
    assert names == {own, f"{own}.tar.gz", f"{own}.tgz", *for_npm}
    objects = by_name(output(run("helm", "template", "croupier", DIST / f"{own}.tgz")))
    [container] = pod_spec(objects["Deployment/croupier"])["containers"]
    assert container["image"] == f"croupier:{VERSION}"


@pytest.mark.parametrize("source", [DIST / f"croupier-{VERSION}.tar.gz", f"git+{ROOT.as_uri()}"])
def test_the_source_installs(environment, source):
    environment.install(source, may_compile=True)
    match = "--game seven-wonders --players 3 --bot random --bot mcts:iterations=20 --games 6"
    assert json.loads(environment.run(f"croupier tournament {match} --json"))["games"] == 6


def new_project(folder):
    folder.mkdir()
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "player.js").write_text(PLAYER)
    return folder


def play(project, env=None):
    with Server() as server:
        command = ["node", "player.js", server.http]
        return subprocess.check_output(command, cwd=project, env=env, text=True).split()


def test_the_tarball_works_on_the_oldest_node_that_it_claims(tmp_path):
    oldest, env = oldest_node(CLIENT, new_project(tmp_path / "tools"))
    project = new_project(tmp_path / "project")
    npm(project, "install", DIST / f"croupier-client-{VERSION}.tgz", env=env)
    assert play(project, env) == [f"v{oldest}", "true"]


@pytest.mark.parametrize("flags", [[], ["--install-links"]])
def test_the_clients_folder_installs_from_a_fresh_checkout(tmp_path, flags):
    built = shutil.ignore_patterns("node_modules", "dist", "target")
    shutil.copytree(ROOT / "clients", tmp_path / "clients", ignore=built)
    project = new_project(tmp_path / "project")
    npm(project, "install", tmp_path / "clients/typescript", *flags)
    assert play(project)[1] == "true"
