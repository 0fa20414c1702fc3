"""Reranks what was retrieved, and decides which passage answers, if any does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from plait.knowledge.index import CANDIDATES, ArticleIndex, Hit
from plait.knowledge.judges import Question, SimilarityJudge
from plait.knowledge.passages import Passage
from plait.knowledge.quoting import quote
from plait.knowledge.weighing import UNREAD, chances

# Retrieval keeps most of the say, since it alone has heard the whole conversation.
RERANK_WEIGHT = 0.1
# The model's time goes with the length of what it reads.
RERANK_CHARACTERS = 5500
CLEAR = 1.0
"""On the judge's scale: a passage in the very words of the question."""
SIMILAR = -3.0
"""The same where similarity stands in for the judge. The weights were not fitted to that."""

# Chances of being the answer.
LIKELY = 0.63
WORTH_SUGGESTING = 0.6
WORTH_OFFERING = 0.12
"""Of all the passages together."""
NEARLY = 0.35
"""Of the best passage's chance."""
OFFERS = 3


@dataclass(frozen=True)
class Quotation:
    passage: Passage
    text: str


@dataclass(frozen=True)
class Findings:
    best: Quotation | None = None
    sure: bool = False
    """Otherwise the best is only near in meaning, and may help."""
    offers: Sequence[Quotation] = ()
    """With no sure answer: what each of the likeliest other articles would say."""
    passages: Sequence[Passage] = ()
    """The likeliest first."""
    chance: float = 0
    """That the likeliest answers."""
    any_chance: float = 0
    """That any of them does."""


def look_up(text: str, history: Sequence[str], index: ArticleIndex) -> Findings:
    """Return what the steps of `article_search` would find. Blocks."""
    return _findings(question_for(text, history, index), index)


def question_for(text: str, history: Sequence[str], index: ArticleIndex) -> Question:
    """In mid-request, a question that does better without the request is a digression. Blocks."""
    question, alone = index.question(text, history), Question(text)
    if not index.in_request:
        return question
    found = _findings(alone, index)
    return alone if found.sure and found.chance > _findings(question, index).chance else question


def _findings(question: Question, index: ArticleIndex) -> Findings:
    return find_answer(question, rerank(question, index.search(question), index), index)


def rerank(question: Question, hits: Sequence[Hit], index: ArticleIndex) -> list[Hit]:
    candidates, budget = list(hits[:CANDIDATES]), RERANK_CHARACTERS
    for place, hit in enumerate(candidates):
        words = hit.passage.words
        budget -= len(question.alone) + len(words)
        if budget < 0 and place:
            break
        relevance = index.judge.score(question.alone, words)
        candidates[place] = replace(hit, relevance=relevance)
    candidates.sort(key=lambda hit: -(hit.score + RERANK_WEIGHT * max(hit.relevance, UNREAD)))
    return [*candidates, *hits[CANDIDATES:]]


def find_answer(question: Question, ranked: Sequence[Hit], index: ArticleIndex) -> Findings:
    if not ranked or not any(map(str.isalpha, question.text)):
        return Findings()
    hits = ranked[:CANDIDATES]
    weighed = dict(zip((hit.passage for hit in hits), chances(question, hits, index), strict=True))
    passages = sorted(weighed, key=lambda passage: -weighed[passage])
    clear = (
        hits[0].relevance >= (SIMILAR if isinstance(index.judge, SimilarityJudge) else CLEAR)
        and weighed[hits[0].passage] >= NEARLY * weighed[passages[0]]
    )
    best = hits[0].passage if clear else passages[0]
    # Two sections of one article may share the odds. Then both are quoted.
    sharing = [
        it for it in passages if it.file == best.file and weighed[it] >= NEARLY * weighed[best]
    ]
    quoted = [best] if clear else sharing[:2]
    chance = 1 if clear else sum(weighed[passage] for passage in quoted)
    found = None
    if chance >= WORTH_SUGGESTING:
        found = Quotation(best, "\n\n".join(quote(question, it, index) for it in quoted))
    any_chance = max(chance, sum(weighed.values()))
    if chance >= LIKELY or any_chance < WORTH_OFFERING:
        return Findings(found, found is not None, (), passages, chance, any_chance)
    by_file = {passage.file: passage for passage in reversed(passages)}
    files = list(dict.fromkeys(it.file for it in passages))[:OFFERS]
    others = (by_file[file] for file in files[found is not None :])
    offers = [Quotation(it, quote(question, it, index)) for it in others]
    return Findings(found, False, offers, passages, chance, any_chance)
