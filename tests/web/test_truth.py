"""Compares what the page says with what then happens, through whole games of every kind."""

import json
import re
from collections import Counter

import pytest

from croupier.v1.splendor_pb2 import SPLENDOR_PHASE_EXTRA_PURCHASE
from tests.web.match import TABLES, Match, ScriptedGame
from tests.web.recording import NodePage
from tests.web.visitor import DESKTOP, PHONE

GEMS = {
    "white": "diamond",
    "blue": "sapphire|Space",
    "green": "emerald",
    "red": "rub|Reality",
    "black": "onyx",
    "yellow": "Mind",
    "orange": "Soul",
    "purple": "Power",
    "time": "Time",
    "gold": r"gold(?! card)|S\.H\.I\.E\.L\.D\.",
}


def counts(gems):
    return Counter({field.name: count for field, count in gems.ListFields()})


def gems_in(words):
    found = {gem: re.search(rf"(\d+) (?:{name})", words) for gem, name in GEMS.items()}
    return Counter({gem: int(match[1]) for gem, match in found.items() if match})


def shown_gems(button):
    return Counter({gem.replace("Cards", "_cards"): int(n) for gem, n in button["gems"].items()})


def purse(view):
    """What seat 0 can spend. The Time token comes by itself, and is never spent."""
    player = view.splendor.players[0]
    return counts(player.tokens) + Counter(gold_cards=player.gold_cards) - Counter(time=1)


def check_splendor_button(button, legal, before, after):
    words, gems = button["words"], shown_gems(button)
    spent, gained = purse(before) - purse(after), purse(after) - purse(before)
    # The button for buying a gold card does not list that card as a gain.
    del gained["gold_cards"]
    if words.startswith("Buy with cards"):
        [colour] = gems
        assert gems[colour] == after.splendor.bonuses_owed
        assert (spent, gained) == ({}, {})
    elif words.startswith(("Buy", "Return")):
        assert (spent, gained) == (gems, {})
        assert (words == "Buy for nothing") == (not spent)
    else:
        is_joker = legal.move.splendor.HasField("colour")
        assert (spent, gained) == ({}, {} if is_joker else gems)


def check_wonders_button(button, names, paid, earned):
    """`paid` has the coins to the bank, to the left and to the right."""
    bank, left, right = paid
    assert re.findall(r"(\d+) coins? to the bank", button["words"]) == [str(bank)] * (bank > 0)
    trades = {
        side: re.fullmatch(r"(\d+) coins? to (\w+)", words) for side, words in button["trades"]
    }
    shown = {side: (int(said[1]), said[2]) for side, said in trades.items() if said[1] != "0"}
    due = {"left": (left, names[1]), "right": (right, names[-1])}
    assert shown == {side: each for side, each in due.items() if each[0]}
    if button["words"].startswith("Discard"):
        assert button["words"] == f"Discard: get {earned} coins"
    elif button["words"].startswith(("Build", "Wonder stage")):
        assert button["words"].endswith(": free") == (not any(paid))


def check_listed_prices(buttons, update, names):
    """Compares the price on every button, pressed or not, with the server's legal moves."""
    listed = {each.text: each for one in update.legal_moves for each in (one, *one.other_payments)}
    for text, button in buttons.items():
        legal = listed[text]
        if legal.move.HasField("seven_wonders"):
            cost = Counter({amount.unit: amount.count for amount in legal.cost.amounts})
            paid = cost["bank"], cost["left"], cost["right"]
            check_wonders_button(button, names, paid, legal.gain)
        elif button["words"].startswith("Buy for"):
            assert shown_gems(button) == counts(legal.move.splendor.buy.payment)


def what_it_came_to(update):
    """Seat 0's payments and income in a step of 7 Wonders."""
    events = [event.seven_wonders for event in update.events]
    earned = sum(event.earned.coins for event in events if event.earned.seat == 0)
    for revealed in (event.revealed for event in events if event.HasField("revealed")):
        if revealed.seat == 0:
            move = revealed.move
            payment = move.build.payment if move.HasField("build") else move.stage.payment
            return (revealed.to_bank, payment.left, payment.right), earned
    return (0, 0, 0), earned


def splendor_deeds(record, steps, names):
    """A pattern for the line of each of the record's moves."""
    for number, entry in enumerate(record["moves"]):
        who, (verb, _, rest) = names[entry["seat"]], entry["move"].partition(" ")
        ids = re.findall(r"\d+", rest)
        card = rf".*#{ids[0]}\)" if ids else ""
        before = steps[number].view.splendor
        owners = {o.card.id: o.stronghold_seat for row in before.rows for o in row.offers}
        is_extra = before.phase == SPLENDOR_PHASE_EXTRA_PURCHASE
        if verb == "reserve" and rest.startswith("noble"):
            yield f"{who} set a noble aside"
        elif verb == "reserve" and not rest.isdigit():
            yield f"{who} reserved a level {ids[0]} .* from its deck"
        elif verb == "evict":
            yield f"{who} sent home a stronghold of {names[owners[int(rest)]]} from {card}"
        elif verb == "stronghold" and len(ids) == 2:
            yield rf"{who} moved a stronghold from .*#{ids[1]}\) to {card}"
        else:
            yield {
                "take": rf"{who} took \d.*",
                "return": f"{who} returned 1 .*",
                "reserve": f"{who} reserved a {card}",
                "buy": f"{who} bought a {card}.*",
                "noble": f"A noble visited {who}.*",
                "city": f"{who} took a city",
                "pass": f"{who} declined the extra purchase" if is_extra else f"{who} passed",
                "stronghold": f"{who} placed a stronghold on {card}",
                "colour": f"{who} gave a joker a colour.*",
                "free": f"{who} took a {card} as a free card",
                "discard": f"{who} discarded a {card}",
            }[verb]


