"""Every screen, in both languages and at two widths. CROUPIER_SCREENSHOTS=DIR saves pictures."""

import json
import os
import re
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect

from croupier.client import Client
from tests.servers import Server, wait_until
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

    def inspect(visitor, screen):
        page = visitor.page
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
            if device == "phone":
                faults.extend(f"{name} {violation}" for violation in page.evaluate(AXE))

    yield inspect
    assert not faults, "\n".join(faults)


def at_move(visitor, count):
    visitor.sees(f"[data-move-count='{count}']")


def test_a_lobby_leads_to_a_table_with_running_clocks(host, visit, inspect, language):
    owner = visit(host.http, language=language)
    owner.fill_in("splendor", ["me", "friend", "friend"], fields={"clock": "3", "hints": False})
    inspect(owner, "home")
    owner.act("create")
    owner.sees("[data-lobby]")
    inspect(owner, "lobby")
    owner.act("start")
    owner.sees(".bar.mine")
    clock = owner.page.locator(".clock.running")
    expect(clock).to_have_text(re.compile({"en": "^14:", "fa": "^۱۴:"}[language]))
    assert owner.page.locator("[data-action=hint]").count() == 0
    owner.act("language")
    expect(owner.page.locator("html")).not_to_have_attribute("lang", language)
    owner.sees(".bar.mine")


@pytest.mark.parametrize(("game", "moves"), [("splendor", 14), ("seven-wonders", 9)])
def test_a_game_is_played_watched_and_reviewed(host, visit, inspect, language, game, moves):
    player = visit(host.http, language=language)
    link = player.create(game, ["me", "heuristic", "heuristic"], fields={"clock": "3"})
    session_id = link.rpartition("/")[2]
    with Client(host.address) as client:
        seat = client.resume(session_id, player.tokens()["seat"])

        def follow_hints(until):
            for _ in seat.turns():
                if until():
                    return
                seat.play(seat.hint().move)

        def has_something_to_pick():
            """Returning a token, choosing a noble and reviving are single clicks."""
            return any(str(move).startswith(("take", "discard")) for move in seat.legal_moves())

        follow_hints(lambda: seat.view().decision >= moves and has_something_to_pick())
        wait_until(lambda: list(seat.view().to_move) == [0])
        at_move(player, seat.view().move_count)
        player.act("hint")
        advice = player.page.inner_text("[data-hint]")
        assert advice.partition(":")[0] in map(str, seat.legal_moves())
        inspect(player, f"{game}-hint")
        player.page.locator("[data-pick]:enabled:visible").first.click()
        inspect(player, f"{game}-choice")

        spectator = visit(link, language=language)
        at_move(spectator, seat.view().move_count)
        controls = "[data-move]:enabled, [data-action=hint], [data-action=resign]"
        assert spectator.page.locator(controls).count() == 0
        inspect(spectator, f"{game}-spectator")
        spectator.page.close()

        follow_hints(lambda: False)
        total = seat.view().move_count
    player.sees("[data-result]")
    inspect(player, f"{game}-result")
    with player.page.expect_download() as download:
        player.act("download")

    player.act("review")
    at_move(player, 0)
    for action, count in (("last", total), ("previous", total - 1)):
        player.act(action)
        at_move(player, count)
    inspect(player, f"{game}-review")

    player.page.click(".brand")
    record = download.value.path().read_text().replace("\n", "\r\n").encode("utf-16")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
    player.page.set_input_files(".file input", file)
    at_move(player, 0)
    for action, count in (("next", 1), ("last", total), ("first", 0)):
        player.act(action)
        at_move(player, count)


def call(host, path, request):
    url, headers = f"{host.http}/croupier.v1.{path}", {"content-type": "application/json"}
    body = json.dumps(request).encode()
    with urllib.request.urlopen(urllib.request.Request(url, body, headers)) as response:
        return json.load(response)


def test_standings_are_read_from_the_server_or_a_file(host, results, visit, inspect, language):
    entrants = [{"name": "<b>weak</b>", "bot": "random"}, {"name": "strong", "bot": "heuristic"}]
    plan = {"game": "splendor", "players": 2, "games": 20, "seed": "1", "entrants": entrants}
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
    reader.page.fill("form input", "3")
    reader.page.click("[data-action=review]")
    reader.page.click("[data-action=last]")
    expect(reader.page).to_have_url(re.compile(f"#/review/{created['id']}/3$"))
    expect(reader.page.locator(".figures tbody th")).to_have_text(["here", "<b>away</b>"])
    fault = reader.page.locator("[data-fault]")
    fault.click()
    words = {"en": "forfeited, as it was not connected", "fa": "باخت فنی"}[language]
    expect(fault.locator("summary")).to_contain_text(f"<b>away</b>: {words}")
    expect(fault.locator("pre")).to_have_text("the bot is not connected")
    inspect(reader, "fault")
