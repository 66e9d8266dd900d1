"""Which games count, and what one game does to its players' ratings."""

from collections.abc import Mapping

from openskill.models import PlackettLuce

from croupier._store.ratings import Rating
from croupier.v1.queues_pb2 import PlayerRating
from croupier.v1.session_pb2 import Session

# OpenSkill's defaults times 60, which changes only the unit.
_MODEL = PlackettLuce(mu=1500, sigma=500, beta=250, tau=5)
_PROVISIONAL_GAMES = 10


def first_rating(player_id: str) -> Rating:
    return Rating(player_id, _MODEL.mu, _MODEL.sigma)


def counts(game: Session) -> bool:
    """Whether a finished game of a queue is rated."""
    if game.aborted or game.cards_exposed or any(seat.hints for seat in game.standings):
        return False
    people = [game.standings[seat] for seat in game.player_ids]
    # A bot plays on for a seat that gave up. That must not spare the seat its loss.
    if any(2 * seat.bot_moves > seat.moves and not seat.departure for seat in people):
        return False
    return len(people) >= 2 and 2 * len(people) >= len(game.standings)


def after_game(game: Session, before: Mapping[str, Rating]) -> list[Rating]:
    """The new ratings of the game's people. They are ranked among themselves, without the bots."""
    people = sorted(game.player_ids.items())
    old = [before.get(player_id) or first_rating(player_id) for _, player_id in people]
    ranks = [game.standings[seat].rank for seat, _ in people]
    teams = [[_MODEL.rating(each.rating, each.deviation)] for each in old]
    is_shared = sum(seat.rank == 1 for seat in game.standings) > 1
    return [
        Rating(
            each.player_id,
            new.mu,
            new.sigma,
            each.wins + (rank == 1 and not is_shared),
            each.draws + (rank == 1 and is_shared),
            each.losses + (rank > 1),
            int(_games(each) + 1 >= _PROVISIONAL_GAMES),
        )
        for each, rank, [new] in zip(
            old, ranks, _MODEL.rate(teams, list(map(float, ranks))), strict=True
        )
    ]


def rating_message(queue: str, rating: Rating) -> PlayerRating:
    return PlayerRating(
        queue=queue,
        player_id=rating.player_id,
        rating=rating.rating,
        deviation=rating.deviation,
        provisional=not rating.is_established,
        games=_games(rating),
        wins=rating.wins,
        draws=rating.draws,
        losses=rating.losses,
    )


def _games(rating: Rating) -> int:
    return rating.wins + rating.draws + rating.losses
