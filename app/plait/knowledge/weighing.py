"""Estimates the probability that each candidate passage is the answer, or that none is."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from plait.knowledge.index import ArticleIndex, Hit
from plait.knowledge.judges import Question
from plait.knowledge.keywords import Scores
from plait.settings import OWN_ENCODER

WEIGHTS_FILE = Path(__file__).with_suffix(".json")
"""Softmax regressions, which `python -m training.weighing` writes."""
WEIGHTS: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_bytes())

UNREAD = -11.0
"""A passage that the judge has not read counts as one that it has rejected."""
_CERTAIN = 0.99
_PLAIN = 0.85


def weights_for(encoder: str, kind: str) -> dict[str, float]:
    """Encoders that were not trained for this give a near miss a much higher likeness."""
    whose = "own" if encoder == OWN_ENCODER else "other"
    return WEIGHTS[f"{whose} encoder, {kind}"]


def log_odds(chance: float) -> float:
    bounded = min(max(chance, 1 - _CERTAIN), _CERTAIN)
    return float(np.log(bounded / (1 - bounded)))


def chances(question: Question, hits: Sequence[Hit], index: ArticleIndex) -> list[float]:
    found = evidence(question, hits, index)
    by_text = _softmax(found, weights_for(index.encoder.name, "untaught"))
    if not any(len(index.meaning_of(hit.passage).questions) for hit in hits):
        return by_text
    by_questions = _softmax(found, weights_for(index.encoder.name, "taught"))
    # What a passage plainly answers must not be lost because no taught question is like it.
    plain = max(by_text) >= _PLAIN and np.argmax(by_text) == np.argmax(by_questions)
    return max(by_text, by_questions, key=max) if plain else by_questions


def _relative(figures: ArrayLike) -> Scores:
    return np.asarray(figures - np.mean(np.asarray(figures)), np.float32)


def _softmax(found: dict[str, Scores], weights: dict[str, float]) -> list[float]:
    merits = np.sum([weight * found[name] for name, weight in weights.items()], axis=0)
    odds = np.exp(np.clip(merits, -30, 30))
    return list((odds / (1 + odds.sum())).tolist())


def evidence(question: Question, hits: Sequence[Hit], index: ArticleIndex) -> dict[str, Scores]:
    """Return, by name, one figure for each passage. Some are the same for all of them."""
    meanings = [index.meaning_of(hit.passage) for hit in hits]
    alone, joined = index.encoder.encode([question.alone, question.in_context])
    scale = index.likeness.scaled
    passages = np.array([meaning.passage for meaning in meanings])
    sentence = scale([(meaning.sentences @ alone).max() for meaning in meanings])
    taught = [m.questions if len(m.questions) else m.sentences for m in meanings]
    nearest = [np.sort(vectors @ alone)[::-1] for vectors in taught]
    terms = index.terms_of(question.alone)
    last = index.last_used(question)
    same_article = [last.get(hit.passage.file, 0) for hit in hits]
    figures = {
        "passage": scale(passages @ alone),
        "sentence": sentence,
        "gain as a follow-up": scale(passages @ joined) - scale(passages @ alone),
        "reranker": [max(hit.relevance, UNREAD) / 10 for hit in hits],
        "retrieval": [(hit.score - max(it.score for it in hits)) / 10 for hit in hits],
        # Shared words and sheer length both raise a likeness, answer or not.
        "keywords": _relative(np.log1p([hit.keywords for hit in hits]) / 2),
        "passage length": _relative(np.log([len(hit.passage.words) for hit in hits]) / 3),
        "article just used": same_article,
        "article just used, and few terms": np.array(same_article) / (len(terms) or 1),
        "nearest question": scale([likeness[0] for likeness in nearest]),
        "three nearest questions": scale([likeness[:3].mean() for likeness in nearest]),
        "all its questions": scale([meaning.asked_as @ alone for meaning in meanings]),
        "nearest question, as a follow-up": scale([(vectors @ joined).max() for vectors in taught]),
        "any passage": 1,
        "follows a message": bool(question.history),
        "length": np.log(len(question.alone.split()) or 1) / 3,
    }
    return {name: np.zeros(len(hits), np.float32) + each for name, each in figures.items()}
