"""Has the reader weigh the matcher's likeliest topics against their descriptions.

The matcher knows a project's examples, but sees only how alike two texts are. The reader tells
"don't cancel it, move it" from its opposite, and sees what the agent said last.
"""

from math import exp

from plait.knowledge.weighing import log_odds
from plait.understanding.hearing import Hearing, formed_values
from plait.understanding.matches import Match, Matches, decided
from plait.understanding.reader.layout import TOPIC, Act, among_topics, find_words
from plait.understanding.reader.trained import WINDOW

_BEYOND_DOUBT = 0.95
_CANDIDATES = 4
_CONCEIVABLE = 0.08
_TRUST = 0.6
"""The weight of the reader's log-odds, where the matcher's have 1."""
_MOST_AGAINST = 2.0
_LEAN = 0.3
_VALUE_FITS = 0.9


def reconsidered(heard: Hearing, matches: Matches, story: str, asking: str) -> Matches:
    """Return the matches of one request, with both opinions. `asking` is the request in `story`."""
    candidates = [it for it in matches.ranking[:_CANDIDATES] if it.score >= _CONCEIVABLE]
    in_doubt = candidates and candidates[0].score < _BEYOND_DOUBT
    if not (in_doubt and matches.is_one_request and heard.finds_spans):
        return matches
    if len(find_words(story)) > WINDOW:
        return matches  # It would be weighed in pieces, none of which speaks for the whole.
    scene = heard.scene
    if not any(scene.topics[it.id].is_request for it in candidates):
        return matches  # Among questions alone, it was measured to do no good.
    agent = "" if scene.question else next(reversed(scene.said_by("agent")), "")
    topics = [scene.topics[it.id] for it in candidates]
    context = among_topics(agent, [(it.title * it.is_request, it.when) for it in topics])
    found = heard.reader.read(context, story).values.get(TOPIC)
    if found is None:
        return matches
    fits = [values_in_favour(heard, asking, it.id) for it in candidates]
    weighed = [
        Match(it.id, _joined(it.score, pick, fit), it.text if asking in it.text else story)
        for it, pick, fit in zip(candidates, found.picks[1:], fits, strict=True)
    ]
    return decided(matches, weighed, asking)


def values_in_favour(heard: Hearing, words: str, topic: str) -> float:
    """Return the log-odds that a wish gains by spelling out kinds of value that the topic takes.

    Days, times and sums only blur a request to an encoder, but they speak for who takes them.
    """
    taken = {slot.kind for slot in heard.scene.topics[topic].slots}
    if not taken or Act.REQUEST not in heard.reading.acts:
        return 0
    shown = formed_values(words, heard.scene).items()
    given = {kind for kind, found in shown if any(not it.bare for it in found)}
    return _VALUE_FITS * len(given & taken)


def _joined(score: float, pick: float, values: float) -> float:
    odds = log_odds(score) + _TRUST * max(log_odds(pick), -_MOST_AGAINST) + values + _LEAN
    return 1 / (1 + exp(-odds))
