"""The values that customers give, described once for workflows, journeys and parsers."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

ValueKind = Literal[
    "money", "number", "integer", "phone", "date", "time", "email", "id",
    "choice", "yes_no", "text", "message",
]  # fmt: skip
"""`text` is the answer to its own question; `message` is the request as the customer wrote it."""

Value = str | int | float | bool
"""As stored: money is a decimal string, a phone number E.164, dates and times ISO 8601."""


@dataclass(frozen=True)
class Choice:
    """One thing a customer may pick: by label, alias, price, position or last digits."""

    value: str
    label: str
    aliases: tuple[str, ...] = ()
    price: Decimal | None = None


@dataclass(frozen=True)
class Slot:
    """A value to look for in what the customer writes."""

    name: str
    kind: ValueKind
    question: str = ""
    choices: tuple[Choice, ...] = ()
    pattern: str | None = None
    """For an `id`: the regular expression that a whole id matches."""
    why: str = ""
    """The answer to "why do you need that?"."""


@dataclass(frozen=True)
class Locale:
    """How this project's customers write numbers, dates and money."""

    language: str = "en"
    region: str = "US"
    currency: str = "USD"
    timezone: str = "UTC"
