"""The animation of what moved, and the alerts of a turn."""

import pytest

from tests.web.match import NAMES, seated, seated_at, splendor

# Notes each piece that starts to travel, with what lies under the two ends of its way.
WATCH_TRAVEL = """() => {
  window.travelled = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    const [from, to] = [frames[0], frames.at(-1)].map(({ translate }) => {
      const under = document.elementFromPoint(...translate.match(/[\\d.]+(?=px)/g).map(Number));
      return ["pick", "seat"].map((name) => under.closest(`[data-${name}]`)?.dataset[name]);
    });
    travelled.push({ piece: this.ariaLabel, from, to });
    return animate.call(this, frames, timing);
  };
}"""


@pytest.mark.parametrize("animated", [True, False])
def test_a_purchase_is_animated_unless_motion_is_reduced(host, client, visit, animated):
    position = splendor({"tokens": "RRK"}, market=[[1]], decks=[[2]])
    player, (north, _) = seated_at(host, client, visit, position, animated=animated)
    player.sees(".bar.mine")
    player.page.evaluate(WATCH_TRAVEL)
    north.play("buy 1")
    player.sees("[data-move-count='1']")
    player.hands("stillness")
    travelled = player.page.evaluate("travelled")
    ways = [("held 0 red", "red"), ("held 0 black", "black")] * animated
    assert [(it["from"][0], it["to"][0]) for it in travelled[:2]] == ways
    # The card starts where the next card now lies, and ends at its buyer.
    cards = [("(#1)" in it["piece"], it["from"][0], it["to"][1]) for it in travelled[2:]]
    assert cards == [(True, "card 2", "0")] * animated


def test_revealed_cards_travel_to_their_cities(host, client, visit):
    session = client.create_session("seven-wonders", 3, seed=1).id
    player, seats = seated(host, client, visit, session, NAMES[:3], animated=True)
    player.sees(".bar.mine")
    player.page.evaluate(WATCH_TRAVEL)
    for seat in seats:
        seat.play(
            next(
                move
                for move in seat.legal_moves()
                if str(move).startswith("build") and not move.cost
            )
        )
    player.reads(".sw-progress", "Turn 2")
    cities = seats[0].view().seven_wonders.cities
    built = [f"built {city.cards[0]} {seat}" for seat, city in enumerate(cities)]
    assert [it["to"][0] for it in player.page.evaluate("travelled")] == built


# Counts the notes that are played, and stands in for the desktop's notifications, which a
# headless browser lacks.
WATCH_ALERTS = """
window.alerts = { notes: 0, shown: [] };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { alerts.notes++; start.call(this, at); };
document.hasFocus = () => false;
window.Notification = class {
  static permission = "default";
  static requestPermission() { Notification.permission = "granted"; }
  constructor(title, { body }) { alerts.shown.push((this.text = `${title}: ${body}`)); }
  close() { alerts.shown = alerts.shown.filter((text) => text !== this.text); }
};
"""


def test_a_turn_chimes_and_notifies_once_the_player_switches_that_on(host, client, visit):
    player, (north, south) = seated_at(host, client, visit, splendor({"tokens": "WWUUGGY"}))
    player.context.add_init_script(WATCH_ALERTS)
    page = player.page
    page.reload()

    def after(seat, move, move_count):
        seat.play(move)
        player.sees(f"[data-move-count='{move_count}']")
        for _ in range(2):
            player.hands("nextFrame")
        return page.evaluate("alerts")

    after(north, "take WUG", 1)
    assert after(south, "take RR", 2) == {"notes": 0, "shown": []}
    page.check("[name=turn-alert]")
    chime = page.evaluate("alerts.notes")
    assert chime > 0
    # A token to return is no new turn.
    assert after(north, "take KK", 3) == {"notes": chime, "shown": []}
    after(north, "return W", 4)
    after(north, "return W", 5)
    assert after(south, "take WUG", 6) == {"notes": 2 * chime, "shown": ["Your turn: Splendor"]}
    assert after(north, "reserve deck 1", 7)["shown"] == []
    page.reload()
    assert page.is_checked("[name=turn-alert]")
