"""The ladder's guide, run as it is written."""

import json
import os
import shlex
import subprocess
import sys
import urllib.request
from contextlib import ExitStack
from pathlib import Path

from tests.docs.test_first_bot import commands, faultless, page, save_files, shell
from tests.servers import needs, reserve_port, wait_until


@needs("node", "c++")
def test_the_guide_leads_to_a_ladder_with_rated_bots_in_three_languages(tmp_path, monkeypatch):
    serve, organise, show = commands(page("organisers/ladder.md"))
    guide = page("bot-authors/writing-bots.md").partition("## Playing on a ladder")[2]
    trial, connect, look = commands(guide)
    save_files(guide, tmp_path)
    for name in ("bot.py", "bot.mjs", "bot.cpp"):
        assert len((tmp_path / name).read_text().splitlines()) <= 10

    shell(trial, tmp_path)
    standings = faultless(json.loads((tmp_path / "trial/standings.json").read_text())["standings"])
    assert len(standings) == 4

    with ExitStack() as stack:
        port, http_port = reserve_port(stack), reserve_port(stack)
        monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
        monkeypatch.setenv("CROUPIER_ADDRESS", f"127.0.0.1:{port}")

        def start(line, **variables):
            process = subprocess.Popen(shlex.split(line), cwd=tmp_path, env=os.environ | variables)
            stack.callback(process.wait)
            stack.callback(process.terminate)

        def ladder_page():
            try:
                return urllib.request.urlopen(f"http://127.0.0.1:{http_port}/ladders/course").read()
            except OSError as error:
                return getattr(error, "reason", None) == "Not Found"

        def rated():
            rows = [line.split() for line in shell(show, tmp_path).splitlines()[1:]]
            return {row[1]: row[-2] for row in rows if row[0].isdigit()}

        start(serve, CROUPIER_PORT=str(port), CROUPIER_HTTP_PORT=str(http_port))
        wait_until(ladder_page)
        shell(organise, tmp_path)
        tokens = [line.split()[0] for line in (tmp_path / "tokens.txt").read_text().splitlines()]
        for line, token in zip(connect.splitlines(), tokens, strict=True):
            start(line, CROUPIER_TOKEN=token)
        no_faults = dict.fromkeys(["north", "south", "east", "baseline", "anchor"], "0")
        wait_until(lambda: rated().keys() == no_faults.keys(), 120)
        assert rated() == no_faults
        assert b">east<" in ladder_page()

        monkeypatch.setenv("CROUPIER_TOKEN", tokens[2])
        heading, _first, *_, last = shell(look, tmp_path).splitlines()
        assert (heading.split()[0], last) == ("Game", "No faults.")
