"""Seeded games in which seat 0 makes every kind of move, through the API or in a browser."""

import random
from collections import Counter
from typing import NamedTuple

from croupier.client import Clock
from croupier.v1.splendor_pb2 import Gem, SplendorPhase

NAMES = ["north", "east", "south", "west", "fifth", "sixth", "seventh"]

# One prestige point qualifies for all three of these cities, so a seat has to choose one.
SMALL_CITIES = "prestige,white,blue,green,red,black\n" + "1,0,0,0,0,0\n" * 3


class Table(NamedTuple):
    game: str
    players: int
    options: dict
    seed: int
    wanted: set
    """The kinds of move that seat 0 must make during the game, as `kind_of` names them."""


TABLES = {
    "splendor": Table("splendor", 2, {}, 33, {"buy", "reserve_deck", "return_token"}),
    "splendor-2024": Table("splendor", 4, {"edition": 2024, "target": 2}, 10, {"reserve_card"}),
    "cities": Table("splendor", 2, {"modules": ["cities"], "cities": SMALL_CITIES}, 11, {"city"}),
    "trading_posts": Table(
        "splendor", 2, {"modules": ["trading_posts"], "target": 2}, 27, {"extra_token"}
    ),
    "strongholds": Table(
        "splendor",
        2,
        {"modules": ["strongholds"], "target": 3},
        18,
        {"stronghold", "move_stronghold", "evict", "extra_purchase", "decline"},
    ),
    "orient": Table(
        "splendor",
        2,
        {"modules": ["orient"], "target": 9},
        76,
        {"reserve_orient_deck", "colour", "gold_cards", "free_card", "reserve_noble", "discard"},
    ),
    "marvel": Table("splendor-marvel", 2, {"target": 3}, 1, {"take", "buy", "reserve_card"}),
    "seven-wonders": Table(
        "seven-wonders",
        3,
        {"choose_boards": True},
        35,
        {"Halikarnassos B", "revive", "pass_turn", "discard", "left", "right", "both", "bank"},
    ),
    "house-rules": Table(
        "seven-wonders",
        3,
        {"rules": "house", "boards": ["Olympia A", "random", "random"]},
        1,
        {"stage", "free_build"},
    ),
    "seven-wonders-2020": Table(
        "seven-wonders",
        7,
        {"edition": 2020, "boards": ["Babylon night"] + ["random"] * 6},
        1,
        {"stage", "discard", "left", "right"},
    ),
}


def kind_of(legal, view):
    if legal.move.HasField("seven_wonders"):
        move, units = legal.move.seven_wonders, [amount.unit for amount in legal.cost.amounts]
        kind = move.WhichOneof("kind")
        paid = "both" if len(units) > 1 else "".join(units)
        return move.board or (kind == "build" and paid) or kind
    move = legal.move.splendor
    kind = move.WhichOneof("kind")
    phase = SplendorPhase.Name(view.splendor.phase).removeprefix("SPLENDOR_PHASE_").lower()
    if phase.startswith("extra"):
        return "decline" if kind == "pass_turn" else phase
    if move.stronghold.from_card:
        return "move_stronghold"
    return "gold_cards" if move.buy.payment.gold_cards and "pay" in legal.text else kind


def choose(legal_moves, view, unclicked, chance):
    """Picks a move of a kind that has not been made yet, or else a move that leads toward one."""
    offers = [offer for row in view.splendor.rows for offer in row.offers]
    towers = Counter({offer.card.id: offer.strongholds for offer in offers})
    cards = {offer.card.id: offer.card for offer in offers}

    def worth(legal):
        move, wonders = legal.move.splendor, legal.move.seven_wonders
        card = cards.get(move.buy.card)
        return (
            kind_of(legal, view) in unclicked,
            wonders.HasField("stage"),
            wonders.HasField("build"),
            towers[move.stronghold.to_card] - towers[move.stronghold.from_card] / 2,
            move.HasField("buy") and not towers[move.buy.card],
            card.points + 2 * card.orient if card and not towers[card.id] else 0,
            move.HasField("take"),
            chance.random(),
        )

    return max(
        (each for legal in legal_moves for each in (legal, *legal.other_payments)), key=worth
    )


