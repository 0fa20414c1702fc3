"""Decides which parts of a message are requests of their own, by weighing it against its parts."""

from collections.abc import Sequence

import numpy as np

from plait.understanding.classifier import MATCH, SURE
from plait.understanding.clauses import clauses, cuts_at_joints, sentences
from plait.understanding.phrasing import is_request, subject_words, words
from plait.understanding.scoring import Reading, Scorer

MAX_READINGS = 24
MAX_SENTENCES = 12
_LONGEST_WHOLE = 60
_LONGEST_SENTENCE = 40
_JOINTS_TRIED = 3
_RUN_ONS_TRIED = 2
_SHORTEST_RUN_ON = 7
P = dict(
    hint=0.17,
    same=0.3,
    slope=1.0,
    rsame=0.15,
    rweak=0.65,
    aside=0.7,
    other=0.25,
    stray=0.25,
    sup=0.0,
    req=0.15,
)


class Reader:
    """For one message. However long that is, only so many pieces of it are scored."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._readings: dict[str, Reading] = {}

    def read(self, text: str) -> Reading:
        if text not in self._readings:
            self._readings[text] = self._scorer.read(text)
        return self._readings[text]

    def whole(self, text: str) -> Reading | None:
        """The message read as one request, unless it is too long to be one."""
        return self.read(text) if len(text.split()) <= _LONGEST_WHOLE else None

    def requests(self, text: str) -> list[Reading]:
        """In order of mention, whether or not a topic covers them."""
        whole = self.whole(text)
        pieces = [piece for sentence in sentences(text) for piece in self._shorten(sentence)]
        if whole and len(pieces) <= 1:
            return self._divide(whole)
        readings = [self.read(piece) for piece in self._most_promising(pieces)]
        parts = self._without_asides([part for each in readings for part in self._divide(each)])
        if whole is None or self._are_two_topics(whole, parts, MATCH, P["same"]):
            return parts
        return self._one_topic(whole, parts)

    def _shorten(self, sentence: str) -> list[str]:
        """Cuts up what is too long to be one request."""
        typed = sentence.split()
        if len(typed) <= _LONGEST_SENTENCE:
            return [sentence]
        if len(pieces := clauses(sentence)) == 1:
            middle = len(typed) // 2
            halves = " ".join(typed[:middle]), " ".join(typed[middle:])
            pieces = list(next(iter(self._scorer.run_ons.cuts(sentence)), halves))
        return [short for piece in pieces for short in self._shorten(piece)]

    def _most_promising(self, pieces: Sequence[str]) -> list[str]:
        distinct = list(dict.fromkeys(pieces))
        if len(distinct) <= MAX_SENTENCES:
            return distinct
        ends = {distinct[0], distinct[-1]}

        def promise(piece: str) -> float:
            return is_request(piece) + (piece in ends) + self._scorer.familiarity(piece)

        best = sorted(distinct, key=promise, reverse=True)[:MAX_SENTENCES]
        return [piece for piece in distinct if piece in best]

    def _divide(self, whole: Reading) -> list[Reading]:
        """Cuts a sentence in two where both sides make better sense apart, and so on."""
        pairs = self._read_cuts(cuts_at_joints(whole.text)[:_JOINTS_TRIED])
        apart = [pair for pair in pairs if self._are_two_topics(whole, pair, MATCH, P["same"])]
        if not apart and _may_run_on(whole):
            guesses = self._read_cuts(self._scorer.run_ons.cuts(whole.text)[:_RUN_ONS_TRIED])
            apart = [p for p in guesses if self._are_two_topics(whole, p, P["rweak"], P["rsame"])]
        apart = apart or [pair for pair in pairs if len(self._one_topic(whole, pair)) == 2]
        if apart:
            best = max(apart, key=lambda pair: sum(side.score for side in pair))
            return [part for side in best for part in self._divide(side)]
        return [whole]

    def _read_cuts(self, cuts: Sequence[tuple[str, str]]) -> list[list[Reading]]:
        return [[*map(self.read, cut)] for cut in cuts if len(self._readings) < MAX_READINGS]

    def _are_two_topics(
        self, whole: Reading, parts: Sequence[Reading], least: float, usual_likeness: float
    ) -> bool:
        """Two requests blur each other, so each scores better alone. Halves of one do not.

        The more alike the parts are, the more they must gain by being read apart.
        """
        best = {part.topic: part for part in sorted(parts, key=lambda part: part.score)}
        if len(best) < 2:
            return False
        weak, strong = sorted(best.values(), key=lambda part: part.score)[-2:]
        needed = P["slope"] * (self._scorer.likeness(weak, strong) - usual_likeness)
        if all(_asks_something(part) for part in (weak, strong)):
            needed -= P["req"]
        if whole.matches and whole.topic not in best:
            needed = max(needed, P["stray"])
        return weak.score >= least and (weak.score + strong.score) / 2 - whole.score >= needed

    def _one_topic(self, whole: Reading, parts: Sequence[Reading]) -> list[Reading]:
        """The whole, unless its other parts only dilute the one that matches."""
        best = max(parts, key=lambda part: part.score, default=whole)
        others = [part for part in parts if self._asks_something_else(part, best)]
        if whole.matches:
            apart = bool(others) and best.matches and best.topic == whole.topic
        else:
            apart = best.score >= P["aside"] or (best.matches and _asks_something(best))
        return [part for part in parts if part is best or part in others] if apart else [whole]

    def _asks_something_else(self, part: Reading, topic: Reading) -> bool:
        if part.matches or not _asks_something(part):
            return False
        return (
            self._scorer.likeness(part, topic) < P["other"]
            or self._scorer.familiarity(part.text) < 0.4
        )

    def _without_asides(self, parts: Sequence[Reading]) -> list[Reading]:
        """The longer a story, the likelier that some sentence of it resembles a topic by chance."""
        least = min(1 - (1 - MATCH) * 2 / max(len(parts), 2), 0.93)
        kept = [part for part in parts if _asks_something(part) or part.score >= least]
        return kept or sorted(parts, key=lambda part: part.score)[-1:]


def _may_run_on(whole: Reading) -> bool:
    """A second request leaves a trace in the scores, which saves trying every sentence."""
    if len(words(whole.text)) < _SHORTEST_RUN_ON or len(whole.scores) < 2:
        return False
    return bool(np.partition(whole.scores, -2)[-2] >= P["hint"])


def _asks_something(part: Reading) -> bool:
    return is_request(part.text) and bool(subject_words(part.text))
