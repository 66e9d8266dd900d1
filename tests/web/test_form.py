"""The home page: its form, its files and its lists."""

# ruff: noqa: RUF001

import pytest
from playwright.sync_api import expect

import croupier
from croupier.client import Client
from croupier.v1.session_pb2 import EXPIRY_FORFEIT
from tests.library.decks import CARDS_CSV
from tests.servers import Server
from tests.service.tables import seated
from tests.web.match import SMALL_CITIES
from tests.web.tools import LastingServer

KEY = "create-key-0123456789"


def terms(visitor):
    visitor.sees("[data-action=rules]:not(.off)")
    return visitor.page.locator(".terms li").all_inner_texts()


def test_the_form_sends_a_module_a_level_and_a_file_of_components(host, client, visit):
    creator = visit(host.http)
    page = creator.page
    creator.fill_in("splendor", ["me", "mcts:level=1"], fields={"option.modules": "cities"})
    file = {"name": "cities.csv", "mimeType": "text/csv", "buffer": SMALL_CITIES.encode("utf-16")}
    page.set_input_files('[name="option.cities"]', file)
    creator.act("create")
    expect(page.locator(".sp-city > b")).to_have_text(["1"] * 3)
    assert client.get_session(page.url.rpartition("/")[2]).seats[1].bot == "mcts:level=1"
    creator.reads(".seats li", "level 1")
    assert terms(creator)[:5] == [
        "Edition of 2014",
        "Cities",
        "Playing for a city",
        "At most 200 rounds",
        "Your own cities",
    ]


def test_one_board_is_fixed_among_random_ones_and_the_lobby_shows_the_terms(host, client, visit):
    creator = visit(host.http)
    fields = {"option.edition": "2020", "option.rules": "house", "option.raw_price": 3}
    fields |= {"option.boards": "Gizah night", "clock": "2", "forfeit": True, "hints": False}
    link = creator.create("seven-wonders", ["me", "friend", "random"], fields=fields)
    assert terms(visit(link)) == [
        "Edition of 2020",
        "House rules",
        "Raw goods: 3 coins",
        "Manufactured goods: 1 coin",
        "5 minutes, plus 5 seconds a move",
        "Running out of time loses the game",
        "No hints",
        "Takebacks",
        "Pauses",
    ]
    creator.act("start")
    creator.reads(".own", "Gizah night")
    assert creator.page.locator("[data-action=hint]").count() == 0
    assert (
        len({city.board for city in client.view(link.rpartition("/")[2]).seven_wonders.cities}) == 3
    )


def test_the_form_offers_only_the_boards_and_sides_of_its_edition(host, visit):
    creator = visit(host.http)
    creator.fill_in("seven-wonders", ["me", "random", "random"])
    sides = creator.page.locator('[name="option.sides"] option')
    expect(sides).to_have_text(["By chance", "A", "B"])
    creator.page.select_option('[name="option.edition"]', "2020")
    expect(sides).to_have_text(["By chance", "day", "night"])
    expect(creator.page.locator('[name="option.boards"]').first.locator("option")).to_have_count(15)


def test_faults_of_the_form_are_shown_in_persian_and_leave_no_table(host, client, visit):
    creator = visit(host.http, language="fa")
    page, before = creator.page, len(list(client.list_sessions()))
    creator.fill_in("splendor", ["me", "friend"], fields={"option.target": 500})
    page.evaluate("document.querySelector('form details').open = false")
    creator.act("create")
    creator.reads("form .problem", "«امتیازی که دور آخر را آغاز می‌کند» باید عدد صحیحی از ۱ تا ۱۰۰")
    creator.sees('[name="option.target"]')

    page.fill('[name="option.target"]', "۱۲")
    page.select_option('[name="option.modules"]', "cities")
    creator.act("create")
    creator.reads("form .problem", "در افزونهٔ شهرها نه اشرافی هست و نه امتیاز هدف")
    creator.was_refused("CreateSession")

    page.select_option('[name="option.modules"]', "")
    page.fill("[name=name]", "نس\tرین")
    creator.act("create")
    creator.reads("form .problem", "نام باید یک سطر")
    creator.was_refused("JoinSession")
    assert len(list(client.list_sessions())) == before

    page.fill("[name=name]", "نسرین")
    creator.act("create")
    assert "بازی تا ۱۲ امتیاز" in terms(creator)
    assert creator.hands("latinWords") == []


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
    creator.was_refused("DecodeFile")


