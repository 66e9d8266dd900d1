"""Every screen, in both languages and at two sizes.

CROUPIER_SCREENSHOTS=DIR saves pictures, and runs axe at both sizes instead of one.
"""

# ruff: noqa: RUF001

import json
import os
import re
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.servers import Server, wait_until
from tests.web.match import TABLES, Match, picks_for
from tests.web.tools import NODE_MODULES, require
from tests.web.visitor import DESKTOP, OVERFLOW, PHONE

AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map((node) => node.html.slice(0, 160))}`)"""

pytestmark = pytest.mark.parametrize("language", ["en", "fa"])


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return tmp_path_factory.mktemp("tournaments")


@pytest.fixture(scope="module")
def host(results):
    with Server("--tournaments", results) as running:
        yield running


@pytest.fixture
def inspect(language):
    require("node")
    faults = []

    def inspect(visitor, screen, axe_at=PHONE):
        page = visitor.page
        visitor.paint()
        assert page.get_attribute("html", "dir") == {"en": "ltr", "fa": "rtl"}[language]
        if not page.evaluate("'axe' in window"):
            page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text())
        for device, size in (("phone", PHONE), ("desktop", DESKTOP)):
            page.set_viewport_size(size)
            name = f"{screen}-{language}-{device}"
            if folder := os.environ.get("CROUPIER_SCREENSHOTS"):
                page.screenshot(path=Path(folder, f"{name}.png"), full_page=True, caret="initial")
            if overflow := page.evaluate(OVERFLOW):
                faults.append(f"{name} scrolls sideways by {overflow} px")
            if size == axe_at or os.environ.get("CROUPIER_SCREENSHOTS"):
                faults.extend(f"{name} {violation}" for violation in page.evaluate(AXE))

    yield inspect
    assert not faults, "\n".join(faults)


def at_move(visitor, count):
    visitor.sees(f"[data-move-count='{count}']")


def test_the_pages_around_a_table(host, visit, inspect, language):
    owner = visit(f"{host.http}/#/nowhere", language=language)
    owner.sees("[data-failure]")
    inspect(owner, "failure")
    for route, shown in (
        ("rules/splendor/orient", ".exhibit"),
        ("rules/seven-wonders/2020", ".exhibit"),
        ("score", ".sw-sheet"),
        ("advice", ".sp-slot"),
    ):
        owner.page.goto(f"{host.http}/#/{route}")
        owner.sees(shown)
        inspect(owner, route.replace("/", "-"))
        if language == "fa":
            assert owner.hands("latinWords") == []

    owner.page.goto(host.http)
    owner.create("splendor", ["me", "friend", "friend"], fields={"clock": "3"})
    owner.sees("[data-action=rules]:not(.off)")
    inspect(owner, "lobby")
    owner.act("start")
    owner.sees(".bar.mine")
    for chosen in ({"en": "fa", "fa": "en"}[language], language):
        owner.page.select_option(".side [name=language]", chosen)
        expect(owner.page.locator("html")).to_have_attribute("lang", chosen)
    owner.hands("tap", ".bar .brand")
    owner.sees("[data-my-games]")
    owner.fill_in("seven-wonders", ["me", "friend", "random"])
    inspect(owner, "home")


@pytest.mark.parametrize("name", ["strongholds", "seven-wonders"])
def test_a_game_is_played_watched_and_reviewed(host, client, visit, inspect, language, name):
    names = ["Wolfeschlegelsteinha", "east", "Maximiliana Rosalind"]
    match = Match(host, client, visit, TABLES[name], names, language=language)
    player = match.player
    for number, (update, legal) in enumerate(match.decisions()):
        if number == 15:
            at_move(player, update.view.move_count)
            player.act("hint")
            player.sees("[data-hint]")
            for piece in picks_for(legal, update.view):
                player.hands("tap", piece)
            inspect(player, f"{name}-choice")
            spectator = visit(match.link, language=language, size=PHONE)
            at_move(spectator, update.view.move_count)
            spectator.hands("tap", ".sp-row [data-pick], .sw-buildings [data-pick]")
            spectator.act("more")
            controls = "[data-move], [data-action=hint], [data-action=resign]"
            assert spectator.page.locator(controls).count() == 0
            inspect(spectator, f"{name}-spectator")
            spectator.page.close()
        match.seat.play(legal.text)
    total = match.seat.view().move_count
    player.sees("[data-result]")
    inspect(player, f"{name}-result")
    with player.page.expect_download() as download:
        player.act("download")

    player.hands("tap", ".bar .brand")
    record = download.value.path().read_text().replace("\n", "\r\n").encode("utf-16")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
    player.page.set_input_files(".file input", file)
    at_move(player, 0)
    for action, count in (("next", 1), ("first", 0), ("last", total), ("previous", total - 1)):
        player.act(action)
        at_move(player, count)
    player.reads("[data-mistakes] h3", names[0])
    inspect(player, f"{name}-review", axe_at=DESKTOP)


def call(host, path, request):
    url, headers = f"{host.http}/croupier.v1.{path}", {"content-type": "application/json"}
    body = json.dumps(request).encode()
    with urllib.request.urlopen(urllib.request.Request(url, body, headers)) as response:
        return json.load(response)


def test_standings_are_read_from_the_server_or_a_file(host, results, visit, inspect, language):
    entrants = [{"name": "<b>weak</b>", "bot": "random"}, {"name": "strong", "bot": "heuristic"}]
    plan = {"game": "splendor", "players": 2, "games": 20, "seed": "1", "entrants": entrants}
    plan["name"] = "<i>Cup</i>"
    created = call(host, "TournamentService/CreateTournament", {"plan": plan})
    named = {"tournamentId": created["tournament"]["id"]}
    wait_until(
        lambda: (
            "FINISHED"
            in call(host, "TournamentService/GetTournament", named)["tournament"]["status"]
        )
    )
    reader = visit(f"{host.http}/#/tournaments", language=language)
    reader.sees(".rows a")
    reader.reads(".rows a", "<i>Cup</i>")
    assert re.search(r"\d{4}", reader.page.locator(".rows time").first.inner_text())
    inspect(reader, "tournaments")
    reader.page.locator(".rows a").first.click()
    names = reader.page.locator("[data-standings] tbody th")
    expect(names).to_have_text(["strong", "<b>weak</b>"])
    inspect(reader, "standings")

    reader.page.go_back()
    expect(names).to_have_count(0)
    reader.page.set_input_files("[type=file]", results / named["tournamentId"] / "standings.json")
    expect(names).to_have_text(["strong", "<b>weak</b>"])


def test_a_tournaments_game_is_reviewed_with_its_names_and_fault(host, visit, inspect, language):
    entrants = [{"name": "<b>away</b>", "bot": "remote"}, {"name": "here", "bot": "random"}]
    plan = {"game": "splendor", "players": 2, "games": 4, "entrants": entrants}
    plan["connectTimeout"] = "0.001s"
    created = call(host, "TournamentService/CreateTournament", {"plan": plan})["tournament"]
    reader = visit(f"{host.http}/#/tournaments/{created['id']}", language=language)
    reader.page.fill("form input", "4")
    reader.act("review")
    reader.reads("form .problem", {"en": "the numbers 0 to 3", "fa": "از ۰ تا ۳"}[language])
    reader.page.fill("form input", "۳")
    reader.act("review", "last")
    expect(reader.page).to_have_url(re.compile(f"#/review/{created['id']}/3\\?move=[12]$"))
    expect(reader.page.locator(".figures tbody th")).to_have_text(["here", "<b>away</b>"])
    fault = reader.page.locator("[data-fault]")
    fault.click()
    words = {"en": "forfeited, as it was not connected", "fa": "باخت فنی"}[language]
    reader.reads("[data-fault] summary", f"<b>away</b>: {words}")
    expect(fault.locator("pre")).to_have_count(0)  # Only a token's holder sees tracebacks.
    inspect(reader, "fault", axe_at=DESKTOP)


def test_the_home_page_leads_to_a_ladder_a_bot_and_a_game(host, visit, inspect, language):
    def owned(method, **fields):
        return call(host, f"LadderService/{method}", named | {"ownerToken": token} | fields)

    def ladder():
        return call(host, "LadderService/GetLadder", named)["ladder"]

    def number(text):
        return int(re.search(r"\d+", text.replace(",", "").replace("٬", ""))[0])

    named, weak = {"ladderId": f"course-{language}"}, "<b>weak</b> & co"
    plan = {"game": "splendor", "timeBank": "90s"}
    token = call(host, "LadderService/CreateLadder", named | {"plan": plan})["ownerToken"]
    owned("AddLadderBots", entrants=[{"name": weak, "bot": "random"}, {"name": "away"}])
    wait_until(lambda: int(ladder().get("games", 0)))
    owned("UpdateLadder", finalGames=10)
    wait_until(lambda: "gamesLeft" not in ladder()["final"])

    reader = visit(host.http, language=language, size=PHONE)
    page = reader.page
    page.click("a[href='#/ladders']")
    reader.sees(".rows a")
    inspect(reader, "ladders")
    page.get_by_role("link", name=named["ladderId"]).click()
    expect(page.locator("[data-ladder] tbody th")).to_have_text(["anchor", weak, "away"])
    reader.reads("[data-terms]", {"en": "90 s a game", "fa": "۹۰ ثانیه برای هر بازی"}[language])
    cells = page.locator("[data-final] tbody tr").nth(1).locator("td").all_inner_texts()
    rating = ladder()["final"]["standings"][1]["rating"]["rating"]
    assert [number(cells[at]) for at in (0, 1, 3)] == [2, pytest.approx(rating, abs=0.5), 10]
    inspect(reader, "ladder")

    page.locator("[data-ladder]").get_by_role("link", name=weak).click()
    reader.sees("[data-history] tbody tr")
    reader.sees("[data-games] li")
    in_final = page.locator("[data-rivals]").first.locator("td").all_inner_texts()
    (pair,) = call(host, "LadderService/GetRatingHistory", named | {"name": weak})[
        "finalHeadToHead"
    ]
    assert [*map(number, in_final[:3])] == [pair.get(it, 0) for it in ("wins", "draws", "losses")]
    inspect(reader, "ladder-bot")

    lost = {"en": "Rank 2", "fa": "رتبهٔ ۲"}[language]
    page.locator("[data-games] li").filter(has_text=lost).locator("a").first.click()
    reader.act("last")
    expect(page.locator(".figures tbody th").first).to_have_text("anchor")
    reader.sees("[data-analysis=done]")

    page.goto(f"{host.http}/ladders/{named['ladderId']}?bot=%3Cb%3Eweak%3C%2Fb%3E+%26+co")
    reader.reads("h1", weak)
    page.goto("about:blank")
    owned("DeleteLadder")


def test_a_decided_sequential_test_is_finished_and_has_its_verdict(host, visit, language):
    entrants = [{"name": "strong", "bot": "heuristic"}, {"name": "weak", "bot": "random"}]
    plan = {"game": "splendor", "players": 2, "games": 10**6, "seed": "1", "entrants": entrants}
    plan["sprt"] = {"elo0": 0, "elo1": 50}
    created = call(host, "TournamentService/CreateTournament", {"plan": plan})["tournament"]
    reader = visit(f"{host.http}/#/tournaments/{created['id']}", language=language)
    verdict = {
        "en": "The test passed (H1): the first entrant leads by 50",
        "fa": "آزمون پذیرفته شد",
    }
    reader.reads("[data-verdict]", verdict[language])
    reader.reads("[data-progress]", {"en": "Finished after", "fa": "پایان‌یافته پس از"}[language])
