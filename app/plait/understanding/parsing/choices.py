"""Choices picked by what they are called: a name, part of one, an alias or a typo."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from plait.understanding.parsing.cues import (
    FUNCTION_WORDS,
    next_word,
    slot_words,
    stem,
    word_set,
    words_before,
)
from plait.understanding.parsing.dates import calendar_words
from plait.understanding.parsing.mentions import Candidate, Situation
from plait.understanding.parsing.message import read_message, without_accents
from plait.values import Choice, Locale, Slot

_TOKEN = re.compile(r"\d+(?:[.,]\d+)?|[^\W\d_]+(?:'[^\W\d_]+)*|(?<=[^\W\d_])\+")
_CHOOSING = re.compile(
    r"\b(?:to|onto|into|from|not|want|take|choose|pick|get|like|prefer|try|go|mean|meant|said|use|"
    r"(?:go|going|stay|stick) (?:with|for)|make (?:it|that)|instead of|rather than|give me|"
    r"on|have|actually|change|switch|swap|replace|book|order|buy|need|cancel|"
    r"move)(?: the| a| an| your)?\W*$"
)
_ANSWERING = re.compile(
    r"(?:^|[^\w\s]|\b(?:the|a|an|is|it's|its|be|do|for|with|on|in|by|about|or|and|but|no|yes|yeah|"
    r"yep|ok|okay|sure|um+|uh+|hm+|oh|well|so|then|just|maybe|probably|definitely|think|guess|"
    r"please|sorry|wait|rather|say|was|nor|neither|except|than))\s*$"
)
_AFTER_A_NAME = FUNCTION_WORDS | word_set("""
    sounds looks seems works option version thing today tomorrow because since though thx asap
    isn't doesn't won't maybe probably definitely right starting wait oops cheers nor
    anyway after
