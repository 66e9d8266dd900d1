"""The client waits as long as a refusal's `RetryInfo` asks before it sends a call again."""

import time
from types import SimpleNamespace

import pytest

from croupier.client import Client, ServiceError, _retries
from tests.servers import Server


@pytest.fixture(scope="module")
def limited():
    with Server("--rate-limit", 1) as running:
        yield running


def use_up_the_rate_limit(server):
    with Client(server.address, retry_seconds=0) as client, pytest.raises(ServiceError) as refused:
        for _ in range(1000):
            client.list_games()
    assert refused.value.reason == "RATE_LIMITED"


@pytest.fixture
def pauses(monkeypatch):
    """The pauses that the blocking client takes. Its own backoff is reduced to nothing."""
    taken = []

    def sleep(seconds):
        taken.append(seconds)
        time.sleep(seconds)

    monkeypatch.setattr(_retries, "time", SimpleNamespace(monotonic=time.monotonic, sleep=sleep))
    monkeypatch.setattr(_retries, "_BUSY_PAUSE_SECONDS", 0)
    return taken


def test_a_single_call_is_retried_once_after_the_delay_that_the_server_gave(limited, pauses):
    use_up_the_rate_limit(limited)
    with Client(limited.address) as client:
        counts = []
        while not pauses:
            assert client.list_games()
            counts.append(len(pauses))
    assert counts[-1] == 1
    assert 0 < pauses[0] <= 1


def test_a_delay_that_outlasts_the_time_limit_is_not_waited_for(limited, pauses):
    with Client(limited.address, retry_seconds=1e-6) as client:
        use_up_the_rate_limit(limited)
        with pytest.raises(ServiceError) as refused:
            for _ in range(1000):
                client.list_games()
    assert (refused.value.reason, pauses) == ("RATE_LIMITED", [])
