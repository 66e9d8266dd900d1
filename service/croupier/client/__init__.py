"""The Python client. `Client` blocks; `AsyncClient` has the same methods for asyncio."""

from croupier.client._blocking import Client, Multiplex, Seat
from croupier.client._client import AsyncClient
from croupier.client._errors import ServiceError
from croupier.client._multiplex import AsyncMultiplex, News
from croupier.client._remote_bot import run_bot
from croupier.client._seat import AsyncSeat
from croupier.client._turn import Turn
from croupier.client._values import Clock, CreatedSession, Hint, LegalMove

__all__ = [
    "AsyncClient",
    "AsyncMultiplex",
    "AsyncSeat",
    "Client",
    "Clock",
    "CreatedSession",
    "Hint",
    "LegalMove",
    "Multiplex",
    "News",
    "Seat",
    "ServiceError",
    "Turn",
    "run_bot",
]
