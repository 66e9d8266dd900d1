"""The table teaches: rules, a guided game, explanations and the review."""

import re

import pytest
from playwright.sync_api import expect

from croupier.v1.analysis_pb2 import AnalyseRecordResponse
from croupier.v1.session_service_pb2 import GetHintResponse
from tests.web.match import TABLES, Match, Table, seated_at, splendor
from tests.web.visitor import PHONE

# Makes the hinted move by clicking the marked controls, and returns what the guide said.
FOLLOW_THE_ARROWS = """async () => {
  await hands.found("[data-hint], [data-result]");
  const hint = hands.one("[data-hint]");
  if (!hint) return null;
  await hands.nextFrame();
  const said = {
    move: hint.dataset.hint,
    advice: hands.plain(hint.textContent),
    lesson: hands.one("[data-lesson]")?.dataset.lesson ?? "",
    pictured: hands.all(".lesson-picture > *").map((piece) => piece.ariaLabel),
    nobles: hands.all(".sp-nobles .sp-noble").map((noble) => noble.ariaLabel),
    cards: hands.all(":is(.sp-row, .own) .sp-id").map((id) => id.textContent.slice(1)),
  };
  const pictures = said.pictured.length ? [".lesson-picture > *"] : [];
  const lost = hands.outOfSight([".status", ".last-moves", ".own", ".tray-words", ...pictures]);
  if (lost.length) throw new Error(`out of sight: ${lost}`);
  while (!hands.one(".button.hinted")) await hands.tap(".piece.hinted");
  await hands.tap(".button.hinted");
  return said;
}"""


def check_named_cards(decisions):
    """A card that a hint's reason names is the next that the guide buys, unless it has gone."""
    for number, said in enumerate(decisions):
        own = re.findall(r"\d+", said["move"])
        for card in re.findall(r"#(\d+)", said["advice"].partition(". ")[2]):
            turns = (it for it in decisions[number + 1 :] if re.match("take|buy|res", it["move"]))
            after = next(turns, None)
            if card not in own and after and card in after["cards"]:
                ends = "It takes you to the target" in after["advice"]
                assert ends or after["move"].split()[:2] == ["buy", card], said["advice"]


@pytest.mark.parametrize(
    ("page", "chapter", "topics"),
    [
        ("splendor/2014", "Nobles", {"start", "goal", "buy", "nobles"}),
        ("splendor/orient", "The Orient", {"start", "orient", "nobles", "power"}),
        (
            "seven-wonders/2020",
            "The second edition",
            {"start", "goods", "shields", "trade", "goal"},
        ),
    ],
)
def test_a_guided_game_is_played_to_its_end_by_the_arrows(
    host, client, visit, page, chapter, topics
):
    learner = visit(f"{host.http}/#/rules/{page}", size=PHONE)
    learner.reads("[data-rules] h2", chapter)
    learner.act("guided")
    decisions = list(iter(lambda: learner.page.evaluate(FOLLOW_THE_ARROWS), None))
    lessons = [said["lesson"] for said in decisions if said["lesson"]]
    assert lessons[0] == "start"
    assert len(set(lessons)) == len(lessons)
    assert topics <= {topic.partition(" ")[0] for topic in lessons}
    assert all(it["pictured"] == it["nobles"] for it in decisions if it["lesson"] == "nobles")
    check_named_cards(decisions)
    session = client.get_session(learner.page.url.rpartition("/")[2])
    assert {seat.bot for seat in session.seats[1:]} == {"mcts:level=1"}
    assert session.private


def test_the_guide_advises_the_card_that_it_named_though_a_better_one_turns_up(host, client, visit):
    dear = [[7, 15, 23, 31], [43, 49, 55, 61], [72, 76, 80, 84]]
    position = splendor({"bonuses": "RRRR"}, market=dear)
    player, (north, south) = seated_at(host, client, visit, position)
    player.page.route("**/GetHint", hint_of("take WGR", "hint_tokens_to_buy", 43, north), times=1)
    player.turn_on_guide()
    player.reads("[data-hint]", "you can afford the level 2 diamond card (#43)")
    player.page.route("**/GetHint", hint_of("reserve 72", "hint_keep_card", 72, north))
    north.play("take WGR")
    south.play("take UGK")
    player.reads("[data-hint]", "(#43) for 1 ruby. That is the card that your last turn was for.")
    player.page.reload()
    player.sees('[data-hint="buy 43"]')


def hint_of(text, code, card, seat):
    """Answers a request for a hint with a given move, as the search's own choice cannot be set."""

    def answer(route):
        [move] = (legal for legal in next(seat.watch()).legal_moves if legal.text == text)
        hint = {"move": move, "cause": {"code": code, "parameters": {"card": str(card)}}}
        body = GetHintResponse(hint=hint).SerializeToString()
        route.fulfill(body=body, content_type="application/proto")

    return answer


