"""No move is made that was not chosen, by mouse, by finger or by keyboard."""

import math
import time

import pytest
from playwright.sync_api import expect

from tests.web.match import TABLES, Match, Table, picks_for
from tests.web.visitor import DESKTOP, PHONE

OPENING = Table("splendor", 2, {}, 1, set())
# A short game that still has a token to return and a city to choose.
SPLENDOR = TABLES["cities"]._replace(seed=1, wanted={"return_token", "city"})


class DoublingMouse:
    """A mouse that doubles each click. The page redraws between, so a new control may be hit."""

    def __init__(self, player):
        self._player, self._last = player, (0, 0)

    def click(self, selector):
        spot = self._player.hands("aim", selector)
        if math.dist(spot, self._last) < 20:
            # A deliberate second click on one spot comes after a pause, or the page ignores it.
            time.sleep(1.25 if "data-move" in selector else 0.45)
            spot = self._player.hands("aim", selector)
        mouse, self._last = self._player.page.mouse, spot
        mouse.move(*spot)
        for count in (1, 2):
            mouse.down(click_count=count)
            mouse.up(click_count=count)


@pytest.mark.parametrize(
    ("table", "size"),
    [(SPLENDOR, DESKTOP), (TABLES["seven-wonders"], PHONE)],
    ids=["gems", "wonders"],
)
def test_a_game_with_every_click_doubled_has_only_the_chosen_moves(
    host, client, visit, table, size
):
    # New buttons have no delay in this page, so only the guard against double clicks is tested.
    match = Match(host, client, visit, table, size=size)
    mouse, chosen = DoublingMouse(match.player), []
    for update, legal in match.decisions():
        match.player.hands("found", f'.bar.mine [data-move-count="{update.view.move_count}"]')
        for selector in picks_for(legal, update.view):
            mouse.click(selector)
        match.player.hands("choosePayment", legal.text)
        mouse.click(f'[data-move="{legal.text}"]')
        chosen.append(legal.text)
    made = [
        event.moved.text
        for step in match.seat.watch(after=0)
        for event in step.events
        if event.HasField("moved") and event.moved.seat == 0
    ]
    assert made == chosen
    assert not match.seat.view().conceded


# Clicks two controls with no timer in between, so the second is clicked as soon as it exists.
PRESS_AT_ONCE = """async ([first, second]) => {
  document.querySelector(first).click();
  for (let turn = 0; turn < 20; turn++) await null;
  document.querySelector(second).click();
}"""


@pytest.mark.parametrize(
    "controls",
    [
        ("[data-action=resign]", "[data-action=really-resign]"),
        ('[data-pick="deck 1"]', "[data-move]"),
    ],
)
def test_a_button_that_has_just_appeared_ignores_a_press(host, client, visit, controls):
    match = Match(host, client, visit, OPENING, hurried=False)
    player = match.player
    player.hands("aim", controls[0])
    player.page.evaluate(PRESS_AT_ONCE, controls)
    player.hands("aim", controls[1])
    assert match.seat.view().move_count == 0
    player.hands("tap", controls[1])
    player.sees("[data-move-count='1']")


