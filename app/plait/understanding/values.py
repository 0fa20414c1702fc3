"""Reads the values in a message as people type them, and says so when it is unsure."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, time
from decimal import Decimal
from types import MappingProxyType

import phonenumbers
from babel import dates, numbers

from plait.understanding.parsing.allocation import Claim, Verdict, allocate, settle
from plait.understanding.parsing.amounts import find_amounts
from plait.understanding.parsing.candidates import Scan
from plait.understanding.parsing.conventions import conventions
from plait.understanding.parsing.cues import FUNCTION_WORDS, corrects, slot_words, stem
from plait.understanding.parsing.mentions import Situation
from plait.understanding.parsing.message import Message, fold, read_message
from plait.understanding.parsing.polarity import answer_words, yes_or_no
from plait.values import Locale, Slot, Value

_IDLE_WORDS = FUNCTION_WORDS - {"not", "no", "than", "one"} | {
    "about",
    "around",
    "only",
    "exactly",
    "sharp",
}
_LARGEST = 10**15
_NEIGHBOURS = 40
MOST_FIGURES = 60
"""A text with more runs of digits gives no typed values: weighing them all would take seconds."""
_NOT_THAT = re.compile(
    r"\b(?:not (?:that|this)|wrong|a different|different|another|"
    r"change the)\b(?: (\w+))?(?: (\w+))?"
)
_KIND_WORDS = {
    "money": {"amount", "sum", "much"},
    "phone": {"number", "phone", "person"},
    "date": {"date", "day"},
    "time": {"time"},
    "email": {"email", "address"},
}


@dataclass(frozen=True)
class Found:
    value: Value
    text: str
    """The customer's own words."""


@dataclass
class Extraction:
    """Each slot is named in at most one of the four collections."""

    found: dict[str, Found] = field(default_factory=dict)
    unsure: dict[str, tuple[Value, ...]] = field(default_factory=dict)
    """What the customer may have meant: ask which, or, if there is one, whether."""
    rejected: set[str] = field(default_factory=set)
    """ "Not that one", with nothing in its place."""
    invalid: dict[str, str] = field(default_factory=dict)
    """Words meant as the value that cannot be one, such as a negative or foreign amount."""
    leftover: str = ""
    """The message without its values."""


def extract(
    text: str,
    slots: Sequence[Slot],
    *,
    asked: str | None = None,
    current: Mapping[str, Value] = MappingProxyType({}),
    locale: Locale,
    today: date,
) -> Extraction:
    """`asked` names the slot whose question is being answered; `current` holds earlier answers."""
    situation = Situation(tuple(slots), asked, dict(current), locale, today)
    message = _bounded_message(text, locale)
    claims = allocate(Scan(message, situation).candidates, message.plain, situation)
    extraction = Extraction(leftover=_without(claims, message))
    for slot in slots:
        _record(
            extraction, slot, settle(slot, claims, message.plain, situation), message, situation
        )
    answered = {*extraction.found, *extraction.unsure, *extraction.invalid}
    extraction.rejected |= _disowned(message.plain, situation) - answered
    for slot in slots:
        if found := _whole_answer(text.strip(), slot, situation):
            extraction.found[slot.name] = found
            if slot.kind == "text":
                extraction.leftover = ""
    return extraction


def _bounded_message(text: str, locale: Locale) -> Message:
    too_many = len(re.findall(r"\d{1,20}", text)) > MOST_FIGURES
    return read_message(re.sub(r"\d", " ", text) if too_many else text, locale.language)


