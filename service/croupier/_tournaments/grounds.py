"""What all tournaments and ladders of one server share."""

from typing import NamedTuple

from croupier._hosting.metrics import Metrics
from croupier._tournaments.entrants.line import Doors
from croupier._tournaments.results.games import Archives


class Grounds(NamedTuple):
    doors: Doors
    archives: Archives
    metrics: Metrics
    cluster: str
    """The address of a Dask scheduler, or empty."""
