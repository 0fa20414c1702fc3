"""Choices picked without their names: by price, position, last digits or "the other one"."""

import re
from collections.abc import Iterator
from decimal import Decimal

from plait.understanding.parsing.choices import names_of
from plait.understanding.parsing.cues import (
    FUNCTION_WORDS,
    next_word,
    slot_words,
    stem,
    words_before,
)
from plait.understanding.parsing.mentions import Candidate, Mention, Situation
from plait.values import Choice, Slot

_POSITION = re.compile(
    r"(?<!a )(?<!at )\b(?:(?P<back>2nd|next)[ -](?:to[ -]|from )?last|"
    r"(?P<number>\d\d?)(?:st|nd|rd|th|º|ª|er|ère|ème)|(?P<word>last|final|bottom|latter|top|former|middle))"
    r"(?!\w)"
)
_EXTREME = re.compile(
    r"\b(?:(?P<low>cheapest|cheaper|cheap|smallest|(?:least|less) (?:expensive|costly)|"
    r"lowest[ -](?:priced?|cost)|most affordable)|"
    r"biggest|largest|priciest|pricier|dearest|dearer|"
    r"(?:(?:most|more) |(?<=the ))expensive|highest[ -]priced?)\b"
)
_A_PERIOD = re.compile(r" (?:an?|per) \w+ (?:one|option)\b")
_OTHER = re.compile(r"\b(?:the|my|our) other\b")


def find_pointed_choices(text: str, slot: Slot, situation: Situation) -> Iterator[Candidate]:
    asked = slot.name == situation.asked
    for match in _POSITION.finditer(text):
        if (asked or slot.name in situation.current) and _points(match, slot, situation):
            yield _candidate(slot, *match.span(), _at_position(match, slot.choices))
    priced = [choice for choice in slot.choices if choice.price is not None]
    for match in _EXTREME.finditer(text):
        is_wish = re.search(
            r"\b(?:a|an|something|anything|too|is|so) $", words_before(text, match.start())
        )
        if priced and not is_wish and _points(match, slot, situation):
            prices = sorted(choice.price or 0 for choice in priced)
            price = prices[0] if match["low"] else prices[-1]
            # Among three, "the cheaper one" is any but the dearest.
            vague = len(priced) > 2 and bool(re.search(r"er$|^(?:more|less) ", match[0]))
            yield _candidate(slot, *match.span(), [c for c in priced if c.price == price], vague)
    for match in _OTHER.finditer(text):
        if _points(match, slot, situation):
            others = [c for c in slot.choices if c.value != situation.current.get(slot.name)]
            strength = 0.4 + 0.2 * (slot.name in situation.current) + 0.2 * (len(others) == 1)
            values = tuple(choice.value for choice in others)
            yield Candidate(slot, *match.span(), values, strength=strength)


def _points(match: re.Match[str], slot: Slot, situation: Situation) -> bool:
    """Tells "the last one" from "last month", and "the other one" from "the other day"."""
    following = next_word(match.string, match.end())
    if following and stem(following) in slot_words(slot):
        return True
    if slot.name != situation.asked and slot.name not in situation.current:
        before = words_before(match.string, match.start())
        return following in ("one", "option", "") and bool(re.search(r"\bto the $", before))
    if following == "number":
        return all(_digits(choice) for choice in slot.choices)
    opens = match.start() == 0 and len(match.string.split()) > 3 and following != "one"
    return not opens and (
        not situation.english or following in ("", "one", "option", "choice", "please", "thanks",
        "instead", "is", "sounds", "looks", "then", "not", "you", "i", "to", "for")
    )  # fmt: skip


def _at_position(match: re.Match[str], choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
    if match["number"]:
        return _numbered(int(match["number"]), choices)
    if match["back"]:
        return choices[-2:-1]
    if match["word"] == "middle":
        return choices[(len(choices) - 1) // 2 : len(choices) // 2 + 1]
    return choices[:1] if match["word"] in ("top", "former") else choices[-1:]


def _numbered(number: int, choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
    return choices[number - 1 : number] if number > 0 else ()


def choice_by_figure(
    mention: Mention, text: str, slot: Slot, situation: Situation
) -> Candidate | None:
    """The choices that a phone number, a price or some digits point to."""
    asked = slot.name == situation.asked
    written = text[mention.start : mention.end]
    following = next_word(text, mention.end)
    named = following in ("one", "option", "number") or stem(following) in slot_words(slot)
    named |= text[: mention.start].endswith("the ") and bool(_A_PERIOD.match(text, mention.end))
    picked: list[Choice] = []
    if mention.kind in ("phone", "ending"):
        digits = re.sub(r"\D", "", str(mention.readings[0]) if mention.readings else written)
        picked = _ending_in(digits, slot)
    elif mention.kind == "money":
        led = words_before(text, mention.start).endswith(("the ", "to ", "that "))
        if not (asked or named or (led and not situation.of_kind("money"))):
            return None
        picked = _priced(mention, slot)
    elif mention.kind == "number" or re.fullmatch(r"#\d+", written):
        is_ending = re.fullmatch(r"0\d{3}", written)  # No quantity starts with a zero.
        if following and not (named or is_ending or following in FUNCTION_WORDS):
            return None
        picked = _by_bare_number(mention, written.lstrip("#"), slot, situation, named)
        asked = asked and len(text.split()) <= 3
    else:
        picked = [choice for choice in slot.choices if choice.value in mention.readings]
        asked = False
    if not picked and not asked:
        return None
    values = tuple(dict.fromkeys(choice.value for choice in picked))
    strength = 0.9 if named and picked else 0.45 if picked else 0
    return Candidate(slot, mention.start, mention.end, values, strength=strength)


def _by_bare_number(
    mention: Mention, written: str, slot: Slot, situation: Situation, named: bool
) -> list[Choice]:
    digits = written.replace(" ", "")
    picked = _ending_in(digits, slot) if digits.isdigit() and len(digits) > 3 else []
    if slot.name != situation.asked and not named:
        return picked
    language = situation.locale.language
    picked += [c for c in slot.choices if any(digits in name for name in names_of(c, language))]
    picked += _priced(mention, slot) if mention.kind == "number" else []
    if digits.isdigit() and len(digits) < 3 and not digits.startswith("0"):
        picked += _numbered(int(digits), slot.choices)
    return picked or (_ending_in(digits, slot) if digits.isdigit() and len(digits) > 1 else [])


def _priced(mention: Mention, slot: Slot) -> list[Choice]:
    amounts = {Decimal(str(reading)) for reading in mention.readings}
    return [choice for choice in slot.choices if choice.price in amounts]


def _ending_in(digits: str, slot: Slot) -> list[Choice]:
    return [
        choice
        for choice in slot.choices
        if any(
            own.endswith(digits) or (len(own) > 6 and digits.endswith(own.lstrip("0") or own))
            for own in _digits(choice)
        )
    ]


def _digits(choice: Choice) -> list[str]:
    """The long numbers in a choice, such as its account or phone number."""
    names = " | ".join((choice.value, choice.label, *choice.aliases))
    return [re.sub(r"\D", "", run) for run in re.findall(r"\d(?:[ ()-]{0,2}\d){3,}", names)]


def _candidate(
    slot: Slot,
    start: int,
    end: int,
    choices: tuple[Choice, ...] | list[Choice],
    vague: bool = False,
) -> Candidate:
    return Candidate(slot, start, end, tuple(choice.value for choice in choices), vague)
