"""Proposes where a message might be cut into separate requests."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from plait.understanding.phrasing import (
    FUNCTION_WORDS,
    has_back_reference,
    is_request,
    subject_words,
    words,
)

_SENTENCE_END = re.compile(r"(?<=[.!?;؟])(?<!\b\w\.)\s+|(?<=[?!])(?=\w)|(?<=[。！？])|\n")
# Links are only proposals, so those of a few other languages do no harm to English.
_LINK = r"""(?: and\ then | and | also | but | plus | as\ well\ as | by\ the\ way | btw | anyway
    | so(?=,?\ (?:i|we|my|can|could|what|how|why|when|where|is|do|please|yeah|now)\b) | then
    | y | pero | et | mais | und | aber | e | en | och | og )"""
_JOINT = re.compile(
    rf"(?:,\s*|(?<!\s)\s+)(?:{_LINK},?\s+)+ | ,\s+ | \s[-–—&+]\s+ | [—，、]",
    re.VERBOSE | re.IGNORECASE,
)
_LEADING_LINK = re.compile(r"(?i)^(?:(?:oh|and|also|but|plus|by the way|btw|anyway|so),?\s+)+")
_TRAILING_LINK = re.compile(r"(?i)(?:[\s,]{1,3}(?:and|also|but|plus|btw)){0,2}[\s,]{1,3}$")

_OPENERS = """i i'm i'd i've im what what's whats when where which who why how can could do does did
    is are will would please my tell"""
_NEVER_LAST = "a an the my your our to of and or i i'm i'd if can could would will how what where"
_SHORTEST_REQUEST = 3
_TYPICAL_REQUEST = 5
_WORTH_TRYING = 0.004


def sentences(text: str) -> list[str]:
    found = (_LEADING_LINK.sub("", sentence.strip()) for sentence in _SENTENCE_END.split(text))
    return [sentence for sentence in found if words(sentence)]


def clauses(sentence: str) -> list[str]:
    return [clause for clause in _JOINT.split(sentence) if words(clause)]


def separate_questions(text: str) -> list[str]:
    """One text for each thing asked. What only explains or refers back stays with its question."""
    starts, asking = [0], False
    for clause in (clause for sentence in sentences(text) for clause in clauses(sentence)):
        if is_request(clause) and subject_words(clause):
            at = text.find(clause, starts[-1] + 1)
            if asking and at > 0 and not has_back_reference(clause) and len(words(clause)) > 2:
                starts.append(at)
            asking = True
    pieces = (text[start:end] for start, end in pairwise([*starts, len(text)]))
    return [_TRAILING_LINK.sub("", piece) for piece in pieces]


def cuts_at_joints(sentence: str) -> list[tuple[str, str]]:
    """Both sides of each comma or linking word, nearest the middle first."""
    cuts = ((sentence[: at.start()], sentence[at.end() :]) for at in _JOINT.finditer(sentence))
    sound = (cut for cut in cuts if all(map(subject_words, cut)))
    return sorted(sound, key=lambda cut: abs(len(cut[0]) - len(cut[1])))


class RunOns:
    """Guesses where one request ends and the next begins when nothing marks the place.

    It learns which words open and close a request from the examples, so it works in any language.
    """

    def __init__(self, examples: Iterable[str]) -> None:
        requests = [found for example in examples if (found := words(example))]
        self._uses = Counter(word for request in requests for word in request)
        self._first = Counter(request[0] for request in requests) + Counter(_OPENERS.split())
        self._last = Counter(request[-1] for request in requests)
        self._pairs = Counter(pair for request in requests for pair in pairwise(request))
        self._never_last = frozenset(_NEVER_LAST.split())

    def cuts(self, sentence: str) -> list[tuple[str, str]]:
        """Likeliest first."""
        typed = sentence.split()
        bare = ["".join(words(word)) for word in typed]
        bounds = _SHORTEST_REQUEST, len(typed) - _SHORTEST_REQUEST + 1
        # In "to use my phone", the verb still needs its object.
        places = [at for at in range(*bounds) if (bare[at - 2], bare[at]) != ("to", "my")]
        odds = {at: self._odds(bare[at - 1], bare[at]) * self._balance(at, typed) for at in places}
        likely = sorted((at for at in places if odds[at] > _WORTH_TRYING), key=lambda at: -odds[at])
        return [(" ".join(typed[:at]), " ".join(typed[at:])) for at in likely]

    def _odds(self, last: str, first: str) -> float:
        if last in self._never_last:
            return 0
        usually_last = 0.05 if last in FUNCTION_WORDS else 0.4
        closes = (self._last[last] + 2 * usually_last) / (self._uses[last] + 2)
        opens = (self._first[first] + 0.03) / (self._uses[first] + 1)
        return closes * opens / (1 + self._pairs[last, first])

    @staticmethod
    def _balance(at: int, typed: list[str]) -> float:
        """A cut that leaves less than a typical request on one side is less likely."""
        return min(min(at, len(typed) - at) / _TYPICAL_REQUEST, 1) ** 2
