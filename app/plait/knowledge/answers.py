"""Reranks what was retrieved, and quotes the few sentences that answer, if any do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from plait.knowledge.index import CANDIDATES, ArticleIndex, Hit
from plait.knowledge.judges import Judge, Question
from plait.knowledge.outline import Kind, Piece, plain, render
from plait.knowledge.passages import Passage

# Retrieval keeps most of the say, since it alone has heard the whole conversation.
RERANK_WEIGHT = 0.1
# The judge's time goes with the length of what it reads.
RERANK_CHARACTERS = 5500

ANSWERS = -3.0
"""The least relevance at which a passage is quoted."""
FITS = -9.0
"""A follow-up must reach this alone, or the earlier message would answer for any remark."""
MAY_HELP = 2.0
"""The least likeness at which a passage is suggested, without calling it an answer."""
STANDS_OUT = 3.0
"""Retrieval is this sure of a passage when it shares a rare word with the question."""
STANDING_OUT_ALLOWANCE = 5.0
CONTENDERS = 3
SHORT_ANSWER_CHARACTERS = 330
MAX_SENTENCES = 3
NEARLY_AS_GOOD = 2.0


@dataclass(frozen=True)
class Quote:
    passage: Passage
    text: str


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


def find_answer(question: Question, ranked: Sequence[Hit], judge: Judge) -> Quote | None:
    if not any(map(str.isalpha, question.text)):
        return None
    for place, hit in enumerate(ranked[:CONTENDERS]):
        if hit.relevance >= ANSWERS or (place == 0 and _answers_reworded(question, hit, judge)):
            return _quote(question.without_story, hit.passage, judge)
    return None


def find_lead(question: Question, ranked: Sequence[Hit], index: ArticleIndex) -> Quote | None:
    """The reranker needs shared words. A sentence that is near in meaning may still help."""
    if not ranked or not any(map(str.isalpha, question.text)):
        return None
    asked = question.without_story

    def nearness(hit: Hit) -> float:
        sentences = (plain(piece.text) for piece in hit.passage.pieces)
        allowance = STANDING_OUT_ALLOWANCE if hit.score >= STANDS_OUT else 0
        return allowance + max(index.likeness.score(asked, sentence) for sentence in sentences)

    best, place = max((nearness(hit), -place) for place, hit in enumerate(ranked[:2]))
    return _quote(asked, ranked[-place].passage, index.likeness) if best >= MAY_HELP else None


def _answers_reworded(question: Question, hit: Hit, judge: Judge) -> bool:
    """A story around a question lowers its score, and so does leaning on an earlier message."""
    if hit.relevance < FITS:
        return False
    wordings = {question.without_story, question.as_follow_up} - {question.alone}
    return any(judge.score(wording, hit.passage.words) >= ANSWERS for wording in wordings)


def _quote(question: str, passage: Passage, judge: Judge) -> Quote:
    pieces = passage.pieces
    if sum(len(plain(piece.text)) for piece in pieces) <= SHORT_ANSWER_CHARACTERS:
        return Quote(passage, passage.text)
    scores = [judge.score(question, passage.in_context(plain(piece.text))) for piece in pieces]
    best = sorted(range(len(pieces)), key=lambda place: -scores[place])[:MAX_SENTENCES]
    good = [place for place in best if scores[place] >= scores[best[0]] - NEARLY_AS_GOOD]
    places = {needed for place in good for needed in _with_what_it_needs(pieces, place)}
    return Quote(passage, render(pieces[place] for place in sorted(places)))


def _with_what_it_needs(pieces: Sequence[Piece], place: int) -> list[int]:
    """A step needs the other steps, a lead-in or question what follows, an item its lead-in."""
    piece = pieces[place]

    def block_at(at: int) -> list[int]:
        return [other for other, mate in enumerate(pieces) if mate.block == pieces[at].block]

    if piece.kind is Kind.SENTENCE:
        if piece.text.endswith((":", "?")) and place + 1 < len(pieces):
            following = [at for at in block_at(place + 1) if at > place]
            return [place, *following] if piece.text.endswith(":") else following[:2]
        # The sentence before usually names what this one speaks of.
        return [at for at in block_at(place) if at in (place - 1, place)]
    block = block_at(place)
    lead_in = [block[0] - 1] if block[0] and pieces[block[0] - 1].text.endswith(":") else []
    return lead_in + (block if piece.kind is Kind.STEP else [place])
