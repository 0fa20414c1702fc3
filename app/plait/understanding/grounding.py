"""Finds the amounts, numbers and links in a text that none of its sources has."""

import html
import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal

from plait.understanding.parsing.amounts import find_amounts
from plait.understanding.parsing.message import fold, read_message
from plait.values import Locale

LARGEST_COUNT = 10
"""Written as a word, a number up to this may be the writer's own count: "two ways to pay"."""
LONG_NUMBER = 7
WORDS_THAT_MAY_FOLLOW = 3
"""How far a number's meaning may still change: "5" or "5 and a half thousand euros"."""

_DECIMAL = re.compile(r"-?\d{1,18}(?:\.\d{1,18})?")
_DIGIT_RUN = re.compile(r"\d(?:[ ().-]{0,2}\d)+")
_LIST_MARKER = re.compile(r"^ *\d\d?[.)] (?=\S)", re.MULTILINE)
_UNSEEN = re.compile(r"[*_`~\\\u00ad\u200b-\u200f\u2060\ufeff]")
"""Markdown and invisible characters, which could split what a reader sees as one amount."""
_LINK = re.compile(
    r"(?:[a-z][a-z+]*://|\bwww\.|(?<=\]\()|(?<=\]: ))[^\s<>()\"]+|(?<![\w.+-])[\w.+-]+@[\w.-]+\w"
    r"|(?<![\w.-])[a-z\d-]{2,}(?:\.[a-z\d-]+)*\.[a-z]{2,}\b(?:/[^\s<>()\"]*)?"
)


class Grounds:
    """`facts` are texts or JSON. What a customer `said` may ground a number, but never a link."""

    def __init__(self, facts: Iterable[object], said: Iterable[str], locale: Locale) -> None:
        self._locale = locale
        self._money: set[Decimal] = set()
        self._numbers: set[Decimal] = set()
        self._written: set[str] = set()
        self._runs: set[str] = set()
        texts = list(dict.fromkeys(text for fact in facts for text in _leaves(fact)))
        self._links = {link for text in texts for link in _links(text)}
        for text in texts:
            self._learn(text, all_money=False)
        for text in said:
            self._learn(text, all_money=True)

    def unfounded(self, text: str) -> str | None:
        """The first thing in the text that must not be shown."""
        link = next((link for link in _links(text) if not self._knows_link(link)), None)
        return link or next(self._unfounded_numbers(text), None)

    def is_settled(self, text: str) -> bool:
        """Whether the words that come next could no longer change a number's meaning."""
        words = read_message(_as_seen(text[-200:]), self._locale.language).plain.split()
        return not re.search(r"\d", "".join(words[-WORDS_THAT_MAY_FOLLOW:]))

    def _learn(self, text: str, *, all_money: bool) -> None:
        if _DECIMAL.fullmatch(text):
            self._money.add(abs(Decimal(text)))
        plain = read_message(_as_seen(text), self._locale.language).plain
        self._numbers |= {Decimal(digits) for digits in re.findall(r"\d+", plain)}
        self._runs |= {_digits(run) for run in _DIGIT_RUN.findall(plain)}
        for mention in find_amounts(plain, self._locale):
            readings = {abs(Decimal(str(reading))) for reading in mention.readings}
            self._numbers |= readings
            self._money |= readings if all_money or mention.kind == "money" else set()
            self._written.add(plain[mention.start : mention.end])

    def _knows_link(self, link: str) -> bool:
        return any(link in (known, known.partition("/")[0]) for known in self._links)

    def _unfounded_numbers(self, text: str) -> Iterator[str]:
        visible = _LIST_MARKER.sub("", _as_seen(text))
        message = read_message(visible, self._locale.language)
        plain = _DIGIT_RUN.sub(self._blank_if_known, message.plain)
        for mention in find_amounts(plain, self._locale):
            words = message.quote(mention.start, mention.end)
            written, after = plain[mention.start : mention.end], plain[mention.end :]
            readings = [abs(Decimal(str(reading))) for reading in mention.readings]
            if mention.kind == "money":
                founded = self._are_money(readings) if readings else written in self._written
            else:
                founded = self._are_numbers(readings, written) or _is_count(words, readings, after)
            if not founded:
                yield words

    def _blank_if_known(self, run: re.Match[str]) -> str:
        """A phone number or a date may be grouped differently from its source."""
        digits, before = _digits(run[0]), run.string[max(run.start() - 1, 0) : run.start()]
        grouped = len(digits) >= LONG_NUMBER and not _DECIMAL.fullmatch(run[0])
        known = grouped and before in " \n(+" and any(r.endswith(digits) for r in self._runs)
        return " " * len(run[0]) if known else run[0]

    def _are_money(self, readings: list[Decimal]) -> bool:
        return all(reading in self._money for reading in readings)

    def _are_numbers(self, readings: list[Decimal], written: str) -> bool:
        if written in self._written:
            return True
        known = self._numbers | self._money
        return bool(readings) and all(reading in known for reading in readings)


def _as_seen(text: str) -> str:
    return _UNSEEN.sub("", html.unescape(text))


def _is_count(words: str, readings: list[Decimal], after: str) -> bool:
    if not words.isalpha() or len(readings) != 1 or readings[0] > LARGEST_COUNT:
        return False
    return readings[0] == 1 or bool(re.match(r"[ -][^\W\d]", after))


def _leaves(fact: object) -> Iterator[str]:
    if isinstance(fact, Mapping):
        fact = list(fact.values())
    if isinstance(fact, list | tuple):
        for each in fact:
            yield from _leaves(each)
    elif fact is not None and not isinstance(fact, bool):
        yield str(fact)


def _links(text: str) -> Iterator[str]:
    for link in _LINK.findall(fold(text)):
        yield re.sub(r"^(?:https?://|mailto:)?(?:www\.)?", "", link).rstrip(".,;:!?/*'")


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