def _record(
    extraction: Extraction, slot: Slot, verdict: Verdict, message: Message, situation: Situation
) -> None:
    words = next((message.quote(each.start, each.end) for each in verdict.wanted), "")
    if correction := _correction(slot, verdict, message, situation):
        extraction.found[slot.name] = correction
    elif verdict.readings and verdict.doubtful:
        extraction.unsure[slot.name] = verdict.readings
    elif verdict.readings:
        extraction.found[slot.name] = Found(verdict.readings[0], words)
    elif any(not each.readings for each in verdict.wanted):
        extraction.invalid[slot.name] = words
    elif slot.name == situation.asked and (only := _last_choice_left(slot, verdict)):
        extraction.found[slot.name] = Found(only, message.original)
    elif verdict.refused and situation.current.get(slot.name) in (None, *verdict.refused):
        extraction.rejected.add(slot.name)


def _correction(
    slot: Slot, verdict: Verdict, message: Message, situation: Situation
) -> Found | None:
    """In "no, A is mine, it's B", the earlier answer is named only to explain the mistake."""
    earlier = situation.current.get(slot.name)
    if len(verdict.wanted) != 2 or not corrects(message.plain[: verdict.wanted[0].start]):
        return None
    old, new = verdict.wanted
    joined = re.search(r"\b(?:or|and)\b", message.plain[old.end : new.start])
    if old.readings != (earlier,) or len(new.readings) != 1 or new.doubtful or joined:
        return None
    return Found(new.readings[0], message.quote(new.start, new.end))


def _last_choice_left(slot: Slot, verdict: Verdict) -> str | None:
    """Of two, "not A" is B."""
    left = [choice.value for choice in slot.choices if choice.value not in verdict.refused]
    return left[0] if verdict.refused and len(left) == 1 else None


def _disowned(text: str, situation: Situation) -> set[str]:
    """The earlier answers that "wrong number" or "not that one" takes back."""
    answered = [slot for slot in situation.slots if slot.name in situation.current]
    names = set()
    for match in _NOT_THAT.finditer(text):
        if re.search(r"\bif\b[^.,;!?]*$", text[: match.start()][-80:]):
            continue
        nouns = {stem(word) for word in match.groups() if word}
        named = [slot for slot in answered if nouns & set(slot.name.lower().split("_"))] or [
            slot
            for slot in answered
            if nouns & (slot_words(slot) | _KIND_WORDS.get(slot.kind, set()))
        ]
        if not named and (match[1] == "one" or (match[0].startswith("not") and not nouns)):
            named = [slot for slot in answered if slot.kind == "choice"] or answered
            named = named if len(named) == 1 else []
        names |= {slot.name for slot in named}
    return names


def _whole_answer(text: str, slot: Slot, situation: Situation) -> Found | None:
    asked = slot.name == situation.asked
    if text and (slot.kind == "message" or (slot.kind == "text" and asked)):
        return Found(text, text)
    if slot.kind == "yes_no" and asked:
        answer = yes_or_no(text, situation.locale)
        return None if answer is None else Found(answer, text)
    return None


def _without(claims: list[Claim], message: Message) -> str:
    characters = list(message.original)
    for claim in claims:
        start, end = message.locate(claim.candidate.start, claim.candidate.end)
        characters[start:end] = " " * (end - start)
    return re.sub(r" (?=[,.;!?])", "", " ".join("".join(characters).split())).strip(" ,;")


def read_phone(text: str, locale: Locale) -> tuple[str | None, str]:
    """Return the phone number in a text, if any, and the rest of the text."""
    read = extract(text, [Slot("phone", "phone")], asked="phone", locale=locale, today=date.min)
    return str(read.found["phone"].value) if read.found else None, read.leftover


@dataclass(frozen=True)
class Parsed:
    readings: tuple[Value, ...] = ()
    sure: bool = False
    """There is one reading, and it needs no question."""


def parse(span: str, slot: Slot, locale: Locale, today: date) -> Parsed:
    """Return what a span, which an interpreter has chosen, can mean as this slot's value.

    A reading that leaves any telling word of the span unread is never sure.
    """
    read = extract(span, [slot], asked=slot.name, locale=locale, today=today)
    if slot.name in read.found:
        unread = set(re.findall(r"\w+(?:'\w+)*", fold(read.leftover))) - _IDLE_WORDS
        named = slot.kind in ("choice", "yes_no")
        whole = named or {*map(stem, unread)} <= slot_words(slot) | _KIND_WORDS.get(
            slot.kind, set()
        )
        return Parsed((read.found[slot.name].value,), sure=whole)
    return Parsed(read.unsure.get(slot.name, ()))


