"""The table teaches: rules, a guided game, explanations, the review and the calculator."""

import re

import pytest
from playwright.sync_api import expect

import croupier
from croupier.v1.analysis_pb2 import AnalyseRecordResponse
from tests.web.match import TABLES, Match, Table
from tests.web.visitor import PHONE

# Makes the hinted move by clicking the starred controls, and returns the lesson that was shown.
FOLLOW_THE_STARS = """async () => {
  await hands.found("[data-hint], [data-result]");
  const hint = document.querySelector("[data-hint]");
  if (!hint) return null;
  const lesson = document.querySelector("[data-lesson]")?.dataset.lesson ?? "";
  const lost = hands.outOfSight([".status", ".last-moves", ".own"]);
  if (lost.length) throw new Error(`out of sight: ${lost}`);
  while (!document.querySelector(".button.hinted")) await hands.tap(".piece.hinted");
  await hands.tap(".button.hinted");
  return lesson;
}"""


@pytest.mark.parametrize(
    ("page", "chapter", "topics"),
    [
        ("splendor/2014", "Nobles", {"start", "goal", "buy", "nobles"}),
        (
            "seven-wonders/2020",
            "The second edition",
            {"start", "goods", "shields", "trade", "goal"},
        ),
    ],
)
def test_a_guided_game_is_played_to_its_end_by_the_stars(
    host, client, visit, page, chapter, topics
):
    learner = visit(f"{host.http}/#/rules/{page}", size=PHONE)
    learner.reads("[data-rules] h2", chapter)
    learner.act("guided")
    lessons = list(filter(None, iter(lambda: learner.page.evaluate(FOLLOW_THE_STARS), None)))
    assert lessons[0] == "start"
    assert len(set(lessons)) == len(lessons)
    assert topics <= set(lessons)
    session = client.get_session(learner.page.url.rpartition("/")[2])
    assert {seat.bot for seat in session.seats[1:]} == {"mcts:level=1"}
    assert session.private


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
    scorer.hands("tap", 'input[value="Haven"]')
    scorer.reads("[data-scores]", "Haven is in two cities, but a game of 3 players has only one.")
    scorer.hands("tap", 'input[value="Haven"]')
    scorer.reads("[data-scores]", "Seat 3: Copies Spies Guild")

    page.reload()
    scores = croupier.score({"game": "seven-wonders", "seats": seats})
    due = [str(points) for score in scores for points in (*score.categories.values(), score.total)]
    expect(page.locator("[data-scores] td")).to_have_text(due)
