"""Says how far a slow job has come: with a bar on a terminal, and otherwise in the log."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

logger = logging.getLogger(__name__)

EVERY_SECONDS = 10.0

Report = Callable[[int, int], None]
"""Takes how much is done, and how much there is."""


def tell(words: str) -> None:
    """Only the service keeps a log. A command writes to standard error."""
    if logger.hasHandlers():
        logger.info("%s", words)
    else:
        print(words, file=sys.stderr, flush=True)


@contextmanager
def progress(job: str, unit: str = "") -> Iterator[Report]:
    if sys.stderr.isatty():
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as bar:
            task = bar.add_task(job, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        return
    next_line = time.monotonic() + EVERY_SECONDS

    def report(done: int, total: int) -> None:
        nonlocal next_line
        if time.monotonic() >= next_line:
            tell(f"{job}: {done:,} of {total:,} {unit}".rstrip())
            next_line = time.monotonic() + EVERY_SECONDS

    tell(job)
    yield report
