"""The manual's examples run as they are written."""

import doctest
import json
import os
import re
import shutil
import subprocess
import sys

from tests.servers import ROOT, needs


def block(page, language, containing):
    blocks = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    return next(text for text in blocks if containing in text)


def test_the_readmes_game_is_what_the_library_prints():
    result = doctest.testfile(str(ROOT / "README.md"), module_relative=False)
    assert result.attempted > 0
    assert result.failed == 0


@needs("grpcurl", "jq")
def test_the_readmes_grpcurl_commands_make_a_move(server):
    script = block("README.md", "sh", "grpcurl").replace("localhost:50051", server.address)
    events = json.loads(subprocess.check_output(["bash", "-euo", "pipefail", "-c", script]))
    assert events[0]["moved"]["text"] == "take WUG"


def test_the_client_pages_bot_plays_a_game(server):
    script = block("docs/site-developers/client.md", "python", "turns").replace(
        "localhost:50051", server.address
    )
    assert "Game over" in subprocess.check_output([sys.executable, "-c", script], text=True)


def test_the_client_pages_host_plays_a_hundred_games_over_one_stream(server):
    script = block("docs/site-developers/client.md", "python", "multiplex")
    command = [sys.executable, "-c", script.replace("localhost:50051", server.address)]
    lines = subprocess.check_output(command, text=True).splitlines()
    assert len({line.split()[0] for line in lines if "ended with" in line}) == len(lines) == 100


@needs("go")
def test_the_recipe_for_stubs_gives_the_go_clients_own(tmp_path):
    shutil.copytree(ROOT / "proto", tmp_path / "proto")
    tools = [
        subprocess.check_output(["go", "tool", "-n", name], cwd=ROOT / "clients/go", text=True)
        for name in ("protoc-gen-go", "protoc-gen-go-grpc")
    ]
    path = os.pathsep.join([*map(os.path.dirname, tools), os.environ["PATH"]])
    script = f'protoc() {{ {sys.executable} -m grpc_tools.protoc "$@"; }}\n'
    script += block("docs/site-developers/api.md", "sh", "protoc")
    subprocess.run(["bash", "-euc", script], cwd=tmp_path, env={"PATH": path}, check=True)

    def stubs(folder):
        return {file.name: file.read_text() for file in (folder / "croupierv1").iterdir()}

    assert stubs(tmp_path) == stubs(ROOT / "clients/go")


@needs("nginx")
def test_nginx_accepts_the_guides_configuration(tmp_path):
    folders = (
        f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
    )
    servers = block("docs/operators/deployment.md", "nginx", "grpc_pass")
    for port in ("50050", "8000"):  # Checking a configuration binds its ports.
        servers = servers.replace(f"listen {port}", f"listen unix:{tmp_path}/{port}")
    config = f"pid pid; events {{}} http {{ access_log off; {''.join(folders)} {servers} }}"
    (tmp_path / "nginx.conf").write_text(config)
    subprocess.run(["nginx", "-t", "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"], check=True)
