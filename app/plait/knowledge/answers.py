"""Reranks what was retrieved, and decides which passage answers, if any does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from plait.knowledge.index import CANDIDATES, ArticleIndex, Hit
from plait.knowledge.judges import Judge, Question
from plait.knowledge.keywords import Scores
from plait.knowledge.outline import plain
from plait.knowledge.passages import Passage
from plait.knowledge.quoting import quote

# Retrieval keeps most of the say, since it alone has heard the whole conversation.
RERANK_WEIGHT = 0.1
# The models' time goes with the length of what they read.
RERANK_CHARACTERS = 5500
SECOND_LOOK_CHARACTERS = 2400
CONTENDERS = 7

# On the judge's scale.
CLEAR = 1.0
RELEVANT = -3.0
FITS = -8.5
TOUCHES = -10.7
"""A follow-up must reach this alone, or the earlier message would answer for any remark."""

# The chance that the second look gives a passage.
LIKELY = 0.55
WORTH_SUGGESTING = 0.38
NEARLY = 0.35

# A softmax regression, fitted to chat questions about three help centres (see benchmarks).
_RELEVANCE_WEIGHT = 0.2
_SENTENCE_WEIGHT = 6.3
_SENTENCE_IN_CONTEXT_WEIGHT = 6.0
_RETRIEVAL_WEIGHT = 0.46
_HISTORY_WEIGHT = 0.9
_NAME_WEIGHT = 2.5
_NO_ANSWER = 2.85


@dataclass(frozen=True)
class Answer:
    passage: Passage
    text: str
    sure: bool
    """Otherwise it is only near in meaning, and may help."""


def rerank(question: Question, hits: Sequence[Hit], judge: Judge) -> list[Hit]:
    read: list[Hit] = []
    budget = RERANK_CHARACTERS
    for hit in hits[:CANDIDATES]:
        budget -= len(question.alone) + len(hit.passage.words)
        if budget < 0 and read:
            break
        read.append(replace(hit, relevance=judge.score(question.alone, hit.passage.words)))
    read.sort(key=lambda hit: -(hit.score + RERANK_WEIGHT * hit.relevance))
    return [*read, *hits[len(read) :]]


def find_answer(question: Question, ranked: Sequence[Hit], index: ArticleIndex) -> Answer | None:
    if not ranked or not any(map(str.isalpha, question.text)):
        return None
    asked, hit = question.without_story, ranked[0]
    if hit.relevance >= CLEAR:
        return Answer(hit.passage, quote(asked, hit.passage, index.judge), sure=True)
    (hit, chance), *others = _second_look(question, ranked, index)
    relevant = hit.relevance >= RELEVANT
    judge = index.judge if relevant else index.likeness
    neighbours = [(other, its) for other, its in others if other.passage.file == hit.passage.file]
    # Two sections of one article may share the odds. Then both are quoted.
    quoted = [(hit, chance), *(pair for pair in neighbours[:1] if pair[1] >= NEARLY * chance)]
    chance = sum(its for _, its in quoted)
    if chance < WORTH_SUGGESTING and not relevant:
        return None
    text = "\n\n".join(quote(asked, each.passage, judge) for each, _ in quoted)
    # Sharing a name with a passage shows that it is on the subject, not that it answers.
    likely = chance >= LIKELY and hit.relevance >= FITS and not _names(question, index)
    return Answer(hit.passage, text, sure=relevant or likely)


def _second_look(
    question: Question, ranked: Sequence[Hit], index: ArticleIndex
) -> list[tuple[Hit, float]]:
    """The cross-encoder knows search queries, and marks down chat that shares few words.

    So it is weighed with how near in meaning each passage's nearest sentence is. Returns
    each contender's chance of being the answer, best first.
    """
    sizes = np.cumsum([len(hit.passage.words) for hit in ranked[:CONTENDERS]])
    hits = ranked[: max(1, int((sizes <= SECOND_LOOK_CHARACTERS).sum()))]
    top = max(hit.score for hit in ranked)
    merits = [_merit(question, hit, index) + _RETRIEVAL_WEIGHT * (hit.score - top) for hit in hits]
    named = _NAME_WEIGHT * _holds_a_name(question, hits, index)
    odds = np.exp(np.array(merits) + named - _NO_ANSWER)
    chances = (odds / (1 + odds.sum())).tolist()
    return sorted(zip(hits, chances, strict=True), key=lambda pair: -pair[1])


def _holds_a_name(question: Question, hits: Sequence[Hit], index: ArticleIndex) -> Scores:
    names = _names(question, index)
    vocabularies = [_words(hit.passage.words) for hit in hits]
    held = np.array([[name in words for words in vocabularies] for name in names])
    telling = held[held.sum(axis=1) <= len(hits) / 3] if names else np.zeros((0, len(hits)))
    return np.asarray(telling.any(axis=0), np.float32)


def _names(question: Question, index: ArticleIndex) -> set[str]:
    """A word that the models have never met, such as a product's name, means little to them."""
    return {word for word in _words(question.alone) if not index.speller.is_a_word(word)}


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{3,}", text.lower()))


def _merit(question: Question, hit: Hit, index: ArticleIndex) -> float:
    passage, relevance = hit.passage, hit.relevance
    if question.may_follow_up and relevance >= TOUCHES:
        relevance = max(relevance, index.judge.score(question.as_follow_up, passage.words))
    sentences = [plain(piece.text) for piece in passage.pieces]
    in_context = [passage.in_context(sentence) for sentence in sentences]
    nearness = max(
        _SENTENCE_WEIGHT * index.likeness.nearest(wording, sentences)
        + _SENTENCE_IN_CONTEXT_WEIGHT * index.likeness.nearest(wording, in_context)
        for wording in {question.alone, question.without_story}
    )
    return _RELEVANCE_WEIGHT * relevance + nearness + _HISTORY_WEIGHT * hit.owed_to_history
