import gc
import os

import grpc
import pytest

from croupier.client import Client
from croupier.v1.session_service_pb2_grpc import SessionServiceStub
from tests.other_languages import go_programs, installed  # noqa: F401
from tests.postgres import postgres, store_url  # noqa: F401
from tests.servers import Server

# Tests solve small linear systems, for which more BLAS threads only spin on busy cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Workers take files in this order. Files of slow tests go first and quick files last, so that the
# workers finish together.
SLOWEST_FIRST = [
    "faults",
    "web",
    "deploy",
    "bench",
    "training",
    "docs",
    "engine",
    "runners",
    "tournaments",
    "ladders",
]


def pytest_collection_modifyitems(items):
    places = {folder: place for place, folder in enumerate(SLOWEST_FIRST)}
    items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))
    # The collector would otherwise scan the modules of JAX and the like again and again.
    gc.freeze()


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running
        assert "traceback" not in running.log()


@pytest.fixture
def client(server):
    with Client(server.address) as connected:
        yield connected


@pytest.fixture
def channel(server):
    with grpc.insecure_channel(server.address) as connected:
        yield connected


@pytest.fixture
def stub(channel):
    return SessionServiceStub(channel)
