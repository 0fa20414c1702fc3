"""Answers the engine's look-ups from memory.

Parlant's own stores scan every guideline several times a turn. These answers hold only what
could apply to the message at hand, so a turn costs the same with 50 guidelines as with 1,000.
"""

from collections.abc import Sequence
from typing import Any

from parlant.core.agents import Agent, AgentId
from parlant.core.capabilities import Capability
from parlant.core.context_variables import (
    ContextVariable,
    ContextVariableId,
    ContextVariableValue,
    ContextVariableValueId,
)
from parlant.core.customers import Customer, CustomerId
from parlant.core.engines.alpha.tool_calling.tool_caller import ToolInsights
from parlant.core.entity_cq import EntityCommands, EntityQueries
from parlant.core.glossary import Term
from parlant.core.guideline_tool_associations import (
    GuidelineToolAssociation,
    GuidelineToolAssociationId,
)
from parlant.core.guidelines import Guideline, GuidelineId
from parlant.core.journeys import Journey, JourneyNodeId
from parlant.core.sessions import (
    AgentState,
    Event,
    EventId,
    EventKind,
    EventSource,
    Session,
    SessionId,
)
from parlant.core.tools import ToolId

from plait.conversation.engine.current import current
from plait.conversation.engine.entities import Entities
from plait.store.columns import now

_SOURCES = {"customer": EventSource.CUSTOMER, "agent": EventSource.AI_AGENT}
WHOLE_LINES = 3
OLDER_LINE_CHARACTERS = 250


class ReleaseQueries(EntityQueries):
    def __init__(self, entities: Entities) -> None:
        self._entities = entities

    async def read_agent(self, agent_id: AgentId) -> Agent:
        return self._entities.agent

    async def read_customer(self, customer_id: CustomerId) -> Customer:
        return Customer(customer_id, now(), "Customer", {}, [])

    async def read_session(self, session_id: SessionId) -> Session:
        turn, journeys = current.get().turn, self._entities.journeys
        paths = {journeys[t.topic].id: [t.step] for t in turn.state.tasks if t.topic in journeys}
        return Session(
            session_id,
            now(),
            CustomerId(turn.asker.customer_id or "guest"),
            self._entities.agent.id,
            mode="auto",
            title=None,
            consumption_offsets={},
            agent_states=[AgentState(turn.id, [], paths)],
            metadata={},
        )

    async def find_events(self, session_id: SessionId) -> Sequence[Event]:
        """A bounded history, so that turn 300 costs what turn 5 does."""
        turn = current.get().turn
        history = turn.state.history
        return [
            Event(
                EventId(str(offset)),
                _SOURCES[line.speaker],
                EventKind.MESSAGE,
                now(),
                offset,
                turn.id,
                {
                    "message": _recalled(line.text, len(history) - offset),
                    "participant": {"display_name": line.speaker},
                },
                metadata={},
                deleted=False,
            )
            for offset, line in enumerate(history)
        ]

    async def finds_journeys_for_context(self, agent_id: AgentId) -> Sequence[Journey]:
        journeys = self._entities.journeys
        return [journeys[topic] for topic in current.get().agenda.candidates if topic in journeys]

    async def sort_journeys_by_contextual_relevance(
        self, available_journeys: Sequence[Journey], query: str
    ) -> Sequence[Journey]:
        return available_journeys

    async def find_guidelines_for_context(
        self, agent_id: AgentId, journeys: Sequence[Journey]
    ) -> Sequence[Guideline]:
        topics = current.get().agenda.candidates
        return [self._entities.guidelines[topic] for topic in topics] + self._steps(topics)

    async def find_journey_related_guidelines(self, journey: Journey) -> Sequence[GuidelineId]:
        return [step.id for step in self._steps([self._entities.topics[journey.id]])]

    async def find_guidelines_that_need_reevaluation(
        self,
        available_guidelines: dict[GuidelineId, Guideline],
        active_journeys: Sequence[Journey],
        tool_insights: ToolInsights,
    ) -> Sequence[Guideline]:
        agenda = current.get().agenda
        guidelines = [self._entities.guidelines[topic] for topic in agenda.topics]
        return guidelines + self._steps([task.topic for task in agenda.journeys])

    async def find_guideline_tool_associations(self) -> Sequence[GuidelineToolAssociation]:
        ids = [self._entities.guidelines[topic].id for topic in current.get().agenda.candidates]
        return [
            GuidelineToolAssociation(GuidelineToolAssociationId(f"{id}{tool}"), now(), id, tool)
            for id in ids
            for tool in self._entities.tools[id]
        ]

    async def find_journey_node_tool_associations(self, node_id: JourneyNodeId) -> Sequence[ToolId]:
        return self._entities.tools[node_id]

    async def find_context_variables_for_context(
        self, agent_id: AgentId
    ) -> Sequence[ContextVariable]:
        return self._entities.variables

    async def read_context_variable_value(
        self, variable_id: ContextVariableId, key: str
    ) -> ContextVariableValue | None:
        value = current.get().turn.asker.variables.get(variable_id)
        return ContextVariableValue(ContextVariableValueId(variable_id), now(), value)

    async def find_glossary_terms_for_context(
        self, agent_id: AgentId, query: str
    ) -> Sequence[Term]:
        text = query.casefold()
        return [
            term
            for term in self._entities.terms
            if any(word.casefold() in text for word in (term.name, *term.synonyms))
        ]

    async def find_capabilities_for_agent(
        self, agent_id: AgentId, query: str, max_count: int
    ) -> Sequence[Capability]:
        return []

    def _steps(self, topics: Sequence[str]) -> list[Guideline]:
        steps = self._entities.steps
        return [step for topic in topics if topic in steps for step in steps[topic].values()]


def _recalled(text: str, age: int) -> str:
    if age <= WHOLE_LINES or len(text) <= OLDER_LINE_CHARACTERS:
        return text
    return f"{text[:OLDER_LINE_CHARACTERS].rpartition(' ')[0]} …"


class DerivedSession(EntityCommands):
    """The engine's session is derived from the dialogue state each time, so nothing is written."""

    def __init__(self) -> None:
        pass

    async def update_session(self, session_id: SessionId, params: Any) -> None:
        pass