def check_splendor_log(lines, record, steps, names):
    unread = iter(lines)
    for deed in splendor_deeds(record, steps, names):
        assert any(re.fullmatch(deed, line) for line in unread), deed
    # Someone who had only the log would end with the same tokens and cards.
    for name, player in zip(names, steps[-1].view.splendor.players, strict=True):
        tokens, cards = Counter(), set()
        for line in (line.removeprefix(f"{name} ") for line in lines if line.startswith(name)):
            card = re.search(r"#(\d+)", line)
            if line.startswith("bought") or line.endswith("free card"):
                tokens.subtract(gems_in(line.partition(") for ")[2]))
                cards.add(int(card[1]))
            elif line.startswith("discarded"):
                cards.remove(int(card[1]))
            elif line.startswith(("took", "returned")):
                (tokens.update if line.startswith("took") else tokens.subtract)(gems_in(line))
        assert (tokens, cards) == (counts(player.tokens), set(player.cards))


def check_wonders_log(lines, record, steps, names):
    last = steps[-1].view.seven_wonders
    text = "\n".join(lines)
    for seat, (name, city) in enumerate(zip(names, last.cities, strict=True)):
        deeds = []
        for entry in (entry for entry in record["moves"] if entry["seat"] == seat):
            verb, _, card = re.sub(r" (left|right) \d+", "", entry["move"]).partition(" ")
            own = seat == 0
            deeds.append(
                {
                    "board": f"chose {card}",
                    "build": f"built {card}",
                    "free": f"built {card} with the wonder's free build",
                    "stage": "built a wonder stage" + f" with {card}" * own,
                    "discard": f"discarded {card if own else 'a card'}",
                    "revive": f"built {card} from the discard pile",
                    "pass": "took nothing from the discard pile",
                }[verb]
            )
        told = rf"^{name} ((?:chose|built|discarded|took) .*?)(?:, paying .*)?$"
        assert re.findall(told, text, re.MULTILINE) == deeds

        def total(pattern, where=text):
            return sum(map(int, re.findall(pattern, where, re.MULTILINE)))

        own_lines = "\n".join(line for line in lines if line.startswith(name))
        start = next(
            s.view.seven_wonders.cities[seat].coins for s in steps if s.view.seven_wonders.hand
        )
        income = total(rf"^{name} got (\d+)") + total(rf"(\d+) coins? to {name}")
        assert start + income - total(r"(\d+) coins? to", own_lines) == city.coins
        defeats = text.count(f"conflict with {name}, who took a defeat token")
        assert total(rf"^{name} won (\d+)") - defeats == city.score.military
    assert re.findall(r"Age (\d) began", text)[-2:] == ["2", "3"]


def check_ranking(ranking, result, names):
    due = sorted(zip(result.ranks, range(len(names)), result.scores, strict=True))
    assert ranking["rows"] == [[str(rank), names[seat], str(score)] for rank, seat, score in due]
    pairs = [re.findall("\u2068(\\w+)\u2069", reason) for reason in ranking["reasons"]]
    assert [pair for pair in pairs if pair] == [
        [names[each.above], names[each.below]] for each in result.precedences
    ]


def check_game(client, game, decisions, lines, ranking):
    """Compares the buttons at each decision, the log and the ranking with what happened."""
    steps = [step for step in game.seat.watch(after=0) if step.HasField("view")]
    is_splendor, names = steps[0].view.HasField("splendor"), game.names
    for update, legal, page in decisions:
        check_listed_prices(page["buttons"], update, names)
        move_count, button = update.view.move_count, page["buttons"][legal.text]
        before, after = steps[move_count : move_count + 2]
        if is_splendor:
            check_splendor_button(button, legal, before.view, after.view)
        else:
            check_wonders_button(button, names, *what_it_came_to(after))

    record = json.loads(client.record(game.id).dumps())
    (check_splendor_log if is_splendor else check_wonders_log)(lines, record, steps, names)
    check_ranking(ranking, client.get_session(game.id).result, names)


@pytest.fixture(scope="module")
def node_page(host, tmp_path_factory):
    with NodePage(host, "en", tmp_path_factory.mktemp("replay")) as page:
        yield page


@pytest.mark.parametrize("name", TABLES)
def test_prices_log_and_result_are_true_through_a_whole_game(client, node_page, name):
    game = ScriptedGame(client, TABLES[name])
    decisions, ending = node_page.replay(game)
    check_game(client, game, decisions, ending["log"], ending["ranking"])


@pytest.mark.parametrize(("name", "size"), [("splendor", DESKTOP), ("seven-wonders", PHONE)])
def test_a_whole_game_in_a_browser_is_true_and_in_sight(host, client, visit, name, size):
    match = Match(host, client, visit, TABLES[name], size=size)
    player = match.player
    decisions = [(u, legal, match.make(u.view, legal)) for u, legal in match.decisions()]
    match.sees_the_result()
    lines = player.hands("logLines")
    check_game(client, match, decisions, lines, player.hands("ranking"))
    player.page.reload()
    player.hands("found", ".log li")
    assert player.hands("logLines") == lines
