"""Names for records, which sort by the time they were made and differ between tabs."""

import time
from random import SystemRandom

_SYSTEM = SystemRandom()
_last = 0


def new_id() -> str:
    global _last
    # A browser's clock is coarse, and two ids in one tick must still sort.
    _last = max(_last + 1, time.time_ns() // 1_000_000)
    return f"t{_last:011x}{_SYSTEM.getrandbits(16):04x}"


def seconds_at(made: str) -> int:
    return int(made[1:12], 16) // 1000
