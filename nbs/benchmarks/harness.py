"""Time our code beside its peers in one run, and keep the ratios for the benchmark page."""

import time
import tracemalloc
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

RESULTS = Path(__file__).resolve().parent.parent / "results"


def best_time(
    work: Callable[[], Any],
    budget: float = 1.0,
    repeats: int = 5,
    clock: Callable[[], float] = time.perf_counter,
) -> tuple[float, Any]:
    """The least time of up to `repeats` calls, stopping after `budget` seconds, and the result."""
    times: list[float] = []
    while len(times) < repeats and sum(times) < budget:
        start = clock()
        result = work()
        times.append(clock() - start)
    return min(times), result


def peak_gib(work: Callable[[], Any]) -> float:
    """The most memory that a call holds at once, beyond what it is given."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**30


class Bench:
    """The rows of one table of the benchmark page."""

    def __init__(self, area: str, clock: Callable[[], float] = time.perf_counter) -> None:
        self.area = area
        self.best_time = partial(best_time, clock=clock)
        self.rows: list[dict[str, Any]] = []

    def add(
        self,
        work: str,
        size: str,
        seconds: float,
        peer: str,
        peer_seconds: float,
        target: float | None = None,
        note: str = "",
    ) -> None:
        """Record one comparison. `target` is the speed-up wanted."""
        timings = {"seconds": seconds, "peer": peer, "peer_seconds": peer_seconds}
        ratio = {"speed_up": peer_seconds / seconds, "target": target}
        self.rows.append({"work": work, "size": size, **timings, **ratio, "note": note})

    def compare(
        self,
        work: str,
        size: str,
        ours: Callable[[], Any],
        peers: Mapping[str, Callable[[], Any]],
        target: float | None = None,
        note: str = "",
    ) -> tuple[Any, dict[str, Any]]:
        """Time `ours` against the fastest of `peers`. Returns our result and theirs, by name."""
        seconds, result = self.best_time(ours)
        theirs = {name: self.best_time(peer) for name, peer in peers.items()}
        fastest = min(theirs, key=lambda name: theirs[name][0])
        self.add(work, size, seconds, fastest, theirs[fastest][0], target, note)
        return result, {name: outcome for name, (_, outcome) in theirs.items()}

    def save(self) -> None:
        """Write the table where the benchmark page reads it."""
        pd.DataFrame(self.rows).to_csv(RESULTS / f"speed_{self.area}.csv", index=False, float_format="%.4g")
