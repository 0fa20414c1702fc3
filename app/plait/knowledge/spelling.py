"""Mends a question's typos towards the articles' own words."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from plait.knowledge.keywords import KeywordIndex

# Shorter words are one slip away from too many others.
_WORD = re.compile(r"\b[^\W\d_]{5,30}\b")


class Speller:
    def __init__(
        self, texts: Iterable[str], is_a_word: Callable[[str], bool], keywords: KeywordIndex
    ) -> None:
        self.is_a_word, self._keywords = is_a_word, keywords
        self._counts = Counter(word for text in texts for word in _WORD.findall(text.lower()))
        self._commonest_first = [word for word, _ in self._counts.most_common()]

    def mend(self, text: str) -> str:
        return _WORD.sub(lambda found: self._nearest(found[0].lower()) or found[0], text)

    def _nearest(self, word: str) -> str | None:
        if word in self._counts or self.is_a_word(word) or self._keywords.has_a_form_of(word):
            return None
        near = process.extractOne(word, self._commonest_first, scorer=OSA.distance, score_cutoff=1)
        return near[0] if near else None
