import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import croupier
from tests.servers import ROOT, wait_until


@pytest.mark.parametrize("rules", ["official", "house"])
@pytest.mark.parametrize("players", range(3, 8))
def test_seats_that_choose_at_the_same_instant_never_conflict(client, players, rules):
    session = client.create_session("seven-wonders", players, rules=rules, sides="A", seed=players)
    seats = [client.join(session.id) for _ in range(players)]
    together = threading.Barrier(players)

    def play(seat):
        for turn in seat.turns():
            if len(turn.view.seven_wonders.hand) > 1 and str(turn.legal_moves[-1]) != "pass":
                together.wait(60)
            seat.play(turn.legal_moves[0])

    with ThreadPoolExecutor(players) as pool:
        list(pool.map(play, seats))
    record = client.record(session.id)
    assert len(record.moves) >= 18 * players
    assert record.options["rules"] == rules


def test_a_choice_can_be_withdrawn_until_the_last_seat_has_chosen(client):
    session = client.create_session("seven-wonders", 3)
    first, *others = (client.join(session.id) for _ in range(3))
    moves = first.legal_moves()
    assert first.play(moves[0]).view.seven_wonders.HasField("choice")
    assert first.legal_moves() == []
    assert others[0].view().seven_wonders.cities[0].has_chosen
    assert list(first.play("withdraw").view.to_move) == [0, 1, 2]
    assert first.legal_moves() == moves
    for seat in (first, *others):
        seat.play(seat.legal_moves()[-1])
    with pytest.raises(croupier.IllegalMove, match="no choice waiting"):
        first.play("withdraw")


def test_example_bots_play_from_the_choice_of_boards_to_the_end(server, client):
    session = client.create_session("seven-wonders", 3, choose_boards=True)

    def start(bot):
        script = ROOT / "clients/python" / bot
        return subprocess.Popen([sys.executable, script, server.address, session.id])

    bots = [start("wonders_bot.py")]
    wait_until(lambda: client.get_session(session.id).seats[0].taken)
    bots += [start("wonders_bot.py"), start("random_bot.py")]
    assert [bot.wait() for bot in bots] == [0, 0, 0]
    assert client.record(session.id).moves[0] == (0, "board Alexandria A")


def test_a_listed_payment_names_the_goods_that_it_buys(client):
    bought = set()
    for seed in range(12):
        boards = ["Rhodos A", "Gizah A", "Olympia A"]
        session = client.create_session("seven-wonders", 3, boards=boards, seed=seed)
        for move in client.join(session.id).legal_moves():
            if (build := move.typed.seven_wonders.build).HasField("payment"):
                bought.add(
                    (str(move), build.payment.from_left.stone, build.payment.from_right.wood)
                )
    assert bought == {("build Baths left 2 right 0", 1, 0), ("build Stockade left 0 right 2", 0, 1)}
