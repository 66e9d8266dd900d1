"""The search in Chromium against the native one: make engine && python -m bench.engine

Both sides search the same positions with the same seeds, taking turns, and must choose the same
moves. A search counts with its best time of all rounds. In the page that time runs from calling
`botMove` to its answer, so it includes the messages to the worker and back.
"""

import argparse
import time

from playwright.sync_api import Page, sync_playwright

from croupier import Game, new_game
from tests.engine.pages import PACKAGE, serving
from tests.web.tools import launch_chromium

TABLES = [("splendor", 2), ("splendor", 4), ("seven-wonders", 3), ("seven-wonders", 7)]
POSITIONS = 12
LOAD = """async (name) => {
  window.engine = await (await import("/dist/index.js")).load(name);
}"""
SEARCH = """async ([record, seat, bot]) => {
  const game = engine.fromRecord(record);
  const began = performance.now();
  const { text } = await game.botMove(seat, bot, { seed: 1 });
  return [text, (performance.now() - began) / 1000];
}"""


def positions(name: str, players: int) -> list[Game]:
    """Decisions with a choice, spread evenly over one game between `heuristic` bots."""
    game, found = new_game(name, players, seed=1), []
    while seats := game.to_move:
        if len(game.legal_moves(seats[0])) > 1:
            found.append(game.copy())
        game.play(seats[0], game.bot_move(seats[0], seed=1))
    return [found[number * len(found) // POSITIONS] for number in range(POSITIONS)]


def seconds(page: Page, game: Game, bot: str) -> tuple[float, float]:
    """The time of one search, natively and in the page."""
    seat, began = game.to_move[0], time.perf_counter()
    move = game.bot_move(seat, bot, seed=1)
    native = time.perf_counter() - began
    chosen, in_page = page.evaluate(SEARCH, [game.dumps(), seat, bot])
    if chosen != str(move):
        raise SystemExit(f"the page chose {chosen}, and the library {move}")
    return native, in_page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="mcts", help="a search with no time limit")
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds takes at least 1")
    if not (PACKAGE / "dist/index.js").exists():
        parser.error("build the package first: make engine")
    with serving(PACKAGE) as url, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        print(f"Chromium {browser.version}; milliseconds a move of {arguments.bot}")
        print(f"{'table':<20}{'native':>8}{'page':>8}{'speed':>8}")
        page = browser.new_page()
        for name, players in TABLES:
            page.goto(f"{url}/dist/")
            page.evaluate(LOAD, name)
            games = positions(name, players)
            rounds = [
                [seconds(page, game, arguments.bot) for game in games]
                for _ in range(arguments.rounds)
            ]
            native, in_page = (
                sum(min(each[side] for each in one) for one in zip(*rounds, strict=True))
                for side in (0, 1)
            )
            times = (f"{1000 * total / POSITIONS:>8.1f}" for total in (native, in_page))
            print(f"{f'{name}, {players}':<20}{''.join(times)}{native / in_page:>8.2f}")


if __name__ == "__main__":
    main()
