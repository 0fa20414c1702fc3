"""The planner seam: the dialogue acts on each round's resolved matches and tool results."""

from collections.abc import Sequence

from parlant.core.engines.alpha.engine_context import EngineContext
from parlant.core.engines.alpha.planners import NullPlan, Plan, Planner
from parlant.core.engines.alpha.tool_calling.tool_caller import ToolCallResult

from plait.conversation.engine.current import current_agenda
from plait.conversation.engine.entities import Entities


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
        await current_agenda.get().follow(applying, stepping)

    async def on_tools_called(
        self, context: EngineContext, tool_results: Sequence[ToolCallResult]
    ) -> None:
        agenda = current_agenda.get()
        agenda.apply_results()
        self.needs_additional_iteration = agenda.has_more()
