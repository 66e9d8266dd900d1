import sys

import pytest

from tests.tournaments.organiser import coordinating

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return tmp_path_factory.mktemp("results")


@pytest.fixture(scope="module")
def organiser(results):
    with coordinating(results) as running:
        yield running
