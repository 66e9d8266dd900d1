"""The score calculator of 7 Wonders."""

import pytest
from playwright.sync_api import expect

import croupier
from tests.web.tools import LastingServer
from tests.web.visitor import SMALL_PHONE


def enter(scorer, seat, cards=(), **fields):
    scorer.hands("tap", f"[data-city='{seat}']")
    for name, value in fields.items():
        scorer.page.select_option(f'[name="{name}"]', str(value))
    for card in cards:
        scorer.hands("tap", f'input[value="{card}"]')


def totals(scorer):
    return scorer.page.locator("[data-scores] td:last-child")


def refusal(*changes):
    """The parameters with which the engine refuses three empty cities with these changes."""
    boards = ["Alexandria A", "Babylon A", "Ephesos A"]
    seats = [{"board": board, "stages": 0, "coins": 0} for board in boards]
    seats = list(map(dict.__or__, seats, [*changes, {}, {}]))
    with pytest.raises(croupier.InvalidSetup) as refused:
        croupier.score({"game": "seven-wonders", "seats": seats})
    return refused.value.cause.parameters


def test_the_calculator_scores_a_real_table_as_the_library_does(host, visit):
    seats = [
        {"board": "Gizah A", "stages": 3, "coins": 7, "conflict_tokens": [3, 5]},
        {"board": "Babylon A", "stages": 2, "coins": 2, "conflict_tokens": [-1, -1]},
        {"board": "Olympia B", "stages": 3, "coins": 12, "conflict_tokens": []},
    ]
    cards = [["Quarry", "Haven", "Spies Guild"], ["Workshop", "Library", "Walls"], ["Palace"]]
    seats = [seat | {"cards": built} for seat, built in zip(seats, cards, strict=True)]
    scorer = visit(f"{host.http}/#/score")
    page = scorer.page
    for number, seat in enumerate(seats):
        scorer.hands("tap", f"[data-city='{number}']")
        page.select_option("[name=board]", label=seat["board"])
        page.select_option("[name=stages]", str(seat["stages"]))
        page.fill("[name=coins]", str(seat["coins"]))
        for token in set(seat["conflict_tokens"]):
            page.select_option(
                f'[name="tokens {token}"]', str(seat["conflict_tokens"].count(token))
            )
        for card in seat["cards"]:
            scorer.hands("tap", f'input[value="{card}"]')
        if number == 0:
            scorer.reads("[data-scores]", "victories come to 2 and its defeats to 0")
            scorer.reads("[data-scores]", "Look at Seat 1, Seat 2, and Seat 3.")
    scorer.hands("tap", 'input[value="Haven"]')
    scorer.reads("[data-scores]", "Haven is in two cities, but a game of 3 players has only one.")
    scorer.reads("[data-scores]", "Look at Seat 1 and Seat 3.")
    scorer.hands("tap", 'input[value="Haven"]')
    scorer.reads("[data-scores]", "Seat 3: Copies Spies Guild")

    page.reload()
    scores = croupier.score({"game": "seven-wonders", "seats": seats})
    due = [str(points) for score in scores for points in (*score.categories.values(), score.total)]
    expect(page.locator("[data-scores] td")).to_have_text(due)


def test_four_victories_of_one_age_at_a_table_of_three_get_no_score(host, visit):
    scorer = visit(f"{host.http}/#/score")
    for seat in (0, 1):
        enter(scorer, seat, **{"tokens 5": 2})
    enter(scorer, 2, **{"tokens -1": 4})
    due = refusal(*[{"conflict_tokens": [5, 5]}] * 2, {"conflict_tokens": [-1] * 4})
    words = "has {victories} victory tokens of age {age}, which has only {most} conflicts"
    scorer.reads("[data-scores]", words.format(**due))
    expect(totals(scorer)).to_have_count(0)


def test_a_city_with_more_cards_than_turns_is_named(host, visit):
    box = croupier.new_game("seven-wonders", 3).catalogue().seven_wonders
    dealt = {copy.card for copy in box.copies if copy.min_players == 3}
    cards = [card.name for card in box.cards if card.id in dealt][:25]
    scorer = visit(f"{host.http}/#/score")
    enter(scorer, 1, cards)
    scorer.page.fill("[name=name]", "east")
    most = refusal({}, {"cards": cards})["most"]
    scorer.reads(
        "[data-scores]",
        f"east has 25 cards, but with those stages there were turns for only {most}.",
    )


def test_an_entry_outlives_its_tab_a_lower_player_count_and_another_edition(host, visit):
    scorer = visit(f"{host.http}/#/score")
    scorer.page.select_option("[name=players]", "4")
    enter(scorer, 3, ["Palace", "Strategists Guild"])
    scorer.page.fill("[name=coins]", "۱۲")
    expect(totals(scorer)).to_have_text(["0", "0", "0", "12"])
    scorer.page.select_option("[name=players]", "3")
    expect(totals(scorer)).to_have_count(3)
    scorer.page.close()

    page = scorer.open_tab(f"{host.http}/#/score")
    page.select_option("[name=players]", "4")
    page.select_option("[name=edition]", "2020")
    scorer.reads("[data-scores]", "Strategists Guild is not in this edition. Untick it for Seat 4")
    scorer.hands("tap", "[data-city='3']")
    expect(page.locator('input[value="Strategists Guild"]')).to_be_checked()
    page.select_option("[name=edition]", "2010")
    expect(totals(scorer)).to_have_text(["0", "0", "0", "12"])
    expect(page.locator(".sw-tick :checked")).to_have_count(2)


def test_no_old_totals_are_shown_while_the_server_is_down(visit, tmp_path):
    with LastingServer(tmp_path) as server:
        scorer = visit(f"{server.http}/#/score")
        expect(totals(scorer)).to_have_text(["0"] * 3)
        scorer.server_is_down = True
        with server.killed():
            enter(scorer, 0, ["Palace"])
            scorer.reads("[data-scores]", "Waiting for the server")
            expect(totals(scorer)).to_have_count(0)
            scorer.page.select_option("[name=language]", "fa")
        expect(totals(scorer)).to_have_text(["۸", "۰", "۰"])  # noqa: RUF001


NAMES_IN_THEIR_COLUMNS = """(names) => names.filter((name) => {
  const [own, cell] = [name, name.parentNode].map((it) => it.getBoundingClientRect());
  return own.left >= cell.left && own.right <= cell.right && Math.min(own.width, own.height) > 10;
}).map((name) => name.textContent.toLowerCase())"""


def test_the_score_sheet_names_its_columns_on_a_phone(host, visit):
    scorer = visit(f"{host.http}/#/score", size=SMALL_PHONE)
    scorer.sees(".sw-sheet")
    seats = [{"board": f"{it} A", "stages": 0, "coins": 0} for it in ("Gizah", "Rhodos", "Babylon")]
    score, *_ = croupier.score({"game": "seven-wonders", "seats": seats})
    shown = scorer.page.locator(".sw-sheet thead small").evaluate_all(NAMES_IN_THEIR_COLUMNS)
    assert shown == list(score.categories)