def test_each_edition_and_module_has_its_illustrated_rules(host, visit):
    reader = visit(f"{host.http}/#/rules")
    for page, words, picture in (
        ("splendor/2024", "draws them from 12", ".sp-noble"),
        ("splendor/cities", "Three cities replace the nobles", ".sp-city"),
        ("splendor/trading_posts", "3 onyxes: It is worth 1 prestige for each post", ".sp-post"),
        ("splendor/strongholds", "Only its owner can buy or reserve", ".sp-towers"),
        ("splendor/orient", "A double card counts as two bonuses", ".sp-orient"),
        ("splendor-marvel", "The gauntlet asks for 16 points", ".sp-tags"),
        ("seven-wonders/2010", "A raw good costs 2 coins", ".sw-wonder"),
    ):
        reader.hands("tap", f'nav [href="#/rules/{page.partition("/")[0]}"]')
        reader.hands("tap", f'nav [href="#/rules/{page}"]')
        reader.reads("[data-rules]", words)
        reader.reads("[data-rules] h2", "Playing well")
        reader.sees(f".exhibit {picture}")


def test_a_splendor_piece_says_what_it_does_and_why_it_cannot_be_had(host, client, visit):
    match = Match(host, client, visit, Table("splendor", 2, {}, 1, set()))
    for level in (1, 2, 3):
        match.seat.play(f"reserve deck {level}")
        match.rivals[0].play("take WUG")
    player = match.player
    player.sees(".bar.mine [data-move-count='6']")
    for piece, words in (
        ("card 72", "You cannot buy it yet: you lack 7 onyxes, and have 3 gold to stand in."),
        ("card 74", "You cannot reserve more than 3 cards."),
        ("gold", "You get a gold token only by reserving a card."),
        ("held 1 blue", "east: sapphire. Tokens: 3, Bonuses: 0"),
    ):
        player.hands("tap", f'[data-pick="{piece}"]')
        player.reads(".tray", words)
    assert player.page.locator("[data-move]").count() == 0


def test_a_7_wonders_piece_says_what_it_does_and_why_it_cannot_be_had(host, client, visit):
    seats = [
        {"board": "Olympia night", "coins": 0, "cards": ["Well"], "hand": ["Palace", *[None] * 5]},
        {"board": "Gizah day", "coins": 3, "cards": ["Decorators Guild"]},
        {"board": "Babylon night", "coins": 3, "cards": ["Workshop"]},
        {"board": "Rhodos day", "coins": 3},
    ]
    position = {"game": "seven-wonders", "options": {"edition": 2020}, "age": 3, "turn": 2}
    session = client.create_session(position=position | {"seats": seats}).id
    player = visit(f"{host.http}/#/session/{session}?seat={client.join(session).token}")
    for label, words in (
        (
            "Palace,",
            "Palace needs 1 wood, 1 stone, 1 clay, 1 ore, 1 glass, 1 papyrus, 1 loom: more",
        ),
        ("Well,", "3 points. Cost: free. It makes Statue free."),
        ("Decorators Guild,", "7 points if your wonder is complete."),
        ("Workshop,", "each full set of three scores 7 more"),
        ("Stage 1, 2 points, first card of each age", "built in an age's first turn is free"),
    ):
        player.hands("tap", f'[data-pick]:has([aria-label^="{label}"])')
        player.reads(".tray", words)


def test_a_review_shows_chances_and_mistakes_keeps_its_place_and_plays_on(host, client, visit):
    match = Match(host, client, visit, TABLES["splendor-2024"])
    for _, legal in match.decisions():
        match.seat.play(legal.text)
    player, page = match.player, match.player.page
    with page.expect_response("**/AnalyseRecord") as answer:
        player.act("review")
    moves = AnalyseRecordResponse.FromString(answer.value.body()).moves
    worst = max(moves, key=lambda move: move.loss)
    expect(page.locator(".chances polyline")).to_have_count(4)
    mistake = page.locator(f"[data-mistakes='{worst.seat}'] [data-mistake]").first
    expect(mistake).to_have_attribute("data-mistake", str(worst.number))
    shown = [int(share) for share in re.findall(r"\((\d+)%\)", mistake.inner_text())]
    assert shown == pytest.approx([100 * worst.played.value, 100 * worst.best.value], abs=0.51)

    mistake.click()
    expect(page).to_have_url(re.compile(rf"\?move={worst.number - 1}&seat={worst.seat}$"))
    page.reload()
    player.sees(f"[data-move-count='{worst.number - 1}']")
    player.reads(".own h2", match.names[worst.seat])
    player.act("next")
    chances = [f"{int(100 * chance + 0.5)}%" for chance in worst.played.chances]
    player.sees(f"[data-move-count='{worst.number}']")
    expect(page.locator(".legend b")).to_have_text(chances)

    player.act("previous")
    player.sees(f"[data-move-count='{worst.number - 1}']")
    player.act("play-on")
    player.sees(".bar.mine")
    resumed = client.view(page.url.rpartition("/")[2]).splendor
    assert resumed.rows == client.view(match.id, worst.number - 1).splendor.rows
