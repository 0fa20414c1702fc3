"""One release's articles, searched by meaning and by keyword."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from plait.knowledge.judges import Judge, Question, SimilarityJudge
from plait.knowledge.keywords import KeywordIndex, Scores
from plait.knowledge.passages import Article, Passage
from plait.knowledge.spelling import Speller
from plait.models.encoder import Encoder, Vectors

CANDIDATES = 10
FILES = 10
# A message with a subject of its own outweighs these; a vague one lets them decide.
HISTORY_WEIGHTS = (1 / 3, 1 / 6, 1 / 12, 1 / 24)
MEANING_SHARE = 2 / 3


@dataclass(frozen=True)
class Hit:
    passage: Passage
    score: float
    """In standard deviations above the average passage."""
    relevance: float = -np.inf
    """The judge's verdict, once it has read the passage."""
    owed_to_history: float = 0
    """How much of the score is due to earlier messages."""


class ArticleIndex:
    """Immutable. Search is exact and in memory, where it costs little beside reranking."""

    def __init__(
        self,
        articles: Sequence[Article],
        vectors: Vectors,
        language: str | None,
        encoder: Encoder,
        judge: Judge,
    ) -> None:
        self.judge = judge
        self._encoder = encoder
        self._articles = {article.file: article for article in articles}
        filled = [article.passages for article in articles if article.passages]
        self._passages = [passage for passages in filled for passage in passages]
        self._owners = np.repeat(np.arange(len(filled)), [len(passages) for passages in filled])
        self._vectors = vectors
        sums = np.zeros((len(filled), encoder.dimensions), np.float32)
        np.add.at(sums, self._owners, vectors)
        self._article_vectors = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        texts = [passage.words for passage in self._passages]
        self._keywords = KeywordIndex(texts, language)
        self.speller = Speller(texts, encoder.knows, self._keywords)
        self._article_keywords = KeywordIndex(
            [" ".join(passage.words for passage in passages) for passages in filled], language
        )

    @cached_property
    def likeness(self) -> SimilarityJudge:
        return SimilarityJudge(self._encoder)

    def article(self, file: str) -> Article | None:
        return self._articles.get(file)

    def search(self, question: Question) -> list[Hit]:
        """The best passages, then the best of further files until there are ten files. Blocks."""
        if not self._passages:
            return []
        scores = self._scores(question)
        owed = scores - (self._scores(Question(question.text)) if question.history else scores)
        hits: list[Hit] = []
        files: set[str] = set()
        for row in np.argsort(-scores, kind="stable"):
            passage = self._passages[row]
            if len(hits) < CANDIDATES or passage.file not in files:
                hits.append(Hit(passage, float(scores[row]), owed_to_history=float(owed[row])))
                files.add(passage.file)
            if len(files) >= FILES:
                break
        return hits

    def _scores(self, question: Question) -> Scores:
        """A passage counts for itself and, as much, for the article around it."""
        texts = [question.text, *question.history[::-1][: len(HISTORY_WEIGHTS)]]
        weights = np.array([1, *HISTORY_WEIGHTS][: len(texts)], np.float32)
        vector = weights @ self._encoder.encode(texts)

        def by_keyword(index: KeywordIndex) -> Scores:
            return np.asarray(weights @ [index.scores(text) for text in texts], np.float32)

        def with_article(own: Scores, whole: Scores) -> Scores:
            both = (_standardize(own) + _standardize(whole[self._owners])) / 2
            return np.asarray(both, np.float32)

        # einsum stays on this thread, where a matrix product would wake a spinning pool.
        meaning = with_article(
            np.einsum("ij,j", self._vectors, vector),
            np.einsum("ij,j", self._article_vectors, vector),
        )
        words = with_article(by_keyword(self._keywords), by_keyword(self._article_keywords))
        return np.asarray(MEANING_SHARE * meaning + (1 - MEANING_SHARE) * words, np.float32)


def _standardize(scores: Scores) -> Scores:
    return np.asarray((scores - scores.mean()) / (scores.std() + 1e-6), np.float32)
