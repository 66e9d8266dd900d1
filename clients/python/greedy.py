"""Bots as classes, for `croupier tournament --bot greedy.py:Greedy` or `croupier bot`."""

import random

from croupier.client import LegalMove, Turn


class Greedy:
    """Plays Splendor: buys the card with the most prestige, or else takes tokens."""

    def choose(self, turn: Turn) -> LegalMove:
        rows = turn.view.splendor.rows
        points = {offer.card.id: offer.card.points for row in rows for offer in row.offers}
        # The generator is seeded from the decision, so that a seeded tournament is reproducible.
        chance = random.Random(turn.game_id + turn.view.decision)

        def worth(move: LegalMove) -> float:
            typed = move.typed.splendor
            if typed.HasField("buy"):
                return 2 + points.get(typed.buy.card, 0)
            return typed.HasField("take") + chance.random()

        return max(turn.legal_moves, key=worth)


class BatchedRandom:
    """Plays any game, many decisions a call, as a neural network would."""

    needs = ()

    def choose_batch(self, turns: list[Turn]) -> list[int]:
        return [random.choice(turn.action_ids) for turn in turns]