""")
_MOST_RUNS = 60


@dataclass(frozen=True)
class _Run:
    """Consecutive words of the message that all belong to one name."""

    first: int
    last: int
    choice: Choice
    coverage: float
    strength: float
    """Less than `coverage` when the name is only a detail of a longer label."""


def find_named_choices(text: str, slot: Slot, situation: Situation) -> Iterator[Candidate]:
    tokens = list(_TOKEN.finditer(text))
    runs = list(_runs(tokens, text, slot, situation.locale))
    spans = sorted({(run.first, run.last) for run in runs})[:_MOST_RUNS]
    for first, last in spans:
        if any(a <= first and last <= b and (a, b) != (first, last) for a, b in spans):
            continue
        rivals = [run for run in runs if (run.first, run.last) == (first, last)]
        rivals = [run for run in rivals if run.coverage == 1] or rivals
        start, end = tokens[first].start(), tokens[last].end()
        coverage = max(run.coverage for run in rivals)
        # "Gold 200" when there is only a "Gold 100".
        spelled_out = last > first and coverage == 1
        doubtful = not spelled_out and _clashes(next_word(text, end), rivals, situation)
        if spelled_out or _stands_as_a_name(text, start, end, slot, situation, doubtful, coverage):
            values = tuple(dict.fromkeys(run.choice.value for run in rivals))
            yield Candidate(slot, start, end, values, doubtful, max(r.strength for r in rivals))


@lru_cache(maxsize=4096)
def names_of(choice: Choice, language: str) -> tuple[tuple[str, ...], ...]:
    """The words of each name. The parts of "Home (12 Elm Street)" are names too."""
    parts = re.split(r"[():·|]|, | [-–—] ", choice.label)
    names = {
        choice.label,
        *choice.aliases,
        *(part for part in parts if re.search(r"[^\W\d_]", part)),
    }
    if re.fullmatch(r"[^\W\d_]{3,}(?:[_ -][^\W\d_]+)*", choice.value) and (
        choice.value.lower() not in choice.label.lower()
    ):
        names.add(choice.value)
    names |= {name.replace("-", "") for name in names if re.search(r"[^\W\d]-[^\W\d]", name)}
    plain = (without_accents(read_message(name, language).plain) for name in sorted(names))
    return tuple(filter(None, (tuple(map(_spelling, _TOKEN.findall(name))) for name in plain)))


def _spelling(word: str) -> str:
    return {"+": "plus", "gig": "gb", "gigabyte": "gb"}.get(stem(word), stem(word))


def _runs(tokens: list[re.Match[str]], text: str, slot: Slot, locale: Locale) -> Iterator[_Run]:
    language, exact = locale.language, calendar_words(locale)
    names = [(choice, name) for choice in slot.choices for name in names_of(choice, language)]
    vocabulary = {word for _, name in names for word in name}
    typed = {token[0] for token in tokens}
    # "Tuesday" is no slip for "Thursday".
    meant = {word: _meant(word, set() if word in exact else vocabulary) for word in typed}
    words = [meant[token[0]] for token in tokens]
    present = set(words)
    vague = _vague_words(slot, language)
    for choice, name in names:
        if present.isdisjoint(name):
            continue
        whole = max((set(n) for n in names_of(choice, language) if set(n) >= set(name)), key=len)
        for first, last in _stretches(words, name, tokens, text):
            used = set(words[first : last + 1])
            coverage = len(used) / len(set(name))
            has_word = any(word[0].isalpha() for word in used - FUNCTION_WORDS)
            if coverage == 1 or (has_word and used - vague):
                yield _Run(first, last, choice, coverage, len(used) / len(whole))


def _stretches(
    words: list[str], name: tuple[str, ...], tokens: list[re.Match[str]], text: str
) -> Iterator[tuple[int, int]]:
    first = None
    for index, word in enumerate([*words, ""]):
        if first is not None and (
            word not in name
            or words[first:index].count(word) >= name.count(word)
            or len(text[tokens[index - 1].end() : tokens[index].start()]) > 4
        ):
            last = index - 1
            if index - first < len(name):
                # In "to the Gold", "the" leads in; it is no part of "The Gold Package".
                while first < last and words[first] in FUNCTION_WORDS:
                    first += 1
                while first < last and words[last] in FUNCTION_WORDS:
                    last -= 1
            yield first, last
            first = None
        if first is None and word in name:
            first = index


def _meant(typed: str, vocabulary: set[str]) -> str:
    word = _spelling(without_accents(typed))
    if word in vocabulary or len(word) < 4 or not word.isalpha() or typed in _AFTER_A_NAME:
        return word
    near = [known for known in vocabulary if known[0] == word[0] and _is_typo(typed, word, known)]
    return near[0] if len(near) == 1 else word


def _is_typo(typed: str, word: str, known: str) -> bool:
    if len(known) < 5:
        # One changed letter makes another short word: "gold" and "good".
        return sorted(word) == sorted(known) and OSA.distance(word, known) == 1
    allowed = 1 if len(known) < 8 else 2
    shortened = len(known) - len(word) > 2 and known.startswith(word)
    return shortened or min(OSA.distance(form, known) for form in (typed, word)) <= allowed


def _vague_words(slot: Slot, language: str) -> frozenset[str]:
    """Words that say nothing about which choice is meant."""
    words = [{w for name in names_of(choice, language) for w in name} for choice in slot.choices]
    shared = set.intersection(*words) if len(words) > 1 else set()
    return FUNCTION_WORDS | shared | set(map(stem, slot.name.lower().split("_")))


def _clashes(following: str, rivals: list[_Run], situation: Situation) -> bool:
    names = (name for run in rivals for name in names_of(run.choice, situation.locale.language))
    return following.isdigit() and any(word.isdigit() for name in names for word in name)


def _stands_as_a_name(
    text: str, start: int, end: int, slot: Slot, situation: Situation, clash: bool, coverage: float
) -> bool:
    """Tells "switch to gold" from "a gold watch" and "how much gold is there"."""
    asked = slot.name == situation.asked
    before, following = words_before(text, start), next_word(text, end)
    if not re.search(r"\w", text[:start] + text[end:]):
        return True
    if text[start:end] in FUNCTION_WORDS and not _is_letter_option(before, following):
        return False
    if not situation.english:
        return asked or coverage == 1
    if following == "one" or stem(following) in slot.name.lower().split("_"):
        return True
    if following and not clash and following not in _AFTER_A_NAME:
        return stem(following) in slot_words(slot)
    if _CHOOSING.search(before):
        return True
    correcting = slot.name in situation.current
    if before.endswith(("my ", "our ")):
        several_words = bool(re.search(r"\w\W+\w", text[start:end]))
        return (asked and following in ("", "please")) or coverage == 1 or several_words
    leads_on = following in ("to", "please", "instead")
    return (asked or correcting or leads_on or coverage == 1) and bool(_ANSWERING.search(before))


def _is_letter_option(before: str, following: str) -> bool:
    return before.endswith("option ") or following in ("please", "thanks")
