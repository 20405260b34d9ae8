"""Ways for a check to change the process's state, and have it put back whatever happens.

`nbdev_test` runs many notebooks in one process, and stops a notebook at its first failure. So a later cell
cannot be trusted to undo anything: every change is made by a `with`.
"""

import tracemalloc
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from IPython import get_ipython


def warnings_are_errors(*categories: type[Warning]) -> None:
    """Run each later cell of this notebook in a `with` that raises these warnings."""
    cell = ExitStack()

    def enter(_: object) -> None:
        cell.enter_context(warnings.catch_warnings())
        for category in categories:
            warnings.simplefilter("error", category)

    events = get_ipython().events  # each notebook has its own shell, and so its own events
    events.register("pre_run_cell", enter)
    events.register("post_run_cell", lambda _: cell.close())


@contextmanager
def traced_memory() -> Iterator[Callable[[], int]]:
    """Trace allocations. Within the block, the function that it gives tells their peak so far, in bytes."""
    tracemalloc.start()
    try:
        yield lambda: tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