def values_in(text: str, slot: Slot, locale: Locale, today: date) -> set[Value]:
    """Return every value of the slot's kind that a text shows."""
    situation = Situation((slot,), slot.name, {}, locale, today)
    candidates = Scan(_bounded_message(text, locale), situation).candidates
    return {reading for candidate in candidates for reading in candidate.readings}


def cuts_a_number(text: str, start: int, end: int, locale: Locale) -> bool:
    """Whether a span holds only part of a number, as "50" does of "12.50"."""
    before = text[max(start - _NEIGHBOURS, 0) : start]
    if text[start].isalpha() and before.rstrip()[-1:].isdigit():
        before = ""  # A number in words does not go on from one in figures.
    message = read_message(before + text[start : end + _NEIGHBOURS], locale.language)
    own = find_amounts(read_message(text[start:end], locale.language).plain, locale)
    meant = {reading for mention in own for reading in mention.readings}
    for mention in find_amounts(message.plain, locale):
        first, last = message.locate(mention.start, mention.end)
        overlaps = first < len(before) + end - start and len(before) < last
        if overlaps and mention.readings and not mention.doubtful:
            return meant.isdisjoint(mention.readings)
    return False


def as_stored(written: str, slot: Slot, locale: Locale) -> Value | None:
    """Return the value that a program wrote in a standard form, or None if it is not one."""
    written = written.strip()
    try:
        match slot.kind:
            case "money" | "number" | "integer":
                return _as_number(Decimal(written), slot, locale)
            case "date":
                return date.fromisoformat(written).isoformat()
            case "time":
                return time.fromisoformat(written).isoformat("minutes")
    except (ArithmeticError, ValueError):
        return None
    if slot.kind == "yes_no":
        return {"yes": True, "true": True, "no": False, "false": False}.get(written.lower())
    for choice in slot.choices:
        if written.casefold() in (choice.value.casefold(), choice.label.casefold()):
            return choice.value
    parsed = parse(written, slot, locale, date.min)
    return parsed.readings[0] if parsed.sure else None


def _as_number(number: Decimal, slot: Slot, locale: Locale) -> Value | None:
    if not number.is_finite() or abs(number) >= _LARGEST:
        return None
    if slot.kind == "money":
        return f"{number:.{numbers.get_currency_precision(locale.currency)}f}"
    return (
        int(number) if number == int(number) else None if slot.kind == "integer" else float(number)
    )


def display(value: Value, slot: Slot, locale: Locale) -> str:
    """A stored value as the customer would write it."""
    local = conventions(locale)
    match slot.kind:
        case "money":
            return numbers.format_currency(Decimal(str(value)), locale.currency, locale=local)
        case "number" | "integer":
            return numbers.format_decimal(str(value), locale=local, decimal_quantization=False)
        case "date":
            return dates.format_date(date.fromisoformat(str(value)), "full", local)
        case "time":
            shown = dates.format_time(time.fromisoformat(str(value)), "short", locale=local)
            return shown.replace("\u202f", " ")
        case "phone":
            return _display_phone(str(value), locale.region)
        case "yes_no":
            return answer_words(locale)[not value].capitalize()
        case _:
            return next((c.label for c in slot.choices if c.value == value), str(value))


def _display_phone(e164: str, region: str) -> str:
    number = phonenumbers.parse(e164, region)
    if number.country_code != phonenumbers.country_code_for_region(region):
        return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.INTERNATIONAL)
    national = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.NATIONAL)
    return re.sub(r"^\((\d{3})\) (?=\d{3}-)", r"\1-", national)
