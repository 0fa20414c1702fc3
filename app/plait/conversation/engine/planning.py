"""The planner seam: the dialogue acts on each round's resolved matches and tool results."""

from collections.abc import Sequence

from parlant.core.engines.alpha.engine_context import EngineContext
from parlant.core.engines.alpha.planners import NullPlan, Plan, Planner
from parlant.core.engines.alpha.tool_calling.tool_caller import ToolCallResult

from plait.conversation.act import advance, failure_of
from plait.conversation.engine.current import current
from plait.conversation.engine.entities import Entities
from plait.dialogue.events import Resolved
from plait.errors import Unavailable


class DialoguePlanner(Planner):
    def __init__(self, entities: Entities) -> None:
        self._topics = entities.topics

    async def create_plan(self, context: EngineContext) -> Plan:
        return _DialoguePlan(self._topics)


class _DialoguePlan(NullPlan):
    def __init__(self, topics: dict[str, str]) -> None:
        super().__init__()
        self._topics = topics

    async def on_guidelines_resolved(self, context: EngineContext) -> None:
        applying, stepping = set[str](), set[str]()
        for guideline in context.state.guidelines:
            is_step = "journey_node" in guideline.metadata
            (stepping if is_step else applying).add(self._topics[guideline.id])
        work = current.get()
        dropped, work.dropped = work.dropped, []
        await advance(work.turn, [Resolved(applying, stepping, dropped)])

    async def on_tools_called(
        self, context: EngineContext, tool_results: Sequence[ToolCallResult]
    ) -> None:
        work, events = current.get(), []
        calls, work.turn.calls = work.turn.calls, []
        for call in calls:
            result = work.results.pop(call.run_id, None) or failure_of(
                work.turn, call.request, call.workflow, RuntimeError("The tool was not called.")
            )
            if isinstance(result, Unavailable):
                raise result
            events.append(result)
        if events:
            await advance(work.turn, events)
        self.needs_additional_iteration = work.agenda.has_more
