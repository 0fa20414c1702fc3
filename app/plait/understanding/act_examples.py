"""Finds the example of a conversation move that a clause is closest to."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

import numpy as np
import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from plait.models.encoder import Encoder, Vectors
from plait.models.vector_cache import encode_examples
from plait.understanding.parsing.cues import FUNCTION_WORDS, stem, word_set
from plait.understanding.parsing.message import fold
from plait.understanding.parsing.polarity import is_negated

NO_ACT = "none"

_NEAR = 0.54
_NEAR_WITH_A_CLEAR_LEAD = 0.46
_CLEAR_LEAD = 0.15
_NEAR_TO_DISCARD = 0.64
"""A move that throws away the customer's answers needs more evidence."""
_PER_STRANGE_WORD = 0.07
_NEAR_IN_OTHER_LANGUAGES = 0.8
_LEAD_IN_OTHER_LANGUAGES = 0.08
_NEAR_TO_FETCH_A_PERSON = 0.65
_MARGIN = 0.02
_MOST_WORDS = 14
_SHORTHAND = {
    "u": "you",
    "r": "are",
    "lemme": "let me",
    "min": "minute",
    "ur": "your",
    "pls": "please",
    "plz": "please",
    "wanna": "want to",
}
_FILLER = re.compile(
    r"^(?:(?:oh|ah|well|so|and|but|actually|just|please|sorry|ok|okay|um|uh|hmm|then|anyway|honestly|"
    r"lol|you know what) )+|(?: (?:please|then|now|actually|mate|man|though|sorry|lol))+$"
)
_APOSTROPHE = re.compile(
    r"(?<=\bdon)(?=t\b)|(?<=\bcan)(?=t\b)|(?<=\bi)(?=m\b)|(?<=\b[wt]hat)(?=s\b)"
)
_LIGHT_WORDS = FUNCTION_WORDS | word_set("""
    really very quite all any some about up out right let lets get go dont cant im id ill ive thats
    youre whats still even ever totally absolutely completely maybe kindly possible else bit know
""")


def normalise(text: str) -> str:
    words = re.findall(r"\w+(?:['/]\w+)*|[\U0001f300-\U0001faff]", fold(text))
    plain = " ".join(_SHORTHAND.get(word, word) for word in words)
    return plain or ("?" if "?" in text else "")


def _key(clause: str) -> str:
    """The same for "Nooo" and "no", "thats all" and "that's all"."""
    return re.sub(r"(.)\1{2,}|([hmy])\2\b", lambda match: match[0][0], clause.replace("'", ""))


@cache
def _built_in() -> dict[str, list[str]]:
    source = files(__package__).joinpath("acts.yaml").read_bytes()
    return dict(yaml.load(source, yaml.BaseLoader))


@cache
def _built_in_vectors(encoder: Encoder) -> Vectors:
    return encode_examples(encoder, [text for texts in _built_in().values() for text in texts])


