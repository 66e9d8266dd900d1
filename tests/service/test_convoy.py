"""When calls are held back to run together. The clocks are the tests' own."""

import asyncio
from types import SimpleNamespace

import pytest

from croupier._api import convoy
from croupier._api.convoy import LEAST_PASSES, MOST_PASSES, SIZE, Convoy


@pytest.fixture
def load(monkeypatch):
    """Its `share` is how much of its time the process works."""
    load = SimpleNamespace(share=1.0, worked=0.0, now=0.0)

    def process_time():
        load.now += 1
        load.worked += load.share
        return load.worked

    clocks = SimpleNamespace(process_time=process_time, monotonic=lambda: load.now)
    monkeypatch.setattr(convoy, "time", clocks)
    monkeypatch.setattr(convoy, "PATIENCE_SECONDS", 0)
    return load


def until_held(calls):
    """How many calls pass, and what the next one waits for."""
    for passed in range(2 * MOST_PASSES):
        if (departure := calls.join()) is not None:
            return passed, departure
    return None, None


def test_a_process_with_time_to_spare_holds_no_call(load):
    load.share = 0.5
    assert until_held(Convoy()) == (None, None)


def test_a_full_convoy_leaves_at_once_without_those_that_were_cancelled(load):
    async def check():
        calls = Convoy()
        waiting = [until_held(calls)[1], *(calls.join() for _ in range(SIZE - 2))]
        assert not any(departure.done() for departure in waiting)
        waiting.pop().cancel()
        waiting.append(calls.join())
        assert [departure.result() for departure in waiting] == [None] * (SIZE - 1)
        assert until_held(calls)[0] == 0

    asyncio.run(check())


def test_a_lone_caller_is_let_go_and_held_ever_more_seldom(load):
    async def pauses():
        calls = Convoy()
        for _ in range(9):
            passed, departure = until_held(calls)
            await departure
            yield passed

    async def check():
        seen = [passed async for passed in pauses()]
        assert seen[:3] == [LEAST_PASSES, LEAST_PASSES, 2 * LEAST_PASSES]
        assert seen[-2:] == [MOST_PASSES, MOST_PASSES]

    asyncio.run(check())
