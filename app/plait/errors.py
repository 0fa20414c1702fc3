"""Failures whose message is safe and useful to show as it is."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class PlaitError(Exception):
    """Its message names the cause. Any other exception is a system failure and is never shown."""


class InvalidInput(PlaitError):
    """The request is wrong, and sending it again will not help."""


class TooLarge(InvalidInput):
    """The input is past a stated limit."""


class NotFound(PlaitError):
    """It does not exist, or it belongs to someone else: callers must not learn which."""


class Conflict(PlaitError):
    """Someone or something else got there first."""


class TryLater(PlaitError):
    """Refused for now; the same request may pass after `retry_after` seconds."""

    def __init__(self, message: str, retry_after: float) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class RateLimited(TryLater):
    """This caller has used up an allowance."""


class Unavailable(TryLater):
    """The service is overloaded, stopping, or cut off from its database."""


@dataclass(frozen=True)
class Fault:
    """An author's mistake: where it is, what is wrong and how to mend it."""

    file: str
    line: int
    message: str
    warning: bool = False
    field: tuple[str | int, ...] = ()
    """The keys that lead to the value, so that a form can show the fault beside it."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {'warning: ' if self.warning else ''}{self.message}"


class ProjectFaults(PlaitError):
    """Every fault found in a project, in one report."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(map(str, self.faults)))


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append to a fault, or nothing when no known name is near."""
    nearest = get_close_matches(name, list(known), n=1)
    return f" Did you mean `{nearest[0]}`?" if nearest else ""
