"""One release's articles, searched by meaning and by keyword."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from plait.knowledge.judges import Judge, Question, SimilarityJudge
from plait.knowledge.keywords import KeywordIndex, Scores, stop_words
from plait.knowledge.meanings import Meaning
from plait.knowledge.passages import Article, Passage
from plait.models.encoder import Encoder, Vectors
from plait.models.spelling import WORD, Speller, real_words

CANDIDATES = 10
FILES = 10
# For keywords. A message with a subject of its own outweighs these; a vague one does not.
HISTORY_WEIGHTS = (1 / 3, 1 / 6, 1 / 12, 1 / 24)
MEANING_SHARE = 0.6
JUST_USED = 1.0
SHARPNESS = 3


@dataclass(frozen=True)
class Hit:
    passage: Passage
    score: float
    """In standard deviations above the average passage."""
    keywords: float = 0
    """BM25, for the message alone."""
    relevance: float = -np.inf
    """The judge's verdict, once it has read the passage."""


class ArticleIndex:
    """Immutable. Search is exact and in memory, where it costs little beside reranking."""

    def __init__(
        self,
        articles: Sequence[Article],
        meanings: Mapping[Passage, Meaning],
        questions: Mapping[Passage, Sequence[str]],
        language: str | None,
        encoder: Encoder,
        judge: Judge,
    ) -> None:
        self.encoder, self.judge, self.likeness = encoder, judge, SimilarityJudge(encoder)
        self._articles = {article.file: article for article in articles}
        self._meanings, self._questions = meanings, questions
        self._just_used: str | None = None
        self._subject = ""
        filled = [article.passages for article in articles if article.passages]
        self._passages = [passage for passages in filled for passage in passages]
        self._files = [passages[0].file for passages in filled]
        self._owners = np.repeat(np.arange(len(filled)), [len(passages) for passages in filled])
        vectors = np.array([meanings[it].passage + meanings[it].asked_as for it in self._passages])
        self._vectors = _unit(vectors.reshape(len(self._passages), encoder.dimensions))
        sums = np.zeros((len(filled), encoder.dimensions), np.float32)
        np.add.at(sums, self._owners, self._vectors)
        self._article_vectors = _unit(sums)
        texts = [self.keywords_of(passage) for passage in self._passages]
        self._keywords = KeywordIndex(texts, language)
        words = [word for text in texts for word in WORD.findall(text.lower())]
        # As real words, the articles' own cover their other forms: "unblocked" is no typo.
        self._speller = Speller(
            [*words, *stop_words(language)], real_words(encoder.name).union(words)
        )
        self._article_keywords = KeywordIndex(
            [" ".join(map(self.keywords_of, passages)) for passages in filled], language
        )

    def after(self, file: str | None, subject: str = "") -> Self:
        """Return the index as it is after an answer from this file, or in mid-request."""
        view = copy(self)
        view._just_used, view._subject = file if file in self._articles else None, subject
        return view

    @property
    def in_request(self) -> bool:
        return bool(self._subject) and not self._just_used

    def question(self, text: str, history: Sequence[str]) -> Question:
        """The last message may itself be a follow-up, or a bare answer in mid-request."""
        if self._just_used and history:
            title = self._articles[self._just_used].title
            return Question(text, (*history[:-1], f"{history[-1]} ({title})"))
        return Question(text, (self._subject,) if self._subject else tuple(history))

    def article(self, file: str) -> Article | None:
        return self._articles.get(file)

    def keywords_of(self, passage: Passage) -> str:
        return "\n".join((passage.words, *self._questions.get(passage, ())))

    def terms_of(self, text: str) -> list[str]:
        return self._keywords.terms(text)

    def meaning_of(self, passage: Passage) -> Meaning:
        """One from a team's own retriever is encoded now, which blocks."""
        return self._meanings.get(passage) or _encoded(self.encoder, passage)

    def last_used(self, question: Question) -> dict[str, float]:
        """Return the chance of each article that the conversation was just about it. Blocks."""
        if len(question.text.split()) < 2:
            return {}  # A single word either names its own subject or is only a remark.
        if self._just_used or not (question.history and self._passages):
            return {self._just_used: 1.0} if self._just_used else {}
        scores = self._scores(Question(question.history[-1]))
        odds = np.bincount(self._owners, np.exp(SHARPNESS * (scores - scores.max())))
        return {self._files[at]: odds[at] / odds.sum() for at in np.argsort(-odds)[:3]}

    def search(self, question: Question) -> list[Hit]:
        """The best passages, then the best of further files until there are ten files. Blocks."""
        if not self._passages:
            return []
        scores = self._scores(question)
        if self._just_used:
            scores += (
                JUST_USED * np.array([it == self._just_used for it in self._files])[self._owners]
            )
        keywords = self._keywords.scores(self._speller.repair(question.text))
        hits: list[Hit] = []
        files: set[str] = set()
        for row in np.argsort(-scores, kind="stable"):
            passage = self._passages[row]
            if len(hits) < CANDIDATES or passage.file not in files:
                hits.append(Hit(passage, float(scores[row]), float(keywords[row])))
                files.add(passage.file)
            if len(files) >= FILES:
                break
        return hits

    def _scores(self, question: Question) -> Scores:
        """A passage counts for itself and, as much, for the article around it."""
        vector = self.encoder.encode([question.alone, question.in_context]).sum(axis=0)
        texts = [question.text, *question.history[::-1][: len(HISTORY_WEIGHTS)]]
        weights = np.array([1, *HISTORY_WEIGHTS][: len(texts)], np.float32)
        # Only for keywords: a word that is mended wrongly, "fob" to "for", would lose its meaning.
        mended = [self._speller.repair(text) for text in texts]

        def by_keyword(index: KeywordIndex) -> Scores:
            return np.asarray(weights @ [index.scores(text) for text in mended], np.float32)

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


@lru_cache(maxsize=256)
def _encoded(encoder: Encoder, passage: Passage) -> Meaning:
    whole, *sentences = encoder.encode_passages([passage.words, *passage.sentences])
    return Meaning.of(whole, sentences, ())


def _unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float32)


def _standardize(scores: Scores) -> Scores:
    return np.asarray((scores - scores.mean()) / (scores.std() + 1e-6), np.float32)
