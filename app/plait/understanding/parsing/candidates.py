"""Runs the scanners, most specific first, and offers each find to the slots that could take it."""

import re
from collections.abc import Iterable
from decimal import Decimal

from babel.numbers import get_currency_precision

from plait.understanding.parsing import contacts
from plait.understanding.parsing.amounts import find_amounts
from plait.understanding.parsing.choices import find_named_choices
from plait.understanding.parsing.cues import (
    FUNCTION_WORDS,
    Role,
    neighbours,
    next_word,
    role_of,
    slot_words,
    word_set,
    words_before,
)
from plait.understanding.parsing.dates import find_dates
from plait.understanding.parsing.mentions import Candidate, Mention, Situation
from plait.understanding.parsing.message import TAKEN, Message, blank
from plait.understanding.parsing.pointers import choice_by_figure, find_pointed_choices
from plait.understanding.parsing.times import find_times
from plait.values import Slot, Value

_NUMERIC = ("money", "number", "integer")
_PAYING = re.compile(
    r"\b(?:send|pay|transfer|give|add|deposit|withdraw|donate|refund|move|wire|load|top ?up|tip)"
    rf"(?: (?:me|him|her|them|it|over|back|just|only|about|another|with|by|to|{TAKEN}+))* $"
)
_REPLACING = re.compile(
    r"(?:^|\b(?:make (?:it|that)|(?:change|set) (?:it|that) to|mean|meant|said|actually|no|not|"
    r"nope|sorry|wait|but|rather|instead of|(?:how|what) about|should be|do|try|say|"
    r"go (?:with|for)|only|just|oops|whoops|argh|ugh)|[,;])\W*$"
)
_LABELLED = re.compile(
    r"\b(?:order|invoice|ticket|account|reference|ref|case|id|code|pin|zip|room|flight|card)"
    r"(?: (?:number|no|is))*\W*$"
)
_AFTER_A_NUMBER = FUNCTION_WORDS | word_set("""
    sounds works total each maybe exactly only today tomorrow tonight wait oops because thx asap
    credit worth max por para pour per an à s'il bitte für
""")
_MOST_MENTIONS = 40