def _pieces_of_splendor(move):
    def gem(number):
        return Gem.Name(number).removeprefix("GEM_").lower()

    match kind := move.WhichOneof("kind"):
        case "take":
            return [field.name for field, count in move.take.ListFields() for _ in range(count)]
        case "return_token" | "colour":
            return [f"{kind.removesuffix('_token')} {gem(getattr(move, kind))}"]
        case "pass_turn":
            return ["pass"]
    named = {
        "deck": move.reserve_deck,
        "orient": move.reserve_orient_deck,
        "noble": move.noble or move.reserve_noble,
        "city": move.city,
        "card": move.buy.card or move.reserve_card or move.stronghold.to_card,
    }
    named["card"] = named["card"] or move.evict or move.free_card or move.discard
    return [f"{piece} {number}" for piece, number in named.items() if number]


def _piece_of_wonders(move, hand):
    if card := move.build.card or move.stage.card or move.discard or move.free_build:
        return f"card {card} {[each.id for each in hand].index(card)}"
    return f"pile {move.revive}" if move.revive else f"board {move.board}" if move.board else "pass"


def picks_for(legal, view):
    """The selector of each piece that leads to the move."""
    if legal.move.HasField("splendor"):
        pieces = _pieces_of_splendor(legal.move.splendor)
    else:
        pieces = [_piece_of_wonders(legal.move.seven_wonders, view.seven_wonders.hand)]
    return [f'[data-pick="{piece}"]' for piece in pieces]


class ScriptedGame:
    """A session in which the test chooses the moves of every seat."""

    def __init__(self, client, table, names=NAMES):
        self.table, self.names = table, names[: table.players]
        self.id = client.create_session(
            table.game,
            table.players,
            seed=table.seed,
            options=table.options,
            clock=Clock(bank=3000),
            players_may=["pause", "take_back"],
        ).id
        self.seat, *self.rivals = (client.join(self.id, name=name) for name in self.names)

    def decisions(self):
        """Yields each update in which seat 0 must move, with its move. Rivals play at random."""
        unclicked, chance, answered = set(self.table.wanted), random.Random(self.table.seed), -1
        for update in self.seat.watch():
            view = update.view
            if rivals := [rival for rival in self.rivals if rival.number in view.to_move]:
                rivals[0].play(chance.choice(rivals[0].legal_moves()))
            elif update.legal_moves and view.decision > answered:
                legal, answered = choose(update.legal_moves, view, unclicked, chance), view.decision
                unclicked.discard(kind_of(legal, view))
                yield update, legal
        assert unclicked == set()


class Match(ScriptedGame):
    """A scripted game that is open in a browser, which holds seat 0."""

    def __init__(self, host, client, visit, table, names=NAMES, **settings):
        super().__init__(client, table, names)
        self.link = f"{host.http}/#/session/{self.id}"
        self.player = visit(f"{self.link}?seat={self.seat.token}", **settings)

    def make(self, view, legal, with_hint=False):
        """Makes the move in the browser. What a decision needs must be in sight throughout."""
        wanted = [".status", ".bar .clock", ".last-moves", ".own"]
        wanted += (
            [".sp-bank"]
            if view.HasField("splendor")
            else [".sw-hand"] * bool(view.seven_wonders.hand)
        )
        asked = {"moveCount": view.move_count, "picks": picks_for(legal, view), "text": legal.text}
        seen = self.player.hands("makeMove", asked | {"wanted": wanted, "withHint": with_hint})
        assert seen["lost"] == [], f"out of sight at move {view.move_count}"
        return seen

    def tap_everything(self, update):
        """Checks that each kind of piece is explained, and that each legal move is within reach."""
        legal = [each for one in update.legal_moves for each in (one, *one.other_payments)]
        self.player.hands("found", f'.bar.mine [data-move-count="{update.view.move_count}"]')
        seen = self.player.hands("tapEverything", [picks_for(each, update.view) for each in legal])
        assert set(seen["offered"]) == {each.text for each in legal}
        return seen

    def sees_the_result(self):
        self.player.sees("[data-result]")
        wanted = [".status", "[data-result] h2", "[data-action=rematch]"]
        assert self.player.hands("outOfSight", wanted) == []


def seated(host, client, visit, session, names=("north", "south"), **settings):
    """Fills a session's seats, and opens seat 0 in a browser."""
    seats = [client.join(session, name=name) for name in names]
    player = visit(f"{host.http}/#/session/{session}?seat={seats[0].token}", **settings)
    player.sees(".status")
    return player, seats


def seated_at(host, client, visit, position, names=NAMES, **settings):
    """Opens seat 0 of a position in a browser."""
    session = client.create_session(position=position).id
    return seated(host, client, visit, session, names[: len(position["seats"])], **settings)


def splendor(own, module=None, **fields):
    """A position for two in which seat 0 has `own`."""
    options = {"modules": [module]} if module else {}
    return {"game": "splendor", "options": options, "seats": [own, {}], **fields}
