"""Workflows as Parlant tools, called in this process: there is no tool port."""

from collections.abc import Mapping, Sequence

from parlant.core.common import JSONSerializable
from parlant.core.engines.alpha.guideline_matching.guideline_match import GuidelineMatch
from parlant.core.engines.alpha.tool_calling.tool_caller import (
    ToolCall,
    ToolCallBatch,
    ToolCallBatcher,
    ToolCallBatchResult,
    ToolCallContext,
    ToolCallEvaluation,
    ToolCallId,
    ToolInsights,
)
from parlant.core.tools import (
    Tool,
    ToolContext,
    ToolId,
    ToolOverlap,
    ToolParameterOptions,
    ToolResult,
    ToolService,
)

from plait.conversation.act import make_call
from plait.conversation.engine.current import NO_MODEL, current
from plait.conversation.engine.entities import SERVICE
from plait.dialogue.events import RunMoved
from plait.runs.spec import WorkflowSpec
from plait.store.columns import now

RUN_ID = "_run"
"""Tells apart two calls of one workflow. No parameter's name can start with an underscore."""


class WorkflowTools(ToolService):
    def __init__(self, workflows: Mapping[str, WorkflowSpec]) -> None:
        self._tools = {name: _as_tool(spec) for name, spec in workflows.items()}

    async def read_tool_service(self, name: str) -> ToolService:
        """The one method of `ServiceRegistry` that the tool caller uses."""
        return self

    async def list_tools(self) -> Sequence[Tool]:
        return list(self._tools.values())

    async def read_tool(self, name: str) -> Tool:
        return self._tools[name]

    async def resolve_tool(self, name: str, context: ToolContext) -> Tool:
        return self._tools[name]

    async def call_tool(
        self, name: str, context: ToolContext, arguments: Mapping[str, JSONSerializable]
    ) -> ToolResult:
        """The whole result goes to the dialogue and the trace; the event only says how it went."""
        work = current.get()
        call = next(call for call in work.turn.calls if call.run_id == arguments[RUN_ID])
        with work.turn.timing(name):
            result = work.results[call.run_id] = await make_call(work.turn, call)
        if isinstance(result, RunMoved) and result.run.id:
            return ToolResult({"status": result.run.status, "outcome": result.run.outcome})
        return ToolResult("failed")


def _as_tool(spec: WorkflowSpec) -> Tool:
    return Tool(
        spec.name,
        now(),
        spec.description,
        metadata={},
        parameters={
            p.name: ({"type": "string"}, ToolParameterOptions(source=p.source))
            for p in spec.parameters
        },
        required=[parameter.name for parameter in spec.parameters if parameter.required],
        consequential=not spec.read_only,
        overlap=ToolOverlap.NONE,
    )


class CollectedArguments(ToolCallBatcher):
    """Arguments are what the dialogue has collected. Nothing here can infer one."""

    async def create_batches(
        self,
        tools: Mapping[tuple[ToolId, Tool], Sequence[GuidelineMatch]],
        context: ToolCallContext,
    ) -> Sequence[ToolCallBatch]:
        enabled = {tool.name for _, tool in tools}
        calls = [
            ToolCall(
                ToolCallId(call.run_id),
                ToolId(SERVICE, call.workflow),
                {name: it.value for name, it in call.arguments.items()} | {RUN_ID: call.run_id},
            )
            for call in current.get().turn.calls
            if call.workflow in enabled
        ]
        return [_Ready(calls)]


class _Ready(ToolCallBatch):
    def __init__(self, calls: list[ToolCall]) -> None:
        self._calls = calls

    async def process(self) -> ToolCallBatchResult:
        evaluations = [(call.tool_id, ToolCallEvaluation.NEEDS_TO_RUN) for call in self._calls]
        return ToolCallBatchResult(self._calls, NO_MODEL, ToolInsights(evaluations=evaluations))
