"""The one way from a playbook to its matcher."""

from plait.models.encoder import Encoder
from plait.playbook.model import Guideline, Journey, Playbook
from plait.understanding.matcher import Matcher, Topic


def matcher_for(playbook: Playbook, encoder: Encoder) -> Matcher:
    guidelines = (rule for rule in playbook.guidelines.values() if not rule.result_triggered)
    topics = [*map(_topic, guidelines), *map(_topic, playbook.journeys.values())]
    glossary = {term.name: term.synonyms for term in playbook.glossary.values()}
    return Matcher.fit(encoder, topics, glossary)


def _topic(rule: Guideline | Journey) -> Topic:
    return Topic(
        rule.id,
        rule.when,
        rule.examples,
        rule.counterexamples,
        rule.overrides,
        conditional=rule.only_if is not None,
    )
