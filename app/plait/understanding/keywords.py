"""Compares texts by the words they share, which catches names that an encoder has never met."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from plait.models.encoder import Vectors
from plait.understanding.phrasing import words

# Cutting words short is a crude stemmer, but it serves every language that has spaces.
_STEM_LETTERS = 5


def stems(text: str) -> list[str]:
    return [word.removesuffix("s")[:_STEM_LETTERS] for word in words(text)]


def _terms(text: str) -> list[str]:
    found = stems(text)
    return list(dict.fromkeys([*found, *map(" ".join, pairwise(found))]))


class Keywords:
    """Cosines of TF-IDF vectors over words and pairs of words."""

    def __init__(self, texts: Sequence[str]) -> None:
        counts = Counter(term for text in texts for term in _terms(text))
        self._columns = {term: column for column, term in enumerate(counts)}
        self._unseen_rarity = 1 + math.log(len(texts) + 1)
        self._rarity = self._unseen_rarity - np.log1p(np.array([*counts.values()], np.float32))
        self._rows = [self._weigh(text) for text in texts]

    def compare(self, text: str, rows: Sequence[int]) -> Vectors:
        """Every cosine among the given rows and, last, the text."""
        columns, weights = zip(*(self._rows[row] for row in rows), self._weigh(text), strict=True)
        used, places = np.unique(np.concatenate(columns), return_inverse=True)
        owners = np.repeat(np.arange(len(columns)), [len(row) for row in columns])
        matrix = np.zeros((len(columns), len(used)), np.float32)
        matrix[owners, places] = np.concatenate(weights)
        return matrix @ matrix.T

    def _weigh(self, text: str) -> tuple[NDArray[np.int32], Vectors]:
        terms = _terms(text)
        known = np.array([self._columns[t] for t in terms if t in self._columns], np.int32)
        weights = self._rarity[known]
        unseen = (len(terms) - len(known)) * self._unseen_rarity**2
        weights /= math.sqrt(weights @ weights + unseen) or 1
        return known, weights.astype(np.float32)
