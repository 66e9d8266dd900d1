"""The loop that plays tournaments and ladders."""

import threading

import pytest

from croupier._competitions.driver import Competition, PeriodicTask, drive


class CountingCompetition(Competition):
    """Starts and records one game a round, and is finished after `planned` games."""

    def __init__(self, planned):
        self.planned, self.started, self.recorded = planned, 0, 0

    @property
    def is_finished(self):
        return self.recorded >= self.planned

    def start_games(self):
        self.started += 1

    def record_games(self):
        self.recorded = self.started


def test_play_ends_when_the_competition_is_finished_without_waiting_for_a_periodic_task():
    competition, calls = CountingCompetition(3), []
    drive(competition, threading.Event(), PeriodicTask(3600, lambda: calls.append(1)))
    assert (competition.started, competition.recorded, calls) == (3, 3, [])


def test_a_stop_still_records_the_games_of_the_last_round():
    competition, stopping = CountingCompetition(float("inf")), threading.Event()
    drive(competition, stopping, PeriodicTask(0.01, stopping.set))
    assert competition.started == competition.recorded


def test_an_error_in_a_periodic_task_ends_play():
    with pytest.raises(ZeroDivisionError):
        drive(CountingCompetition(float("inf")), threading.Event(), PeriodicTask(0, lambda: 1 / 0))
