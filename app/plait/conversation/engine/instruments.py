"""The logger, meter and tracer that Parlant's parts are given."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from parlant.core.loggers import Logger, LogLevel
from parlant.core.meter import LocalMeter
from parlant.core.tracer import LocalTracer

logger = logging.getLogger(__name__)


class _QuietLogger(Logger):
    """Parlant logs arguments and results, which are customers' data. Only warnings pass."""

    def set_level(self, log_level: LogLevel) -> None: ...
    def trace(self, message: str) -> None: ...
    def debug(self, message: str) -> None: ...
    def info(self, message: str) -> None: ...
    def error(self, message: str) -> None: ...
    def critical(self, message: str) -> None: ...

    def warning(self, message: str) -> None:
        logger.warning("Parlant: %s", message)

    @contextmanager
    def scope(self, scope_id: str) -> Iterator[None]:
        yield


LOGGER = _QuietLogger()
METER = LocalMeter(LOGGER)
# Shared by all releases: a tracer owns context variables, which are never freed.
TRACER = LocalTracer()