def test_a_key_is_asked_for_and_kept_and_the_list_of_tables_pages_and_refreshes(visit):
    with Server("--create-keys", KEY) as server, Client(server.address, api_key=KEY) as client:
        creator = visit(server.http)
        page = creator.page
        creator.fill_in("splendor", ["me", "friend"])
        for key, words in (("", "takes an API key"), ("کلید", "does not know that API key")):
            page.fill("[name=key]", key)
            creator.act("create")
            creator.reads("form .problem", words)
            creator.reads("form .problem", "Ask whoever runs")
            creator.reads("form .problem", "Joining a table needs none")
        creator.was_refused("CreateSession")
        page.fill("[name=key]", KEY)
        creator.act("create")
        guest = visit(page.input_value("[name=invitation]"))
        guest.join("south")

        page.goto(server.http)
        expect(page.locator("[name=key]")).to_have_value(KEY)
        rows = page.locator("[data-tables] li")
        expect(rows).to_have_count(1)
        for _ in range(10):
            client.create_session("seven-wonders", 3)
        expect(rows).to_have_count(10)
        creator.act("older", within="[data-tables]")
        expect(rows).to_have_count(1)
        creator.reads("[data-tables] li", "Waiting for north")
        creator.server_is_down = guest.server_is_down = True


@pytest.mark.parametrize(
    ("route", "words"), [("session/gone", "There is no such table"), ("nowhere", "no such page")]
)
def test_an_error_page_leads_home(host, visit, route, words):
    visitor = visit(f"{host.http}/#/{route}")
    visitor.reads("[data-failure]", words)
    if route != "nowhere":
        visitor.was_refused("GetSession")
    visitor.page.get_by_text("Go to the tables").click()
    visitor.sees("[data-action=create]")


def test_with_keys_a_stored_game_is_analysed_for_anyone_and_an_upload_asks_for_one(visit, tmp_path):
    with Server("--create-keys", KEY) as server, Client(server.address, api_key=KEY) as client:
        made, seats = seated(client)
        seats[0].play("take WUG")
        seats[1].resign()
        reader = visit(f"{server.http}/#/review/{made.id}")
        reader.sees("[data-analysis=done]")

        (file := tmp_path / "game.json").write_text(client.record(made.id).dumps())
        reader.open_tab(server.http).set_input_files(".file input", file)
        reader.reads(".problem", "takes an API key")
        reader.was_refused("AnalyseRecord")
        reader.page.locator("[name=key]").last.fill(KEY)
        reader.act("analyse")
        reader.sees("[data-analysis=done]")


def test_a_page_that_was_open_before_the_server_got_keys_offers_a_field(visit, tmp_path):
    with LastingServer(tmp_path) as server:
        creator = visit(server.http)
        creator.fill_in("splendor", ["me", "random"])
        creator.server_is_down = True
        with server.killed("--create-keys", KEY):
            expect(creator.page.locator("[name=key]")).to_have_count(0)
        creator.act("create")
        creator.reads("form .problem", "takes an API key")
        creator.was_refused("CreateSession")
        creator.page.fill("[name=key]", KEY)
        creator.act("create")
        creator.sees(".bar.mine")


def test_losing_on_time_is_offered_only_with_a_clock(host, client, visit):
    creator = visit(host.http)
    creator.fill_in("splendor", ["me", "friend"])
    expect(creator.page.locator("[name=forfeit]")).to_have_count(0)
    link = creator.create("splendor", ["me", "friend"], fields={"clock": "0", "forfeit": True})
    assert client.get_session(link.rpartition("/")[2]).clock.on_expiry == EXPIRY_FORFEIT
