"""Brings a customer's words nearer to the project's: its spelling and its glossary."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from plait.models.files import TOKENIZER, find_model
from plait.understanding.phrasing import FUNCTION_WORDS, plain, words

_LETTERS = re.compile(r"(?<![\w'])[^\W\d_]{3,24}(?![\w'])")
_LONG_WORD = 8
_ENDINGS = ("s", "ed", "ing", "ly")


@cache
def real_words(encoder_name: str) -> frozenset[str]:
    """The whole words in an encoder's vocabulary: a dictionary for the languages that it reads."""
    tokenizer = find_model(encoder_name, "PLAIT_ENCODER") / TOKENIZER
    return frozenset(re.findall(r'"[▁Ġ]?([^\W\d_]{3,})"', tokenizer.read_text("utf-8")))


class Speller:
    """Repairs a word only if it is no real word and a slip away from one that the project uses."""

    def __init__(self, texts: Iterable[str], dictionary: frozenset[str]) -> None:
        counts = Counter(word for text in texts for word in words(text) if word.isalpha())
        counts.update(sorted(FUNCTION_WORDS))
        self._commonest_first = [word for word, _ in counts.most_common()]
        self._known = frozenset(counts)
        self._dictionary = dictionary

    def repair(self, text: str) -> str:
        return _LETTERS.sub(lambda word: self._repair_word(word[0]), text)

    def _repair_word(self, word: str) -> str:
        if word in self._known or not self._dictionary.isdisjoint(_possible_roots(word)):
            return word
        slips = 2 if len(word) >= _LONG_WORD else 1
        near = process.extract(word, self._commonest_first, scorer=OSA.distance, score_cutoff=slips)
        # Two slips can turn one rare word into another, but seldom one that starts the same way.
        likely = (known for known, distance, _ in near if distance == 1 or known[:2] == word[:2])
        return next(likely, word)


def _possible_roots(word: str) -> list[str]:
    """An encoder's vocabulary has "mail" but may lack "mailed"."""
    roots = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending)]
    return [word, *(root for root in roots if len(root) > 3)]


class Glossary:
    def __init__(self, synonyms_by_term: Mapping[str, Sequence[str]]) -> None:
        terms = {plain(term): plain(term) for term in synonyms_by_term}
        self._terms = {
            plain(synonym): plain(term)
            for term, synonyms in synonyms_by_term.items()
            for synonym in synonyms
        } | terms
        self.names = tuple(filter(None, self._terms))
        longest_first = "|".join(map(re.escape, sorted(self.names, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<!\w)({longest_first or '(?!)'})s?(?!\w)")

    def in_terms(self, text: str) -> str:
        """The text with each synonym replaced by its term."""
        return self._pattern.sub(self._replace, text)

    def _replace(self, found: re.Match[str]) -> str:
        term = self._terms[found[1]]
        return found[0] if term == found[1] else term
