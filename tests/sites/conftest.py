import uuid

import pytest

from croupier.client import Client
from tests.servers import Server
from tests.sites.keys import FLAGS, KEY, RIVAL_KEY


@pytest.fixture(scope="module", params=["memory", "postgresql"])
def server(request):
    url = request.param
    if url == "postgresql":
        url = request.getfixturevalue("postgres").new_database()
    with Server("--store", url, *FLAGS) as running:
        yield running
        assert "traceback" not in running.log()


@pytest.fixture
def site(server):
    with Client(server.address, api_key=KEY) as connected:
        yield connected


@pytest.fixture
def rival(server):
    with Client(server.address, api_key=RIVAL_KEY) as connected:
        yield connected


@pytest.fixture
def users():
    """Ids that no other test has, with characters that a query or a database might trip on."""
    return [f"{uuid.uuid4().hex} '\"%_\\ کاربر{number}" for number in range(3)]


@pytest.fixture
def queue():
    """A name that no other test's queue has."""
    return f"{uuid.uuid4().hex} 'برق%"
