"""The newer editions, and uploaded files, in Chromium."""

import random

import pytest
from playwright.sync_api import expect

import croupier
from croupier.client import Client
from tests.library.decks import CARDS_CSV
from tests.servers import Server
from tests.web.test_games import is_over, play


@pytest.fixture(scope="module")
def host():
    with Server() as running:
        yield running


@pytest.mark.parametrize(("game", "year"), [("splendor", "2024"), ("seven-wonders", "2020")])
def test_an_edition_is_chosen_in_the_form_and_played_to_the_end(host, visit, game, year):
    player = visit(host.http)
    link = player.create(game, ["me", "heuristic", "heuristic"], fields={"option.edition": year})
    play([player], random.Random(1), lambda _: is_over(player))
    with Client(host.address) as client:
        record = client.record(link.rpartition("/")[2])
    assert (record.options, record.ending) == ({"edition": year}, "completed")
    row = player.page.locator("[data-result] tr", has_text="north")
    expect(row.locator("td").last).to_have_text(str(record.scores[0]))


def test_the_second_editions_powers_and_cards_are_drawn_with_their_words(host, visit):
    seats = [
        {"board": "Olympia night", "coins": 3, "cards": ["Decorators Guild"]},
        {"board": "Gizah day", "coins": 3, "cards": ["Well"]},
        {"board": "Babylon night", "coins": 3},
        {"board": "Rhodos day", "coins": 3},
    ]
    position = {"game": "seven-wonders", "options": {"edition": 2020}, "age": 3, "turn": 2}
    record = croupier.from_position(position | {"seats": seats}).dumps().encode()
    page = visit(host.http).page
    page.set_input_files(".file input", {"name": "a.json", "mimeType": "", "buffer": record})
    for words in (
        "first card of each age free",
        "Decorators Guild, purple card, 7 points if your wonder is complete",
        "Well, blue card, 3 points, cost: free, leads to Statue",
    ):
        expect(page.get_by_label(words)).to_be_visible()


def test_the_page_refuses_a_windows_1252_file_as_the_library_does(host, visit, tmp_path):
    (file := tmp_path / "cards.csv").write_text(CARDS_CSV, encoding="cp1252")
    with pytest.raises(croupier.InvalidSetup, match="not UTF-8") as refusal:
        croupier.new_game("splendor", 2, cards=file)
    creator = visit(host.http)
    creator.fill_in("splendor", ["me", "random"])
    creator.page.set_input_files('[name="option.cards"]', file)
    creator.act("create")
    cause = str(refusal.value).removeprefix(f"{file}: ")
    expect(creator.page.get_by_role("alert")).to_contain_text(cause)
    assert "status of 400" in creator.errors.pop()