# Sends a double tap as two single clicks, which is how some touch screens report it.
TAP_TWICE = """async (selector) => {
  const [clientX, clientY] = await hands.aim(selector);
  const taps = [0, 5].map((off) =>
    new MouseEvent("click", { bubbles: true, detail: 1, clientX: clientX + off, clientY }));
  for (const tap of taps) {
    document.querySelector(selector).dispatchEvent(tap);
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""


def test_a_double_tap_picks_one_token_and_two_are_offered(host, client, visit):
    player = Match(host, client, visit, OPENING).player
    player.sees(".bar.mine")
    player.page.evaluate(TAP_TWICE, "[data-pick=red]")
    expect(player.page.get_by_label("Put back ruby")).to_have_count(1)
    player.sees('[data-move="take RR"]')


TAP_NEIGHBOURS = """async (selectors) => {
  for (const [index, selector] of selectors.entries()) {
    const [clientX, clientY] = await hands.aim(selector);
    const tap = new MouseEvent("click", { bubbles: true, detail: index + 1, clientX, clientY });
    document.querySelector(selector).dispatchEvent(tap);
  }
}"""


def test_quick_taps_on_neighbouring_tokens_all_count(host, client, visit):
    player = Match(host, client, visit, OPENING, size=PHONE).player
    player.sees(".bar.mine")
    player.page.evaluate(
        TAP_NEIGHBOURS, [f"[data-pick={gem}]" for gem in ("white", "blue", "green")]
    )
    player.sees('[data-move="take WUG"]')


SPOTS = """(selector) => [...document.querySelectorAll(selector)].map((piece) => {
  const { x, y } = piece.getBoundingClientRect();
  return [x, y];
})"""


@pytest.mark.parametrize(
    ("name", "pieces"),
    [("splendor", ".sp-bank [data-pick]"), ("house-rules", ".sw-hand [data-pick]")],
)
def test_on_a_phone_the_bank_and_the_hand_stay_still_under_a_finger(
    host, client, visit, name, pieces
):
    player = Match(host, client, visit, TABLES[name], size=PHONE).player
    player.sees(".bar.mine")
    before = player.page.evaluate(SPOTS, pieces)
    player.act("hint")
    player.sees("[data-hint]")
    player.hands("tap", pieces)
    player.sees("[data-move]")
    assert player.page.evaluate(SPOTS, pieces) == before


# Taps one spot twice, slowly enough that a new move button is ready under the second tap.
TAP_SLOWLY = """async () => {
  const tap = (selector, timeStamp) => {
    const event = new MouseEvent("click", { bubbles: true, detail: 1, clientX: 9, clientY: 9 });
    Object.defineProperty(event, "timeStamp", { value: timeStamp });
    document.querySelector(selector).dispatchEvent(event);
  };
  tap('[data-pick="deck 1"]', 0);
  await hands.aim("[data-move]");
  tap("[data-move]", 900);
  await new Promise((resolve) => setTimeout(resolve));
  const status = document.querySelector(".status").textContent;
  const sign = getComputedStyle(document.querySelector("[data-move]"), "::after").content;
  tap("[data-move]", 1500);
  return [status, sign];
}"""


def test_a_slow_second_tap_on_one_spot_confirms_nothing_and_says_so(host, client, visit):
    player = Match(host, client, visit, OPENING).player
    player.sees(".bar.mine")
    assert player.page.evaluate(TAP_SLOWLY) == ["Your turn", '"Tap again"']
    player.sees("[data-move-count='1']")


def test_tokens_are_picked_and_put_back_by_keyboard_and_a_held_key_confirms_nothing(
    host, client, visit
):
    match = Match(host, client, visit, OPENING)
    player, page = match.player, match.player.page
    player.sees(".bar.mine")
    assert page.title() == "● Your turn · Splendor · Croupier"
    focused, picked = page.locator(":focus"), page.locator(".tray button.piece")
    page.focus("[data-pick=white]")
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(focused).to_have_attribute("data-pick", "blue")
    expect(picked).to_have_count(2)
    page.keyboard.press("Enter")
    expect(picked).to_have_count(1)

    for key in ("Enter", "Tab"):
        page.keyboard.press(key)
    page.keyboard.down("Enter")
    expect(focused).to_have_attribute("data-move", "take WUG")
    player.hands("aim", "[data-move]")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(page.locator(".status")).to_have_text("Your turn")
    assert match.seat.view().move_count == 0

    page.keyboard.press("Enter")
    player.reads(".status", "Waiting for east")
    expect(page).to_have_title("Waiting for \u2068east\u2069 · Splendor · Croupier")
    expect(page.locator(".surface")).to_be_focused()
