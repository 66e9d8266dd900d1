"""Steps that the tests of queues share."""

from openskill.models import PlackettLuce

from croupier.v1.session_pb2 import SESSION_STATUS_PLAYING
from tests.servers import wait_until


def game_of(site, user):
    """Waits for the user's one running game."""
    [game] = wait_until(
        lambda: list(site.list_sessions(player_id=user, status=SESSION_STATUS_PLAYING))
    )
    return game


def seat_of(site, game, user):
    return site.resume(game.id, site.seat_token(game.id, user))


def paired(site, queue, users):
    for user in users:
        site.seek(queue, player_id=user)
    return game_of(site, users[0])


def recount(games):
    """Each player's rating and deviation after these games, by OpenSkill's own defaults."""
    model, ratings = PlackettLuce(), {}
    for game in games:
        seats = sorted(game.player_ids)
        teams = [[ratings.get(game.player_ids[seat]) or model.rating()] for seat in seats]
        after = model.rate(teams, [game.standings[seat].rank for seat in seats])
        ratings |= {game.player_ids[seat]: new for seat, [new] in zip(seats, after, strict=True)}
    return {user: (60 * each.mu, 60 * each.sigma) for user, each in ratings.items()}
