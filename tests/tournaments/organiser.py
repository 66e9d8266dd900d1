"""Starts a server that hosts competitions, and calls it as an organiser or a bot would."""

import threading
from concurrent.futures import Future
from contextlib import contextmanager

import grpc

from croupier.client import run_bot
from croupier.client._errors import service_error
from croupier.v1 import bot_service_pb2, ladder_service_pb2
from croupier.v1 import tournament_pb2 as messages
from croupier.v1 import tournament_service_pb2 as pb
from croupier.v1.bot_service_pb2_grpc import BotServiceStub
from croupier.v1.ladder_service_pb2_grpc import LadderServiceStub
from croupier.v1.tournament_service_pb2_grpc import TournamentServiceStub
from tests.servers import Server, wait_until

CREATE_KEY, ADMIN_KEY = "c" * 32, "a" * 32


@contextmanager
def coordinating(folder, *flags):
    with (
        Server("--tournaments", folder, *flags) as server,
        grpc.insecure_channel(server.address) as channel,
    ):
        yield Organiser(server, channel)
        assert "traceback" not in server.log()


def connect(bot, address, token, **options):
    """Plays a bot on a thread, and returns a future that resolves when the bot's stream ends."""
    ending = Future()

    def play():
        try:
            ending.set_result(run_bot(bot, address, token, **{"retry_seconds": 0} | options))
        except BaseException as error:
            ending.set_exception(error)

    threading.Thread(target=play, daemon=True).start()
    return ending


class FirstMoveBot:
    needs = ()

    def choose(self, turn):
        return turn.action_ids[0]


class Organiser:
    def __init__(self, server, channel):
        self.server, self.stub = server, TournamentServiceStub(channel)
        stubs = (self.stub, LadderServiceStub(channel), BotServiceStub(channel))
        self._methods = {name: rpc for stub in stubs for name, rpc in vars(stub).items()}
        self._messages = vars(pb) | vars(ladder_service_pb2) | vars(bot_service_pb2)

    def call(self, method, key=None, **fields):
        metadata = [("authorization", f"Bearer {key}")] if key else []
        try:
            request = self._messages[f"{method}Request"](**fields)
            return self._methods[method](request, metadata=metadata)
        except grpc.RpcError as error:
            raise service_error(error, self.server.address) from None

    def create(self, *bots, key=CREATE_KEY, request_id="", **terms):
        entrants = [{"bot": bot} for bot in bots]
        plan = {"game": "splendor", "players": 2, "games": 20, "entrants": entrants} | terms
        return self.call("CreateTournament", key, plan=plan, request_id=request_id)

    def get(self, tournament_id):
        return self.call("GetTournament", tournament_id=tournament_id).tournament

    def watch(self, tournament_id):
        request = pb.WatchTournamentRequest(tournament_id=tournament_id)
        return (response.tournament for response in self.stub.WatchTournament(request))

    def finish(self, tournament_id):
        wait_until(lambda: self.get(tournament_id).status != messages.TOURNAMENT_STATUS_RUNNING)
        return self.get(tournament_id)

    def cancel(self, created, **claim):
        return self.call(
            "CancelTournament", tournament_id=created.tournament.id, **claim
        ).tournament
