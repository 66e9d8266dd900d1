"""Times a piece of work by processor time, beside the least that it could cost."""

import resource
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

Clock = Callable[[], float]
_MOST_RUNS = 100_000


class Work(NamedTuple):
    """One feature's work. `run` is timed on each input, and making the inputs is not."""

    feature: str
    run: Callable[[Any], object]
    engine_seconds: float = 0
    """What the rules or the search alone take for one run."""
    new_input: Callable[[], object] | None = None
    most_runs: int = _MOST_RUNS
    idle_calls: float = 1
    """How many calls or messages one run cannot do without."""


class SurveyRow(NamedTuple):
    gap: float
    interface: str
    feature: str
    table: str
    us: float
    idle_us: float
    engine_us: float

    @staticmethod
    def of(interface: str, work: Work, table: str, seconds: float, idle: float) -> "SurveyRow":
        idle, engine = idle * work.idle_calls, work.engine_seconds
        figures = (1e6 * each for each in (seconds, idle, engine))
        return SurveyRow(seconds / (idle + engine), interface, work.feature, table, *figures)


def own_time() -> float:
    """The processor time of this process, and of the children that it has waited for."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def time_of(pid: int) -> Clock:
    """Another process's processor time, by the id that Linux gives its clock."""
    return lambda: time.clock_gettime(~pid << 3 | 2)


def inputs(work: Work, count: int) -> Sequence[object]:
    return [work.new_input() for _ in range(count)] if work.new_input else [None] * count


def seconds_for(work: Work, seconds: float, clock: Clock = own_time) -> float:
    """The mean time of a run. A first run warms up, and sets the number of runs."""

    def timed(count: int) -> tuple[float, float]:
        wall_began, all_inputs, began = time.perf_counter(), inputs(work, count), clock()
        for each in all_inputs:
            work.run(each)
        return (clock() - began) / count, (time.perf_counter() - wall_began) / count

    mean, wall = timed(1)
    if work.most_runs > 1 and wall > seconds / 10:
        mean, wall = timed(1)
    count = min(int(seconds / wall), work.most_runs)
    return timed(count)[0] if count > 1 else mean
