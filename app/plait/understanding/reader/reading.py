"""What a reader finds in a message."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from plait.understanding.reader.layout import Act, Change, Context


@dataclass(frozen=True)
class Stretch:
    """A run of words that does one thing."""

    act: Act
    text: str
    start: int
    score: float = 1.0
    asks: float = 0.0
    """The chance that it is a request or a question, whatever `act` says."""

    def holds(self, found: "Found") -> bool:
        return found.start is not None and self.start <= found.start < self.start + len(self.text)


@dataclass(frozen=True)
class Found:
    """What the message says of one parameter: its words, one of its options, or both."""

    text: str = ""
    start: int | None = None
    score: float = 0.0
    change: Change = Change.PLAIN
    option: int | None = None
    option_score: float = 0.0


@dataclass(frozen=True)
class Reading:
    stretches: tuple[Stretch, ...] = ()
    values: Mapping[str, Found] = field(default_factory=dict)
    consent: float = 0.0
    """The chance that the message agrees to just what was proposed."""

    @property
    def acts(self) -> set[Act]:
        return {stretch.act for stretch in self.stretches}


class Reader(Protocol):
    def read(self, context: Context, message: str) -> Reading:
        """Runs a network, so call it off the event loop."""