class ActExamples:
    def __init__(self, encoder: Encoder, extra: Mapping[str, Sequence[str]], english: bool) -> None:
        own = [(act, normalise(text)) for act, texts in extra.items() for text in texts]
        rows = [(act, text) for act, texts in _built_in().items() for text in texts] + own
        self._encoder = encoder
        self._english = english
        self._acts = np.array([act for act, _ in rows])
        self._negated = np.array([is_negated(text) for _, text in rows])
        self._vectors = np.vstack([_built_in_vectors(encoder), encoder.encode([t for _, t in own])])
        self._exact = {_key(text): act for act, text in rows if text}
        self._words: dict[str, set[str]] = {}
        for act, text in rows:
            self._words.setdefault(act, set()).update(map(stem, _key(text).split()))
        self._spellings = sorted(
            {word for _, text in rows for word in text.split() if len(word) > 3}
        )

    def exactly(self, clause: str) -> str | None:
        """The act of an example that the normalised clause repeats."""
        return self._exact.get(_key(clause)) or self._exact.get(_key(_FILLER.sub("", clause)))

    def nearest(self, clause: str) -> tuple[str, float]:
        """The clause's act and score, or `NO_ACT`."""
        if act := self.exactly(clause):
            return act, 1.0
        clause = _APOSTROPHE.sub("'", _FILLER.sub("", clause))
        if not clause or len(clause.split()) > _MOST_WORDS or re.search(r"\d\d", clause):
            return NO_ACT, 0.0
        if not self._english:
            return self._nearest_in_another_language(clause)
        respelled = " ".join(map(self._respelled, clause.split()))
        if act := self.exactly(respelled):
            return act, 0.9
        # Words that no example uses suggest a subject, and so a request: most need no encoding.
        if min(self._strange_words(respelled, act) for act in self._words if act != NO_ACT) > 3:
            return NO_ACT, 0.0
        act, score, lead = self._closest(clause)
        needed = self._needed(respelled, act, lead)
        if score < needed and respelled != clause:
            act, score, lead = self._closest(respelled)
            needed = self._needed(respelled, act, lead) + _PER_STRANGE_WORD
        return (act if score >= needed else NO_ACT), score

    def _nearest_in_another_language(self, clause: str) -> tuple[str, float]:
        act, score, _ = self._closest(clause)
        scores = self._vectors @ self._encoder.encode([clause])[0]
        is_near = score >= _NEAR_IN_OTHER_LANGUAGES
        if act in ("cancel", "start_over"):
            # To a multilingual encoder, short commands are all alike: "confirm it", "drop it".
            is_near &= score - scores[self._acts == "yes"].max() >= _LEAD_IN_OTHER_LANGUAGES
        elif act == "person" and score >= _NEAR_TO_FETCH_A_PERSON:
            is_near |= score - scores[self._acts != act].max() >= _LEAD_IN_OTHER_LANGUAGES
        return (act if is_near else NO_ACT), score

    def _needed(self, clause: str, act: str, lead: float) -> float:
        near = _NEAR_WITH_A_CLEAR_LEAD if lead >= _CLEAR_LEAD else _NEAR
        if act in ("cancel", "start_over"):
            near = _NEAR_TO_DISCARD
        elif act == "person":
            near = _NEAR
        return near + _PER_STRANGE_WORD * self._strange_words(clause, act)

    def _closest(self, clause: str) -> tuple[str, float, float]:
        """The nearest example's act and score, and its lead over the nearest that is no move."""
        scores = self._vectors @ self._encoder.encode([clause])[0]
        if self._english:
            # Encoders hardly notice "not", which turns a move into its opposite.
            scores = scores - 0.2 * (self._negated != is_negated(clause))
        best = int((scores + _MARGIN * (self._acts == NO_ACT)).argmax())
        lead = float(scores[best] - scores[self._acts == NO_ACT].max())
        return str(self._acts[best]), min(float(scores[best]), 1.0), lead

    def _strange_words(self, clause: str, act: str) -> int:
        """A noun that the speaker owns or points to counts thrice: "cancel my room"."""
        words = _key(clause).split()
        return sum(
            1 + 2 * (previous in ("my", "the", "our"))
            for previous, word in zip(["", *words], words, strict=False)
            if word not in _LIGHT_WORDS and stem(word) not in self._words[act]
        )

    def _respelled(self, word: str) -> str:
        if len(word) < 4 or word in _LIGHT_WORDS or word in self._spellings:
            return word
        most = 1 if len(word) < 8 else 2
        near = process.extract(word, self._spellings, scorer=OSA.distance, score_cutoff=most)
        # In a short word, one changed letter is another word: "bill" is no slip for "will".
        slips = (
            known
            for known, _, _ in near
            if known[0] == word[0]
            and (len(word) > 5 or len(known) > len(word) or set(known) == set(word))
        )
        return next(slips, word)
