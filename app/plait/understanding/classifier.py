"""Scores one piece of text against every topic.

The nearest topics are shortlisted by their mean vectors. A kernel ridge regression is then solved
on just their examples, to weigh what tells them apart from each other and from everyday requests.
So nothing is trained ahead of time, and the cost hardly grows with the number of topics.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from plait.models.encoder import Encoder, Vectors
from plait.models.vector_cache import encode_examples
from plait.understanding.calibration import measure
from plait.understanding.keywords import Keywords
from plait.understanding.parsing.polarity import is_negated

Rows = NDArray[np.intp]
Scores = NDArray[np.float64]

MATCH = 0.5
SURE = 0.8
NEARLY_THE_SAME = 0.85
"""A likeness between two texts."""

_RIVALS = 10
_EXAMPLES_EACH = 16
_EVERYDAY_RIVALS = 16
_SAME_REQUEST = 0.6
_CLEARLY_NEARER = 0.75
"""A counterexample's distance, as a share of the nearest example's."""

_KERNEL_DECAY = 2.0
_KEYWORD_SHARE = 0.15
_RIDGE = 0.02
_CLOSEST_WEIGHT = 0.2
_NEARNESS_WEIGHT = 0.5
_FEW_EXAMPLES_ALLOWANCE = 0.14
_EVEN_ODDS = 0.57
_SPREAD = 0.16


class Classifier:
    """Topics are numbered by their place. Each needs a text; several may share one."""

    def __init__(
        self,
        encoder: Encoder,
        examples: Sequence[Sequence[str]],
        counterexamples: Sequence[Sequence[str]],
    ) -> None:
        self.calibration = measure(encoder)
        groups = (*examples, *counterexamples, self.calibration.texts)
        self.texts = list(dict.fromkeys(text for group in groups for text in group))
        row_of = {text: row for row, text in enumerate(self.texts)}
        rows = [np.array([row_of[text] for text in group], np.intp) for group in groups]
        self._examples, self._counterexamples = rows[: len(examples)], rows[len(examples) : -1]
        self._plain_counterexamples = [
            np.array([row for row in rows if not is_negated(self.texts[row])], np.intp)
            for rows in self._counterexamples
        ]
        self._vectors = encode_examples(encoder, self.texts)
        self._keywords = Keywords(self.texts)
        means = [self._vectors[rows].mean(axis=0) for rows in self._examples]
        self._means = np.array(means, np.float32).reshape(-1, encoder.dimensions)
        self._means /= np.linalg.norm(self._means, axis=1, keepdims=True)
        sizes = np.array([len(rows) for rows in self._examples])
        self._allowance = _FEW_EXAMPLES_ALLOWANCE / sizes
        # An everyday request that is one of this project's topics is no "something else".
        taken = self.calibration.likeness(self._vectors[rows[-1]] @ self._means.T)
        self._everyday = rows[-1][(taken < _SAME_REQUEST).all(axis=1)]

    def score(self, text: str, vector: Vectors) -> Scores:
        """From 0 to 1 for each topic. They need not add up to 1: all may be low."""
        nearness = self.calibration.likeness(self._means @ vector)
        rivals = np.argsort(-nearness, kind="stable")[:_RIVALS]
        fit = np.zeros(len(nearness))
        fit[rivals] = np.maximum(self._regress(text, vector, rivals), 0)
        closest = nearness.copy()
        # Encoders barely see a "not", so "I don't want X" would rule out "I want X".
        against = self._counterexamples if is_negated(text) else self._plain_counterexamples
        for topic in rivals:
            cosine = (self._vectors[self._examples[topic]] @ vector).max()
            closest[topic] = self.calibration.likeness(cosine)
            contrary = self.calibration.likeness(self._vectors[against[topic]] @ vector)
            if (1 - contrary <= _CLEARLY_NEARER * (1 - closest[topic])).any():
                fit[topic] = closest[topic] = nearness[topic] = 0
        # The fit says which topic; nearness to that topic adds to the case that it is any at all.
        merit = fit + _CLOSEST_WEIGHT * closest + self._allowance
        best = merit.argmax()
        evidence = merit + _NEARNESS_WEIGHT * nearness[best] - _CLOSEST_WEIGHT * closest[best]
        scores: Scores = 1 / (1 + np.exp((_EVEN_ODDS - evidence) / _SPREAD))
        return scores

    def likeness(self, vector: Vectors, topic: int) -> tuple[float, float]:
        """Return how like the topic's examples it is together, and how like the nearest."""
        cosines = self._means[topic] @ vector, (self._vectors[self._examples[topic]] @ vector).max()
        together, nearest = self.calibration.likeness(np.array(cosines)).tolist()
        return together, nearest

    def share_an_example(self, topic: int, other: int) -> bool:
        return bool(np.isin(self._examples[topic], self._examples[other]).any())

    def overlaps(self, topic: int) -> Iterator[tuple[int, str, str]]:
        """Each other topic that has nearly one of this topic's examples: that topic, and both."""
        own = self._examples[topic]
        likeness = self.calibration.likeness(self._vectors @ self._vectors[own].T)
        nearest = likeness.max(axis=1)
        for other, rows in enumerate(self._examples):
            row = rows[nearest[rows].argmax()]
            if other != topic and nearest[row] >= NEARLY_THE_SAME:
                yield other, self.texts[own[likeness[row].argmax()]], self.texts[row]

    def _regress(self, text: str, vector: Vectors, rivals: Rows) -> Scores:
        """About 1 for a rival whose examples explain the text, and 0 for one whose do not."""
        groups = [self._nearest(self._examples[topic], vector, _EXAMPLES_EACH) for topic in rivals]
        everyday = self._nearest(self._everyday, vector, _EVERYDAY_RIVALS)
        rows = np.unique(np.concatenate([*groups, everyday]))
        vectors = np.vstack([self._vectors[rows], vector])
        meaning = np.exp(_KERNEL_DECAY * self.calibration.stretch * (vectors @ vectors.T - 1))
        wording = self._keywords.compare(text, rows.tolist())
        kernel = (1 - _KEYWORD_SHARE) * meaning + _KEYWORD_SHARE * wording
        places = [np.searchsorted(rows, group) for group in groups]
        fit = _solve(kernel, np.arange(len(rows)), places)
        if len(rivals) > 2:
            # The best two meet again alone, where only what tells them apart counts.
            finalists = np.argsort(-fit, kind="stable")[:2]
            pair = [places[finalist] for finalist in finalists]
            alone = _solve(kernel, np.unique(np.concatenate(pair)), pair)
            lead = (fit[finalists] + alone) / 2
            fit[finalists] = np.maximum(lead - lead.max() + fit.max(), 0)
        return fit

    def _nearest(self, rows: Rows, vector: Vectors, count: int) -> Rows:
        if len(rows) <= count:
            return rows
        return rows[np.argsort(-(self._vectors[rows] @ vector), kind="stable")[:count]]


def _solve(kernel: Vectors, rows: Rows, groups: Sequence[Rows]) -> Scores:
    """Explains the kernel's last text by the given rows, and sums their weights in each group."""
    among = kernel[np.ix_(rows, rows)] + _RIDGE * np.eye(len(rows))
    weights = np.zeros(len(kernel))
    weights[rows] = np.linalg.solve(among, kernel[-1, rows])
    return np.array([weights[group].sum() for group in groups])
