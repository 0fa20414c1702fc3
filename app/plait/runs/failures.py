"""Tells apart the ways in which a node can fail."""

import logging
import secrets

import httpx
from langgraph.errors import NodeTimeoutError

logger = logging.getLogger("plait.runs")

PASSING_STATUSES = frozenset({408, 425, 429, *range(500, 600)}) - {501, 505}
PASSING_ERRORS = (
    httpx.TimeoutException,
    httpx.NetworkError,
    httpx.RemoteProtocolError,
    httpx.ProxyError,
    ConnectionError,
    TimeoutError,
    NodeTimeoutError,
)


class Forbidden(RuntimeError):
    """The workflow tried something that it has no right to do. Nothing was sent."""


class NeedsOperator(Exception):
    """Going on would be a guess. The message tells staff why."""


class Superseded(Exception):
    """The run was cancelled, or another worker has it now."""


def is_passing(error: BaseException) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code in PASSING_STATUSES
    return isinstance(error, PASSING_ERRORS)


def summarise(error: BaseException) -> str:
    """One line for staff, never for a customer."""
    words = str(error).strip().partition("\n")[0][:300]
    return f"{type(error).__name__}: {words}" if words else type(error).__name__


def new_reference() -> str:
    return secrets.token_hex(4).upper()


def report(workflow: str, run_id: str, error: BaseException) -> str:
    """Logs the failure, and returns the reference by which it can be found."""
    reference = new_reference()
    logger.error("%s failed (run %s, reference %s)", workflow, run_id, reference, exc_info=error)
    return reference
