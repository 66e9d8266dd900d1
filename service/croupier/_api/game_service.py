"""croupier.v1.GameService"""

from typing import ClassVar

from google.protobuf.descriptor import ServiceDescriptor

from croupier._game import games
from croupier.v1 import game_service_pb2 as pb


class GameService:
    DESCRIPTOR: ClassVar[ServiceDescriptor] = pb.DESCRIPTOR.services_by_name["GameService"]

    def __init__(self) -> None:
        self._games = pb.ListGamesResponse(games=games())

    async def list_games(self, _request: pb.ListGamesRequest) -> pb.ListGamesResponse:
        return self._games
