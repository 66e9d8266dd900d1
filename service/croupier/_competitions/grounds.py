"""What all tournaments and ladders of one server share."""

from typing import NamedTuple

from croupier._hosting.metrics import Metrics
from croupier._competitions.entrants.connection import Doors
from croupier._competitions.archive import Archives


class HostingContext(NamedTuple):
    doors: Doors
    archives: Archives
    metrics: Metrics
    cluster: str
    """The address of a Dask scheduler, or empty."""
