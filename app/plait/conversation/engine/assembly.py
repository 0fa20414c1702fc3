"""Builds Parlant's engine for one release, and runs turns through it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from parlant.core.emission.event_buffer import EventBuffer
from parlant.core.engines.alpha.engine import AlphaEngine
from parlant.core.engines.alpha.guideline_matching.guideline_matcher import GuidelineMatcher
from parlant.core.engines.alpha.hooks import EngineHooks
from parlant.core.engines.alpha.perceived_performance_policy import (
    NullPerceivedPerformancePolicy,
    PerceivedPerformancePolicyProvider,
)
from parlant.core.engines.alpha.planners import PlannerProvider
from parlant.core.engines.alpha.tool_calling.tool_caller import ToolCaller
from parlant.core.engines.alpha.tool_event_generator import ToolEventGenerator
from parlant.core.engines.types import Context
from parlant.core.sessions import EventKind, SessionId

from plait.conversation.engine.composer import ReplyComposer
from plait.conversation.engine.current import Work, current, holding
from plait.conversation.engine.entities import compile_entities
from plait.conversation.engine.instruments import LOGGER, METER, TRACER
from plait.conversation.engine.matching import LocalMatching
from plait.conversation.engine.planning import DialoguePlanner
from plait.conversation.engine.queries import DerivedSession, ReleaseQueries
from plait.conversation.engine.relationships import TracedResolver
from plait.conversation.engine.tools import CollectedArguments, WorkflowTools
from plait.conversation.turn import Assistant, Turn
from plait.store.conversations import Event, Kind, Source


async def _raise(context: object, payload: object, error: Exception | None) -> Any:
    """Left alone, the engine would put the traceback in an event and end without a reply."""
    assert error is not None
    raise error


class Engine:
    def __init__(self, assistant: Assistant) -> None:
        self.assistant, self.topics = assistant, assistant.topics
        entities = compile_entities(self.topics)
        hooks = EngineHooks(on_error=[_raise])
        tools: Any = WorkflowTools(self.topics.workflows)
        composer: Any = ReplyComposer()
        caller = ToolCaller(LOGGER, METER, tools, CollectedArguments())
        self._agent, self._entities = entities.agent, entities
        self._engine = AlphaEngine(
            LOGGER,
            TRACER,
            METER,
            ReleaseQueries(entities),
            DerivedSession(),
            GuidelineMatcher(LOGGER, METER, LocalMatching(entities), hooks),
            TracedResolver(entities, LOGGER, TRACER),
            ToolEventGenerator(LOGGER, METER, TRACER, caller, tools),
            fluid_message_generator=composer,
            canned_response_generator=composer,
            perceived_performance_policy_provider=PerceivedPerformancePolicyProvider(
                NullPerceivedPerformancePolicy()
            ),
            planner_provider=PlannerProvider(DialoguePlanner(entities)),
            hooks=hooks,
        )

    @contextmanager
    def serving(self, turn: Turn) -> Iterator[None]:
        work = Work(turn, self._entities)
        try:
            with holding(current, work):
                yield
        finally:
            # Timers set in the turn keep a copy of its context, and would keep the release alive.
            vars(work).clear()

    async def process(self, turn: Turn) -> list[Event]:
        """Take one message, or news alone, through its rounds. Return tool events and any reply."""
        emitted = EventBuffer(self._agent)
        context = Context(SessionId(turn.asker.conversation_id), self._agent.id)
        if not await self._engine.process(context, emitted):
            # The engine swallows the cancellation of its task.
            raise asyncio.CancelledError
        return [
            Event(
                kind=Kind(event.kind.value),
                source=Source(event.source.value),
                public=event.kind == EventKind.MESSAGE,
                data=cast(dict[str, Any], event.data),
                details=dict(event.metadata or {}),
            )
            for event in emitted.events
            if event.kind in (EventKind.MESSAGE, EventKind.TOOL)
        ]
