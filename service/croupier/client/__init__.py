"""The Python client. `Client` blocks; `AsyncClient` has the same methods for asyncio."""

from croupier.client._blocking import Client, Seat
from croupier.client._client import AsyncClient
from croupier.client._errors import ServiceError
from croupier.client._seat import AsyncSeat
from croupier.client._values import Clock, CreatedSession, Hint, LegalMove, Turn

__all__ = [
    "AsyncClient",
    "AsyncSeat",
    "Client",
    "Clock",
    "CreatedSession",
    "Hint",
    "LegalMove",
    "Seat",
    "ServiceError",
    "Turn",
]
