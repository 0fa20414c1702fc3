"""Holds a language model's proposals against what the customer really wrote."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from plait.understanding.interpretation import Proposed
from plait.understanding.parsing.amounts import find_amounts
from plait.understanding.parsing.message import read_message
from plait.understanding.values import Extraction, Found, extract
from plait.values import Locale, Slot, Value

_NUMERIC = ("money", "number", "integer")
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

    def parse(words: str, slot: Slot) -> Extraction:
        return extract(words, [slot], asked=slot.name, locale=locale, today=today)

    def read(words: str, slot: Slot) -> Value | None:
        found = parse(words, slot).found
        return found[slot.name].value if found else None

    def means(place: re.Match[str], slot: Slot, value: Value) -> bool:
        """Words can be quoted truly but out of context: "50", from "not 50" or "12.50"."""
        wider = parse(_with_neighbours(place), slot)
        others = {found.value for found in wider.found.values()} - {value}
        if others or wider.rejected or wider.unsure or wider.invalid:
            return False
        whole = slot.kind not in _NUMERIC or _is_whole_number(place, value, locale)
        return whole and read(place[0], slot) == value

    extraction, named = Extraction(leftover=text), {slot.name: slot for slot in slots}
    for proposal in {proposal.name: proposal for proposal in proposals}.values():
        slot, place = named.get(proposal.name), locate(proposal.words, text)
        if slot is None or place is None:
            continue
        value = place[0] if slot.kind == "text" else read(proposal.value, slot)
        if value is None:
            continue
        if slot.kind == "text" or means(place, slot, value):
            extraction.found[slot.name] = Found(value, place[0])
        elif slot.kind in _WORTH_ASKING:
            extraction.unsure[slot.name] = (value,)
    return extraction


def _is_whole_number(place: re.Match[str], value: Value, locale: Locale) -> bool:
    message = read_message(place.string, locale.language)
    for mention in find_amounts(message.plain, locale):
        start, end = message.locate(mention.start, mention.end)
        if start < place.end() and place.start() < end and not mention.doubtful:
            return [Decimal(str(each)) for each in mention.readings] == [Decimal(str(value))]
    return False


def _with_neighbours(place: re.Match[str]) -> str:
    before = re.search(r"(?<!\S)\S*\s*\Z", place.string[: place.start()])
    after = re.match(r"\S*\s*\S*", place.string[place.end() :])
    return f"{before[0] if before else ''}{place[0]}{after[0] if after else ''}"
