"""Decides which parts of a message are requests of their own, by weighing it against its parts."""

from collections.abc import Sequence

import numpy as np

from plait.understanding.classifier import MATCH
from plait.understanding.clauses import clauses, cuts_at_joints, sentences
from plait.understanding.phrasing import is_request, subject_words, words
from plait.understanding.scoring import Reading, Scorer

MAX_READINGS = 24
MAX_SENTENCES = 12
_LONGEST_WHOLE = 90
_LONGEST_SENTENCE = 40
_JOINTS_TRIED = 3
_RUN_ONS_TRIED = 2
_SHORTEST_RUN_ON = 7
_SHORTEST_IN_A_STORY = 4
_LONG_CLAUSE = 16
_TRACE = 0.17
_CLEAR_WITHOUT_A_JOINT = 0.6
_CLEAR_IN_PASSING = 0.7
_CLEAR_IN_ANY_STORY = 0.93

# Parts less alike than this may score below the whole and still be two requests.
_LIKENESS_AT_A_JOINT = 0.3
_LIKENESS_WITHOUT_ONE = 0.15
_BOTH_ASK_ALLOWANCE = 0.15
_GAIN_TO_OVERRULE = 0.25
_ANOTHER_SUBJECT = 0.25
_UNFAMILIAR = 0.4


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
        if whole is None or self._are_two_topics(whole, parts):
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
            cuts = self._scorer.run_ons.cuts(sentence)
            even = (cut for cut in cuts if min(map(len, cut)) > len(sentence) / 4)
            pieces = list(next(even, halves))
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
        joined = self._read_cuts(cuts_at_joints(whole.text)[:_JOINTS_TRIED])
        options = [pair for pair in joined if self._are_two_topics(whole, pair)]
        if not options and _may_run_on(whole):
            run_on = self._read_cuts(self._scorer.run_ons.cuts(whole.text)[:_RUN_ONS_TRIED])
            options = [p for p in run_on if self._are_two_topics(whole, p, marked=False)]
            if _is_long(whole):
                joined += [pair for pair in run_on if not any(map(_is_a_scrap, pair))]
        options = options or [self._one_topic(whole, pair) for pair in joined]
        options = [parts for parts in options if whole not in parts]
        if not options:
            return [whole]
        best = max(options, key=lambda parts: sum(part.score for part in parts))
        return [part for side in best for part in self._divide(side)]

    def _read_cuts(self, cuts: Sequence[tuple[str, str]]) -> list[list[Reading]]:
        return [[*map(self.read, cut)] for cut in cuts if len(self._readings) < MAX_READINGS]

    def _are_two_topics(
        self, whole: Reading, parts: Sequence[Reading], *, marked: bool = True
    ) -> bool:
        """Two requests blur each other, so each scores better alone. Halves of one do not.

        The more alike the parts are, the more they must gain by being read apart.
        """
        best = {part.topic: part for part in sorted(parts, key=lambda part: part.score)}
        if len(best) < 2:
            return False
        weak, strong = sorted(best.values(), key=lambda part: part.score)[-2:]
        if weak.score < (MATCH if marked else _CLEAR_WITHOUT_A_JOINT):
            return False
        needed = self._scorer.likeness(weak, strong)
        needed -= _LIKENESS_AT_A_JOINT if marked else _LIKENESS_WITHOUT_ONE
        if _asks_something(weak) and _asks_something(strong):
            needed -= _BOTH_ASK_ALLOWANCE
        if whole.matches and whole.topic not in best:
            needed = max(needed, _GAIN_TO_OVERRULE)
        return (weak.score + strong.score) / 2 - whole.score >= needed

    def _one_topic(self, whole: Reading, parts: Sequence[Reading]) -> list[Reading]:
        """The whole, unless its other parts only dilute the one that matches."""
        best = max(parts, key=lambda part: part.score, default=whole)
        others = [part for part in parts if self._asks_something_else(part, best)]
        if whole.matches:
            apart = bool(others) and best.matches and best.topic == whole.topic
        else:
            apart = best.score >= _CLEAR_IN_PASSING or (best.matches and _asks_something(best))
        return [part for part in parts if part is best or part in others] if apart else [whole]

    def _asks_something_else(self, part: Reading, topic: Reading) -> bool:
        if part.matches or not _asks_something(part):
            return False
        return (
            self._scorer.likeness(part, topic) < _ANOTHER_SUBJECT
            or self._scorer.familiarity(part.text) < _UNFAMILIAR
        )

    def _without_asides(self, parts: Sequence[Reading]) -> list[Reading]:
        """The longer a story, the likelier that some sentence of it resembles a topic by chance."""
        least = min(1 - (1 - MATCH) * 2 / max(len(parts), 2), _CLEAR_IN_ANY_STORY)
        kept = [part for part in parts if _asks_something(part) or part.score >= least]
        return kept or sorted(parts, key=lambda part: part.score)[-1:]


def _may_run_on(whole: Reading) -> bool:
    """A second request leaves a trace in the scores, which saves trying every sentence."""
    if _is_long(whole):
        return True
    if len(words(whole.text)) < _SHORTEST_RUN_ON or len(whole.scores) < 2:
        return False
    return bool(np.partition(whole.scores, -2)[-2] >= _TRACE)


def _is_a_scrap(part: Reading) -> bool:
    return len(words(part.text)) < _SHORTEST_IN_A_STORY


def _is_long(part: Reading) -> bool:
    return len(words(part.text)) >= _LONG_CLAUSE and not part.matches


def _asks_something(part: Reading) -> bool:
    return is_request(part.text) and bool(subject_words(part.text))
