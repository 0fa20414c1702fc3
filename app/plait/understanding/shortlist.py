"""Which topics a language model is asked about, however many there are."""

import re
from collections.abc import Iterable, Sequence

from plait.dialogue.scene import Scene
from plait.models.vector_cache import encode_examples
from plait.playbook.model import Guideline, Playbook
from plait.understanding.local import LocalInterpreter
from plait.understanding.matches import Match, Matches

ABOUT_THE_AGENT = 10
EARLIER_MESSAGES = 3
NEAREST = 4
"""How many guidelines each earlier or later message adds."""
RECENT_TOPICS = 8
CONCEIVABLE = 0.3

_AGENT = re.compile(
    r"\W*(?:(?:if|when|whenever|before|after) )?(?:you|your|(?:the )?(?:agent|assistant|bot))\b",
    re.IGNORECASE,
)


def shortlist(
    playbook: Playbook, local: LocalInterpreter, scene: Scene, text: str, matches: Matches
) -> list[str]:
    """Runs the encoder, so call it off the event loop."""
    rules = [rule for rule in playbook.guidelines.values() if not rule.result_triggered]
    own = [rule for rule in rules if is_about_agent(playbook, rule)]
    echoes = _nearest(local, scene.said_by("customer")[-EARLIER_MESSAGES:])
    listed = [
        *(match.id for match in (*matches.ranking, *matches.matched)),
        *(request.topic for request in scene.open),
        *(match.id for match in _nearest(local, [later.text for later in scene.later])),
        *(rule.id for rule in rules if rule.always),
        *_nearest_intentions(playbook, local, text, matches, own),
        *scene.applied[-RECENT_TOPICS:],
        *(match.id for match in echoes if match.score >= CONCEIVABLE),
    ]
    offered = {rule.id for rule in rules if not rule.thorough} | set(playbook.journeys)
    return [topic for topic in dict.fromkeys(listed) if topic in offered]


def is_about_agent(playbook: Playbook, rule: Guideline) -> bool:
    return bool(_AGENT.match(rule.when)) or rule.when.startswith(f"{playbook.agent.name} ")


def is_a_manner(playbook: Playbook, topic: str) -> bool:
    """Whether it shapes whatever is said, and so is no change of subject even if words raise it."""
    rule = playbook.guidelines.get(topic)
    return rule is not None and not (rule.use or rule.handover) and is_about_agent(playbook, rule)


def _nearest_intentions(
    playbook: Playbook, local: LocalInterpreter, text: str, matches: Matches, rules: list[Guideline]
) -> list[str]:
    """Nearest to the message, or to what the likeliest guidelines would have the agent do."""
    if len(rules) <= ABOUT_THE_AGENT:
        return [rule.id for rule in rules]
    likely = filter(None, (playbook.guidelines.get(it.id) for it in matches.ranking[:NEAREST]))
    plans = local.encoder.encode([text, *(rule.then or rule.when for rule in likely)])
    likeness = (encode_examples(local.encoder, [rule.when for rule in rules]) @ plans.T).max(axis=1)
    return [rules[index].id for index in (-likeness).argsort()[:ABOUT_THE_AGENT]]


def _nearest(local: LocalInterpreter, texts: Iterable[str]) -> Sequence[Match]:
    return [match for text in texts for match in local.matcher.match(text).ranking[:NEAREST]]
