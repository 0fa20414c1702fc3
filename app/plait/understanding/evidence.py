"""Holds a language model's proposals against what the customer really wrote."""

import re
from collections.abc import Sequence
from datetime import date

from plait.understanding.interpretation import Proposed
from plait.understanding.values import Extraction, Found, extract
from plait.values import Locale, Slot, Value

_WORTH_ASKING = ("choice", "date", "time")
"""Kinds that people give by description: "the cheaper one", "Boxing Day"."""


def locate(words: str, text: str) -> re.Match[str] | None:
    """Where the text has these words, whole, give or take case, spacing and end punctuation."""
    pieces = [re.escape(word) for word in words.strip(' .,!?"“”').replace("’", "'").split()]
    pattern = r"\s+".join(pieces).replace("'", "['’]")
    return re.search(rf"(?<!\w){pattern}(?!\w)\??", text, re.IGNORECASE) if pieces else None


def supported(
    proposals: Sequence[Proposed],
    text: str,
    slots: Sequence[Slot],
    *,
    locale: Locale,
    today: date,
) -> Extraction:
    """A value is found only if the parsers read it in the words quoted for it.

    One that the words may describe is `unsure`, so that the customer is asked. Others are dropped.
    """

    def read(words: str, slot: Slot) -> Value | None:
        found = extract(words, [slot], asked=slot.name, locale=locale, today=today).found
        return found[slot.name].value if found else None

    extraction, named = Extraction(leftover=text), {slot.name: slot for slot in slots}
    for proposal in {proposal.name: proposal for proposal in proposals}.values():
        slot, place = named.get(proposal.name), locate(proposal.words, text)
        if slot is None or place is None:
            continue
        value = place[0] if slot.kind == "text" else read(proposal.value, slot)
        if value is None:
            continue
        readings = [place[0]] if slot.kind == "text" else [place[0], _with_neighbours(place)]
        if all(read(words, slot) == value for words in readings):
            extraction.found[slot.name] = Found(value, place[0])
        elif slot.kind in _WORTH_ASKING:
            extraction.unsure[slot.name] = (value,)
    return extraction


def _with_neighbours(place: re.Match[str]) -> str:
    """ "50" is a true quotation of "not 50", "12.50" and "50 thousand", but not their meaning."""
    before = re.search(r"(?<!\S)\S*\s*\Z", place.string[: place.start()])
    after = re.match(r"\S*\s*\S*", place.string[place.end() :])
    return f"{before[0] if before else ''}{place[0]}{after[0] if after else ''}"
