"""What a failed call on a language model means, and whether to try again."""

import math
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

from langchain_core.exceptions import ContextOverflowError, ModelConnectionError, ModelRefusalError

_PASSING = (408, 409, 425, 429)
_SETTINGS = {
    401: "the key was refused",
    402: "the account has no credit",
    403: "the key may not use this model",
    404: "the model or the address does not exist",
}
_MEANINGS = {
    402: re.compile(
        r"insufficient_quota|credit_balance_exhausted|billing_(?:error|hard_limit|not_active)"
        r"|credit balance is too low"
    ),
    401: re.compile(r"api_key_invalid|api key not valid|incorrect api key"),
    404: re.compile(
        r"model_not_found|(?:invalid|unknown)[ _]model|not a valid model"
        r"|model\b.{0,100}\b(?:not found|not exist)"
    ),
}
"""Providers send these as a 400 or a 429, and some of them only in words."""
OUT_OF_TOKENS = "it ran out of tokens (PLAIT_MODEL_OUTPUT_TOKENS)"


class NoAnswer(Exception):
    """No model gave a usable answer. The caller goes on without one."""


class Unusable(Exception):
    """A model answered, but its answer cannot be used."""


class CutOff(Exception):
    """A stream ended before the model had finished."""


class Withheld(Exception):
    """The caller will not accept what is being written, from this model or any other."""


@dataclass(frozen=True)
class Failure:
    reason: str
    """Never the provider's own words, which may quote the prompt or the key."""
    passing: bool = False
    """The same request may succeed in a moment."""
    outage: bool = False
    """Other requests would fail too."""
    retry_after: float | None = None


def diagnose(error: Exception) -> Failure:
    if isinstance(error, Unusable | Withheld):
        return Failure(str(error))
    if isinstance(error, TimeoutError):
        return Failure("it did not answer in time", outage=True)
    code = getattr(error, "code", None)
    if isinstance(error, ModelRefusalError) or code == "content_filter":
        return Failure("it refused")
    if isinstance(error, ContextOverflowError) or code == "context_length_exceeded":
        return Failure("the prompt is too long for it")
    if status := meant_status(error):
        return _by_status(status, error)
    if isinstance(error, CutOff | ModelConnectionError) or _is_transport_fault(error):
        return Failure("the connection failed or was cut off", passing=True, outage=True)
    reason = f"its answer could not be read ({type(error).__name__})"
    return Failure(reason, passing=getattr(error, "is_retryable", False))


def meant_status(error: Exception) -> int | None:
    """Return the HTTP status that names the error's cause, which is not always the one sent."""
    status = getattr(error, "status_code", None)
    status = status if isinstance(status, int) and status >= 400 else None
    # An error in the middle of a stream has a body, but no status of its own.
    body = str(getattr(error, "body", None) or "").lower()
    if status in (None, 400, 429):
        return next((meant for meant, words in _MEANINGS.items() if words.search(body)), status)
    return status


def _by_status(status: int, error: Any) -> Failure:
    if status in _SETTINGS:
        sent = getattr(error, "status_code", 200)
        return Failure(f"{_SETTINGS[status]} (HTTP {sent})", outage=True)
    if status in _PASSING or status >= 500:
        headers = getattr(getattr(error, "response", None), "headers", {})
        wait = _seconds(headers.get("retry-after", ""))
        return Failure(f"it is busy or down (HTTP {status})", True, True, wait)
    return Failure(f"it rejected the request (HTTP {status})")


def _is_transport_fault(error: Exception) -> bool:
    """By name, because providers' clients are built on different forks of httpx."""
    kinds = (*type(error).__mro__, *type(error.__cause__).__mro__)
    return any(kind.__name__ == "TransportError" for kind in kinds)


def _seconds(header: str) -> float | None:
    """Retry-After is a number of seconds or a date."""
    try:
        seconds = float(header)
    except ValueError:
        try:
            seconds = (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds()
        except (ValueError, TypeError):
            return None
    return max(seconds, 0) if math.isfinite(seconds) else None
