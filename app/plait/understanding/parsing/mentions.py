"""What the scanners find, before anyone knows which question it answers."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from plait.values import Locale, Slot, Value

MentionKind = Literal["money", "number", "phone", "date", "time", "email", "id", "ending"]


@dataclass(frozen=True)
class Mention:
    kind: MentionKind
    start: int
    end: int
    readings: tuple[Value, ...]
    """Empty when it has the look of its kind but cannot be one, such as 31 February."""
    doubtful: bool = False
    """Even a single reading should be checked with the customer."""


@dataclass(frozen=True)
class Candidate:
    """A stretch of the message that could fill a slot."""

    slot: Slot
    start: int
    end: int
    readings: tuple[Value, ...]
    doubtful: bool = False
    strength: float = 0.5
    """From 0 to 1. It decides between slots that want the same words."""


@dataclass(frozen=True)
class Situation:
    slots: tuple[Slot, ...]
    asked: str | None
    current: dict[str, Value]
    locale: Locale
    today: date

    @property
    def english(self) -> bool:
        return self.locale.language == "en"

    def of_kind(self, *kinds: str) -> list[Slot]:
        return [slot for slot in self.slots if slot.kind in kinds]

    def is_asking(self, *kinds: str) -> bool:
        return any(slot.name == self.asked for slot in self.of_kind(*kinds))
