"""Calls TournamentService as an organiser would."""

import grpc

from croupier.client._errors import service_error
from croupier.v1 import tournament_pb2 as messages
from croupier.v1 import tournament_service_pb2 as pb
from croupier.v1.tournament_service_pb2_grpc import TournamentServiceStub
from tests.servers import wait_until

CREATE_KEY, ADMIN_KEY = "c" * 32, "a" * 32


class Organiser:
    def __init__(self, server, channel):
        self.server, self.stub = server, TournamentServiceStub(channel)

    def call(self, name, key=None, **fields):
        metadata = [("authorization", f"Bearer {key}")] if key else []
        try:
            return getattr(self.stub, name)(
                getattr(pb, f"{name}Request")(**fields), metadata=metadata
            )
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
