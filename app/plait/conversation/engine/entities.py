"""A release as Parlant's entities: an agent, guidelines, journeys, relationships and terms."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from parlant.core.agents import Agent, AgentId, CompositionMode
from parlant.core.common import Criticality
from parlant.core.context_variables import ContextVariable, ContextVariableId
from parlant.core.glossary import Term, TermId
from parlant.core.guidelines import Guideline, GuidelineContent, GuidelineId
from parlant.core.journeys import Journey, JourneyId, JourneyNodeId
from parlant.core.relationships import (
    Relationship,
    RelationshipEntity,
    RelationshipEntityKind,
    RelationshipId,
    RelationshipKind,
)
from parlant.core.tags import Tag
from parlant.core.tools import ToolId

from plait.dialogue.topics import Topics
from plait.playbook import model
from plait.store.columns import now

SERVICE = "workflows"
MAX_ROUNDS = 60
"""Each step that a journey takes without waiting is one round of the engine."""

_CRITICALITY = {"low": Criticality.LOW, "normal": Criticality.MEDIUM, "high": Criticality.HIGH}
_RELATIONS = {
    "overrides": RelationshipKind.PRIORITY,
    "requires": RelationshipKind.DEPENDENCY,
    "implies": RelationshipKind.ENTAILMENT,
}


@dataclass
class Entities:
    """Ids are numbered, because Parlant gives meaning to `:` and to prefixes, and authors may
    name things as they like. Each guideline's metadata leads back to its topic."""

    agent: Agent
    guidelines: dict[str, Guideline] = field(default_factory=dict)
    """By topic. A journey's entry is its condition."""
    journeys: dict[str, Journey] = field(default_factory=dict)
    steps: dict[str, dict[str, Guideline]] = field(default_factory=lambda: defaultdict(dict))
    tools: dict[str, list[ToolId]] = field(default_factory=dict)
    """By guideline id or journey node id."""
    topics: dict[str, str] = field(default_factory=dict)
    """By guideline id or journey id."""
    relationships: list[Relationship] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)
    variables: list[ContextVariable] = field(default_factory=list)


def compile_entities(topics: Topics) -> Entities:
    playbook = topics.playbook
    agent = Agent(
        AgentId("plait"),
        playbook.agent.name,
        playbook.agent.description,
        now(),
        MAX_ROUNDS,
        tags=[],
        composition_mode=CompositionMode.CANNED_STRICT,
    )
    entities = Entities(agent)
    for number, (topic, script) in enumerate(topics.scripts.items()):
        guideline = topics.guidelines.get(topic)
        _add_guideline(entities, GuidelineId(f"g{number}."), script, guideline)
        if guideline is None:
            _add_journey(entities, JourneyId(f"j{number}."), script)
    entities.relationships = list(_relationships(topics, entities))
    entities.terms = [
        Term(TermId(term.name), now(), term.name, term.description, list(term.synonyms), [])
        for term in playbook.glossary.values()
    ]
    entities.variables = [
        ContextVariable(ContextVariableId(v.name), v.name, v.description, now(), None, None, [])
        for v in playbook.variables.values()
    ]
    return entities


def _add_guideline(
    entities: Entities, id: GuidelineId, script: model.Journey, guideline: model.Guideline | None
) -> None:
    action = (guideline.then or guideline.reply) if guideline else None
    entities.topics[id] = script.id
    entities.tools[id] = [ToolId(SERVICE, name) for name in (guideline.use if guideline else ())]
    entities.guidelines[script.id] = Guideline(
        id,
        now(),
        GuidelineContent(script.when, action),
        enabled=True,
        tags=[],
        metadata={},
        criticality=_CRITICALITY[script.importance],
    )


def _add_journey(entities: Entities, id: JourneyId, script: model.Journey) -> None:
    """Steps are given in the shape that Parlant's own projection of a journey has."""
    condition = entities.guidelines[script.id].id
    root = JourneyNodeId(f"{id}root")
    entities.topics[id] = script.id
    entities.journeys[script.id] = Journey(
        id, now(), script.when, [condition], script.title, root, []
    )
    for index, step in enumerate(script.steps.values(), start=1):
        node = f"{id}{index}"
        entities.tools[node] = [ToolId(SERVICE, step.workflow)] if step.workflow else []
        guideline = Guideline(
            GuidelineId(f"journey_node:{node}"),
            now(),
            GuidelineContent(script.when, step.instruction or step.name),
            enabled=True,
            tags=[],
            metadata={"journey_node": {"journey_id": id, "index": str(index), "follow_ups": []}},
            criticality=Criticality.HIGH,
        )
        entities.topics[guideline.id] = script.id
        entities.steps[script.id][step.name] = guideline


def _relationships(topics: Topics, entities: Entities) -> Iterator[Relationship]:
    ids = (RelationshipId(str(number)) for number in count())
    playbook = topics.playbook
    for topic, owner in (*playbook.guidelines.items(), *playbook.journeys.items()):
        for relation, kind in _RELATIONS.items():
            for other in getattr(owner, relation, ()):
                for target in _targets(entities, other, kind):
                    yield Relationship(next(ids), now(), _entity(entities, topic), target, kind)


def _targets(entities: Entities, topic: str, kind: RelationshipKind) -> list[RelationshipEntity]:
    """A journey is implied through its condition, required as a whole, and overridden as both."""
    condition = RelationshipEntity(entities.guidelines[topic].id, RelationshipEntityKind.GUIDELINE)
    if topic not in entities.journeys or kind == RelationshipKind.ENTAILMENT:
        return [condition]
    whole = _entity(entities, topic)
    return [whole, condition] if kind == RelationshipKind.PRIORITY else [whole]


def _entity(entities: Entities, topic: str) -> RelationshipEntity:
    if journey := entities.journeys.get(topic):
        return RelationshipEntity(Tag.for_journey_id(journey.id).id, RelationshipEntityKind.TAG_ALL)
    return RelationshipEntity(entities.guidelines[topic].id, RelationshipEntityKind.GUIDELINE)
