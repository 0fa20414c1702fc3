"""Scores one piece of text against every topic.

The nearest topics are shortlisted by their mean vectors. A kernel ridge regression is then solved
on just their examples, to weigh what tells them apart from each other and from everyday requests.
So nothing is trained ahead of time, and the cost hardly grows with the number of topics.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from plait.models.encoder import Encoder, Vectors
from plait.understanding.keywords import Keywords
from plait.understanding.vector_cache import encode_examples
from plait.understanding.yardstick import measure

Rows = NDArray[np.intp]
Scores = NDArray[np.float64]

MATCH = 0.5
SURE = 0.8

_RIVALS = 10
_EXAMPLES_EACH = 16
_EVERYDAY_RIVALS = 16
_SAME_REQUEST = 0.6

_KERNEL_DECAY = 2.0
_KEYWORD_SHARE = 0.15
_RIDGE = 0.05
_NEARNESS_WEIGHT = 0.3
_FEW_EXAMPLES_ALLOWANCE = 0.1
_EVEN_ODDS = 0.43
_SPREAD = 0.14


class Classifier:
    """Topics are numbered by their place. Each needs a text; several may share one."""

    def __init__(
        self,
        encoder: Encoder,
        examples: Sequence[Sequence[str]],
        counterexamples: Sequence[Sequence[str]],
    ) -> None:
        self.yardstick = measure(encoder)
        groups = (*examples, *counterexamples, self.yardstick.texts)
        self.texts = list(dict.fromkeys(text for group in groups for text in group))
        row_of = {text: row for row, text in enumerate(self.texts)}
        rows = [np.array([row_of[text] for text in group], np.intp) for group in groups]
        self._examples, self._counterexamples = rows[: len(examples)], rows[len(examples) : -1]
        self._vectors = encode_examples(encoder, self.texts)
        self._keywords = Keywords(self.texts)
        means = [self._vectors[rows].mean(axis=0) for rows in self._examples]
        self._means = np.array(means, np.float32).reshape(-1, encoder.dimensions)
        self._means /= np.linalg.norm(self._means, axis=1, keepdims=True)
        # An everyday request that is one of this project's topics is no "something else".
        taken = self.yardstick.likeness(self._vectors[rows[-1]] @ self._means.T)
        self._everyday = rows[-1][(taken < _SAME_REQUEST).all(axis=1)]

    def score(self, text: str, vector: Vectors) -> Scores:
        """From 0 to 1 for each topic. They need not add up to 1: all may be low."""
        nearness = self.yardstick.likeness(self._means @ vector)
        rivals = np.argsort(-nearness, kind="stable")[:_RIVALS]
        evidence = _NEARNESS_WEIGHT * nearness.astype(np.float64)
        evidence[rivals] += np.maximum(self._regress(text, vector, rivals), 0)
        for topic in rivals:
            evidence[topic] += _FEW_EXAMPLES_ALLOWANCE / len(self._examples[topic])
            if self._is_ruled_out(topic, vector):
                evidence[topic] = _NEARNESS_WEIGHT * nearness[topic] / 2
        return 1 / (1 + np.exp((_EVEN_ODDS - evidence) / _SPREAD))

    def share_an_example(self, topic: int, other: int) -> bool:
        return bool(np.isin(self._examples[topic], self._examples[other]).any())

    def _regress(self, text: str, vector: Vectors, rivals: Rows) -> Scores:
        """About 1 for a rival whose examples explain the text, and 0 for one whose do not."""
        groups = [self._nearest(self._examples[topic], vector, _EXAMPLES_EACH) for topic in rivals]
        everyday = self._nearest(self._everyday, vector, _EVERYDAY_RIVALS)
        rows = np.unique(np.concatenate([*groups, everyday]))
        vectors = np.vstack([self._vectors[rows], vector])
        meaning = np.exp(_KERNEL_DECAY * self.yardstick.stretch * (vectors @ vectors.T - 1))
        wording = self._keywords.compare(text, rows.tolist())
        kernel = (1 - _KEYWORD_SHARE) * meaning + _KEYWORD_SHARE * wording
        weights = np.linalg.solve(kernel[:-1, :-1] + _RIDGE * np.eye(len(rows)), kernel[-1, :-1])
        return np.array([weights[np.searchsorted(rows, group)].sum() for group in groups])

    def _nearest(self, rows: Rows, vector: Vectors, count: int) -> Rows:
        if len(rows) <= count:
            return rows
        return rows[np.argsort(-(self._vectors[rows] @ vector), kind="stable")[:count]]

    def _is_ruled_out(self, topic: int, vector: Vectors) -> bool:
        against = self._vectors[self._counterexamples[topic]] @ vector
        return len(against) > 0 and bool(
            against.max() >= (self._vectors[self._examples[topic]] @ vector).max()
        )
