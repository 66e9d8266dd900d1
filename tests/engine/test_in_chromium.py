"""The packed package in a browser, served as static files. No Croupier server runs."""

import gzip
import random
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import croupier
from tests.engine.manual import FIRST_GAME, first_games_output
from tests.engine.pages import serving
from tests.web.tools import NODE_MODULES

MOST_BYTES = 500_000
POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
OPEN = """async () => {
  window.game = (await (await import("/dist/index.js")).load("splendor")).newGame(2);
}"""


@pytest.fixture
def visit(browser):
    """Serves a folder and opens a path. The page's `files` lists what it has asked for."""
    with ExitStack() as stack:

        def visit(folder, path):
            url = stack.enter_context(serving(folder))
            context = stack.enter_context(browser.new_context())
            page = context.new_page()
            page.files = []
            context.on("request", lambda sent: page.files.append(urlsplit(sent.url).path))
            page.goto(url + path)
            return page

        yield visit


@pytest.mark.parametrize(("name", "players"), [("splendor", 2), ("seven-wonders", 3)])
def test_the_example_plays_a_whole_game_against_mcts_as_the_library_would(
    visit, unpacked, name, players
):
    page = visit(unpacked, f"/example/?game={name}&seed=11")
    native, chance = croupier.new_game(name, players, seed=11), random.Random(1)
    while seats := native.to_move:
        if seats[0] == 0:
            legal = native.legal_moves(0)
            expect(page.get_by_role("button")).to_have_text([str(move) for move in legal])
            expect(page.locator("#log li")).to_have_count(len(native.moves))
            move = chance.choice([native.bot_move(0, seed=1), chance.choice(legal)])
            page.get_by_role("button", name=str(move), exact=True).dispatch_event("click")
        else:
            move = native.bot_move(seats[0], "mcts", seed=11)
        native.play(seats[0], move)

    expect(page.get_by_role("status")).to_contain_text(f"Game over. You: {native.scores[0]}, ")
    assert native.ending == "completed"
    fetched = sorted(path for path in page.files if path.startswith("/dist/"))
    own = ("index.js", f"{name}.nn", f"{name}.wasm", "worker.js")
    assert fetched == [f"/dist/{file}" for file in own]
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save the record").click()
    assert Path(saved.value.path()).read_text() == native.dumps()


def test_only_a_search_that_uses_the_network_downloads_it(visit, unpacked):
    page = visit(unpacked, "/dist/")
    page.evaluate(OPEN)
    page.evaluate("game.play(0, game.legalMoves(0)[0])")
    assert page.files == ["/dist/", "/dist/index.js", "/dist/splendor.wasm"]
    page.evaluate("async () => game.play(1, await game.botMove(1, 'heuristic'))")
    assert "/dist/splendor.nn" not in page.files
    page.evaluate("Promise.all([game.analyse(0), game.botMove(0)]).then(() => game.botMove(0))")
    assert page.files.count("/dist/splendor.nn") == 1


def test_the_page_plays_on_during_a_search_and_an_abort_ends_its_worker(visit, unpacked):
    page = visit(unpacked, "/dist/")
    page.evaluate(OPEN)
    with page.expect_worker() as started:
        page.evaluate("""() => {
          window.stopper = new AbortController();
          window.search = game.botMove(0, "mcts:ms=600000", { signal: stopper.signal });
        }""")
    assert page.evaluate("game.play(0, 'take WUG'), game.toMove") == [1]
    with started.value.expect_event("close"):
        aborted = page.evaluate("stopper.abort(), search.catch(({ name }) => name)")
    assert aborted == "AbortError"
    assert page.evaluate("game.botMove(1).then((move) => game.check(1, move).refusal)") is None


def test_a_missing_worker_or_network_is_named(visit, unpacked, tmp_path):
    missing = shutil.ignore_patterns("worker.js", "*.nn")
    shutil.copytree(unpacked / "dist", tmp_path / "dist", ignore=missing)
    page = visit(tmp_path, "/dist/")
    page.evaluate(OPEN)
    failure = "(bot) => game.botMove(0, bot).catch(({ message }) => message)"
    assert "worker.js" in page.evaluate(failure, "random")
    assert "splendor.nn: the server answers 404" in page.evaluate(failure, "mcts")


def test_a_bundle_finds_the_files_in_the_folder_given_under_a_strict_policy(
    visit, project, unpacked, tmp_path
):
    source = FIRST_GAME.replace('load("splendor")', 'load("splendor", { folder: "engine" })')
    source = source.replace("console.log(", "document.body.append(").replace(
        "...game.view().scores", "game.view().scores.join(' ')"
    )
    bundle = [NODE_MODULES / ".bin/esbuild", "--bundle", "--format=esm"]
    (tmp_path / "app.js").write_bytes(
        subprocess.check_output(bundle, input=source.encode(), cwd=project)
    )
    (tmp_path / "index.html").write_text(
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        '<script type="module" src="app.js"></script>'
    )
    shutil.copytree(unpacked / "dist", tmp_path / "engine")
    expect(visit(tmp_path, "/").locator("body")).to_have_text(first_games_output())


def test_the_rules_of_each_game_download_in_under_500_kb_with_their_script(unpacked):
    def size(file):
        return len(gzip.compress(file.read_bytes(), compresslevel=6))

    script = size(unpacked / "dist/index.js")
    sizes = {file.stem: size(file) + script for file in unpacked.glob("dist/*.wasm")}
    assert sizes.keys() >= {info.name for info in croupier.games()}
    assert max(sizes.values()) < MOST_BYTES, sizes
