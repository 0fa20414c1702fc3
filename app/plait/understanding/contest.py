"""Weighs the likeliest topics against the articles.

A matcher knows only its topics, so any question about money sounds to it like "what do I owe".
The articles show what else the business is asked.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import exp

from plait.knowledge.weighing import log_odds, weights_for
from plait.understanding.classifier import MATCH, NEARLY_THE_SAME
from plait.understanding.hearing import Hearing
from plait.understanding.matches import Match, Matches, decided
from plait.understanding.reader.layout import Act
from plait.understanding.second_opinion import values_in_favour

CANDIDATES = 3
_CONCEIVABLE = 0.05
_LEAN = 0.5
"""In log-odds. A request that is missed costs more than a question that is taken for one."""


@dataclass(frozen=True)
class Contest:
    words: str
    topics: Sequence[Match]


def contested(heard: Hearing, matches: Matches) -> Matches:
    """Return the matches, scored by the chance that they are wanted rather than an article."""
    weights, weighed = weights_for(heard.encoder.name, "topics"), {}
    for contest in contests(heard, matches):
        for match in contest.topics:
            figures = evidence(heard, contest.words, match)
            merit = _LEAN + sum(weight * figures[name] for name, weight in weights.items())
            merit += values_in_favour(heard, contest.words, match.id)
            weighed[match.id] = replace(match, score=1 / (1 + exp(-merit)))
    if not weighed:
        return matches
    if matches.is_one_request:
        return decided(matches, [*weighed.values()], heard.text)
    rescored = [weighed.get(it.id, it) for it in matches.matched]
    return replace(
        matches,
        matched=tuple(it for it in rescored if it.score >= MATCH),
        ranking=tuple(weighed.get(it.id, it) for it in matches.ranking),
        unmatched=(*matches.unmatched, *(it.text for it in rescored if it.score < MATCH)),
    )


def contests(heard: Hearing, matches: Matches) -> list[Contest]:
    """Return one for each request in the message whose topic is in doubt."""
    if not (heard.scene.has_articles and heard.finds_spans):
        return []  # The weights were fitted to English.
    if matches.is_one_request:
        ranking = dict.fromkeys((*matches.matched, *matches.ranking))
        likely = [it for it in ranking if it.score >= _CONCEIVABLE][:CANDIDATES]
        found = [Contest(heard.text, likely)] if likely else []
    else:
        found = [
            Contest(heard.text if _sets_the_scene(heard, matches, it) else it.text, [it])
            for it in matches.matched
        ]
    return [it for it in found if not _is_settled(heard, it.topics[0])]


def _sets_the_scene(heard: Hearing, matches: Matches, match: Match) -> bool:
    """Whether the rest is for the articles, which need this part too, as in "…, am I covered?"."""
    others = [it for it in matches.matched if it is not match]
    if not all(heard.scene.topics[it.id].searches for it in others):
        return False
    whole, rest = heard.look_up(heard.text), (*matches.unmatched, *(it.text for it in others))
    return whole.sure and all(heard.look_up(it).chance < whole.chance for it in rest)


def _is_settled(heard: Hearing, match: Match) -> bool:
    """Whether the articles have no claim, as when the message is nearly one of its examples."""
    scene, topic = heard.scene, heard.scene.topics[match.id]
    if match.score < MATCH:
        return False
    at_hand = scene.find(match.id) or match.id in scene.answered
    _, nearest = heard.matcher.likeness(match.text, match.id)
    urgent = topic.urgent and match.sure
    return bool(at_hand) or urgent or topic.searches or nearest >= NEARLY_THE_SAME


def evidence(heard: Hearing, words: str, match: Match) -> dict[str, float]:
    own = (it for it in heard.reading.stretches if it.text in words)
    together, _ = heard.matcher.likeness(words, match.id)
    return {
        "any topic": 1,
        "matcher": log_odds(match.score) / 5,
        "its examples": together,
        "any passage": log_odds(heard.look_up(words).any_chance) / 5,
        "question": max((it.score for it in own if it.act is Act.QUESTION), default=0),
        "after an article": heard.scene.article is not None,
    }