class Scan:
    """Words that one scanner has read are hidden from the next: a date is never also an amount."""

    def __init__(self, message: Message, situation: Situation) -> None:
        self.candidates: list[Candidate] = []
        self._message = message
        self._situation = situation
        self._text = message.plain
        self._mentions: list[Mention] = []
        self._scan()
        for mention in self._mentions:
            offers = (self._offer(mention, slot) for slot in situation.slots)
            self.candidates += filter(None, offers)

    def _scan(self) -> None:
        situation = self._situation
        self._take(contacts.find_emails(self._text, asked=situation.is_asking("email")))
        self._take_patterned_ids()
        self._take(contacts.find_phones(self._text, situation.locale.region))
        self._take_named_choices()
        self._take(contacts.find_endings(self._text))
        if situation.of_kind("date") or re.search(r"\d", self._text):
            self._take(find_dates(self._text, situation))
        self._take(find_times(self._text, self._message.plain, situation))
        self._take(contacts.find_codes(self._text, self._message))
        for slot in situation.of_kind("choice"):
            self.candidates += list(find_pointed_choices(self._text, slot, situation))[
                :_MOST_MENTIONS
            ]
        self._take(find_amounts(self._text, situation.locale))

    def _take(self, found: Iterable[Mention]) -> None:
        mentions = list(found)
        self._hide(mentions)
        self._mentions += mentions[:_MOST_MENTIONS]

    def _hide(self, found: Iterable[Mention | Candidate]) -> None:
        for each in found:
            self._text = blank(self._text, each.start, each.end)

    def _take_patterned_ids(self) -> None:
        found = [
            Candidate(slot, mention.start, mention.end, mention.readings, strength=0.8)
            for slot in self._situation.of_kind("id")
            if slot.pattern
            for mention in contacts.find_patterned_ids(self._text, self._message, slot)
            if self._is_meant_as_id(mention, slot)
        ]
        self.candidates += found[:_MOST_MENTIONS]
        self._hide(found)

    def _is_meant_as_id(self, mention: Mention, slot: Slot) -> bool:
        """A loose pattern also fits plain words and amounts."""
        written = self._message.quote(mention.start, mention.end)
        if written.isalpha():
            return written.isupper() or written == self._message.original.strip(" .!")
        is_money = any(
            amount.kind == "money" and amount.start == 0
            for amount in find_amounts(self._text[mention.start :][:40], self._situation.locale)
        )
        is_paid = written.isdigit() and _PAYING.search(words_before(self._text, mention.start))
        asked = slot.name == self._situation.asked
        return not is_money and (asked or not (is_paid and self._situation.of_kind("money")))

    def _take_named_choices(self) -> None:
        found = [
            candidate
            for slot in self._situation.of_kind("choice")
            for candidate in find_named_choices(self._text, slot, self._situation)
        ]
        if found and self._situation.of_kind("date"):
            days = list(find_dates(self._text, self._situation))
            found = [candidate for candidate in found if not self._is_a_day(candidate, days)]
        self.candidates += found
        self._hide(found)

    def _is_a_day(self, choice: Candidate, days: list[Mention]) -> bool:
        """Where a choice is labelled with its day, "to Friday" still names the new day."""
        day = next((d for d in days if d.start < choice.end and choice.start < d.end), None)
        if day is None:
            return False
        before = words_before(self._text, min(choice.start, day.start))
        if role_of(self._text, day.start, day.end) is Role.WANTED and not before.endswith("my "):
            return True
        names_it = (
            choice.start < day.start
            or choice.slot.name == self._situation.asked
            or before.endswith(("my ", "our "))
            or next_word(self._text, day.end) in ("one", *choice.slot.name.lower().split("_"))
            or any(self._text[day.end : later.start] == " to " for later in days)
        )
        return not names_it

    def _offer(self, mention: Mention, slot: Slot) -> Candidate | None:
        if slot.kind == "choice":
            return choice_by_figure(mention, self._message.plain, slot, self._situation)
        readings = self._readings(mention, slot)
        if readings is None:
            return None
        strength = 0.5 if readings else 0.1
        return Candidate(slot, mention.start, mention.end, readings, mention.doubtful, strength)

    def _readings(self, mention: Mention, slot: Slot) -> tuple[Value, ...] | None:
        """None when the mention has nothing to do with the slot; empty when it is a bad try."""
        asked = slot.name == self._situation.asked
        written = self._message.plain[mention.start : mention.end]
        if slot.kind in _NUMERIC:
            fits = mention.kind == "number" and self._counts(mention, slot)
            if fits or mention.kind == slot.kind == "money":
                return self._quantities(mention, slot)
        elif slot.kind == "id":
            return self._as_id(mention, written, slot)
        elif mention.kind == slot.kind:
            return mention.readings
        elif asked and slot.kind == "phone" and mention.kind in ("number", "ending"):
            return () if sum(map(str.isdigit, written)) > 3 else None
        return None

    def _as_id(self, mention: Mention, written: str, slot: Slot) -> tuple[Value, ...] | None:
        named = neighbours(self._text, mention.start, mention.end)[0] in slot_words(slot)
        expected = named or slot.name == self._situation.asked
        is_digits = mention.kind in ("number", "phone") and re.fullmatch(r"\d[\d-]{2,}", written)
        if mention.kind != "id" and not (is_digits and expected):
            return None
        if slot.pattern:
            return () if expected else None
        return mention.readings if mention.kind == "id" else (written,)

    def _counts(self, mention: Mention, slot: Slot) -> bool:
        """Whether a number with no currency is meant for this slot."""
        situation = self._situation
        before = words_before(self._message.plain, mention.start)
        following = next_word(self._text, mention.end)
        previous, counted = neighbours(self._text, mention.start, mention.end)
        if re.match(r"0\d\d", self._message.plain[mention.start : mention.end]):
            return False
        if situation.is_asking("phone") and not re.search(r"[^\W\d]", self._message.plain):
            return False
        if counted in slot_words(slot):
            return True
        introduces_next = previous in slot_words(slot) and not counted
        has_unit = following and following not in _AFTER_A_NUMBER and not introduces_next
        is_glued = self._text[mention.end : mention.end + 1].isalpha() or following == "%"
        if is_glued or (has_unit and not self._is_short_count(slot)):
            return False
        if _LABELLED.search(before) and previous not in slot_words(slot):
            return False
        if slot.name == situation.asked or previous in slot_words(slot):
            return True
        if slot.kind == "money" and _PAYING.search(words_before(self._text, mention.start)):
            return True
        if following == "of" and slot.kind == "money" and slot.name in situation.current:
            return False
        if before.endswith("make it ") and len(situation.of_kind(*_NUMERIC)) == 1:
            return True
        correcting = slot.name in situation.current and not situation.is_asking(*_NUMERIC, "choice")
        return correcting and bool(_REPLACING.search(before))

    def _is_short_count(self, slot: Slot) -> bool:
        """ "3 tickets" answers "How many?", whatever the question called them."""
        others = (other for other in self._situation.of_kind(*_NUMERIC) if other is not slot)
        words = self._message.plain.split()
        return (
            slot.name == self._situation.asked
            and slot.kind != "money"
            and len(words) <= 3
            and not {"sec", "second", "2nd", "moment", "minute", "minutes", "min"} & set(words)
            and not any(word.rstrip("s") in slot_words(other) for other in others for word in words)
        )

    def _quantities(self, mention: Mention, slot: Slot) -> tuple[Value, ...]:
        amounts = [Decimal(str(reading)) for reading in mention.readings]
        if slot.kind == "number":
            return tuple(int(amount) if amount % 1 == 0 else float(amount) for amount in amounts)
        if slot.kind == "integer":
            return tuple(int(amount) for amount in amounts if amount % 1 == 0)
        unit = Decimal(10) ** -get_currency_precision(self._situation.locale.currency)
        return tuple(
            f"{amount.quantize(unit):f}" for amount in amounts if amount > 0 and amount % unit == 0
        )
