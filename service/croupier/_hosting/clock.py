"""The wall clock, in the unit that logs and stores use."""

import time


def now_ms() -> int:
    return time.time_ns() // 1_000_000
