"""`croupier games`: lists or replays a bot's games on a server, for the bot's author."""

import argparse

from croupier._cli.errors import CommandError
from croupier._cli.remote import add_server_flags, call, print_json, token_of
from croupier._cli.replay import print_replay
from croupier._cli.tables import show, table
from croupier._library.game import loads
from croupier._library.text import indented
from croupier.v1 import bot_service_pb2 as pb


def configure(parser: argparse.ArgumentParser) -> None:
    add_server_flags(parser)
    parser.add_argument("--token", help="the bot's (default: CROUPIER_TOKEN)")
    parser.add_argument("--faults", action="store_true", help="only forfeits, with their details")
    parser.add_argument("--most", type=int, default=20, help="games to list (default: 20)")
    parser.add_argument("--game", type=int, metavar="N", help="replay this game")
    parser.add_argument("--save", metavar="FILE", help="with --game, write its record")
    parser.add_argument("--json", action="store_true", help="print the list or the record as JSON")


def run(arguments: argparse.Namespace) -> None:
    if arguments.game is not None:
        _fetch(arguments)
    elif arguments.save:
        raise CommandError("--save goes with --game")
    elif arguments.most < 1:
        raise CommandError("--most takes a number from 1")
    else:
        _list(arguments)


def _fetch(arguments: argparse.Namespace) -> None:
    if not 0 <= arguments.game < 2**63:
        raise CommandError(f"there is no game {arguments.game}")
    request = pb.GetBotGameRequest(token=token_of(arguments), game=arguments.game)
    response = call(arguments, request, pb.GetBotGameResponse)
    game = loads(response.record)
    if arguments.save:
        game.save(arguments.save)
    if arguments.json:
        print(game.dumps())
    else:
        print_replay(game)
        if response.log:
            print(f"\nThe bot printed:\n{indented(response.log)}")


def _list(arguments: argparse.Namespace) -> None:
    request = pb.ListBotGamesRequest(token=token_of(arguments), faults_only=arguments.faults)
    games: list[pb.BotGame] = []
    while len(games) < arguments.most:
        request.page_size = min(arguments.most - len(games), 100)
        page = call(arguments, request, pb.ListBotGamesResponse)
        games += page.games
        if not (token := page.next_page_token):
            break
        request.page_token = token
    if arguments.json:
        print_json(pb.ListBotGamesResponse(games=games))
    elif not games:
        print("No faults." if arguments.faults else "No finished games yet.")
    elif arguments.faults:
        for game in games:
            print(f"Game {game.game}: {game.result.fault}\n{indented(game.result.fault_detail)}")
    else:
        headings = ["Game", "Version", "Seat", "Rank", "Points", "Seconds", "Fault", "Against"]
        show(table(headings, map(_row, games), left=["Version", "Fault", "Against"]))


def _row(game: pb.BotGame) -> list[str]:
    result, seat = game.result, game.result.seat
    rivals = [f"{name} ({points})" for name, points in zip(game.names, result.scores, strict=True)]
    del rivals[seat]
    figures = map(str, (seat, result.ranks[seat], result.scores[seat]))
    seconds = f"{game.seconds:.2f}" if game.HasField("seconds") else ""
    return [str(game.game), game.version, *figures, seconds, result.fault, ", ".join(rivals)]
