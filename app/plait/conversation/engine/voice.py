"""Parlant's own composer, in its fluid streaming mode, for a reply that a model writes."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from parlant.core.agents import CompositionMode, MessageOutputMode
from parlant.core.common import Criticality
from parlant.core.emission.event_buffer import EventBuffer
from parlant.core.emissions import EmittedEvent
from parlant.core.engines.alpha.canned_response_generator import CannedResponseGenerator
from parlant.core.engines.alpha.guideline_matching.guideline_match import GuidelineMatch
from parlant.core.engines.alpha.prompt_builder import BuiltInSection, PromptBuilder
from parlant.core.guidelines import Guideline, GuidelineContent, GuidelineId
from parlant.core.nlp.generation import StreamingTextGenerationResult, StreamingTextGenerator
from parlant.core.sessions import EventKind, EventSource

from plait.conversation.engine.current import NO_MODEL, current_context
from plait.conversation.engine.instruments import LOGGER, METER, TRACER
from plait.conversation.engine.matching import FULL_SCORE
from plait.store.columns import Json, now

Complete = Callable[[str], Awaitable[str]]

_SECTIONS = (
    BuiltInSection.AGENT_IDENTITY,
    BuiltInSection.GLOSSARY,
    BuiltInSection.CONTEXT_VARIABLES,
    BuiltInSection.GUIDELINE_DESCRIPTIONS,
    BuiltInSection.INTERACTION_HISTORY,
    BuiltInSection.STAGED_EVENTS,
)
"""Those that hold facts. The rest are 800 tokens of general advice, which Plait's rules replace."""


async def compose(guidelines: Sequence[tuple[str, str]], results: Json, complete: Complete) -> str:
    """The agent, history, glossary terms and variables are those that the engine has loaded.

    Guidelines and results are the whole turn's, which may have taken several passes. What the
    composer emits is not published: unchecked text must not reach the customer.
    """
    context = current_context.get()
    agent = replace(
        context.agent,
        composition_mode=CompositionMode.CANNED_FLUID,
        message_output_mode=MessageOutputMode.STREAM,
    )
    state = replace(
        context.state,
        ordinary_guideline_matches=[_match(*pair) for pair in dict.fromkeys(guidelines)],
        tool_enabled_guideline_matches={},
        tool_events=[_tool_event(*pair) for pair in results.items()],
    )
    drafting = replace(context, agent=agent, state=state, session_event_emitter=EventBuffer(agent))
    [composition] = await _composer(complete).generate_response(drafting)
    [draft] = filter(None, composition.events)
    return str(cast(Json, draft.data)["message"])


def _composer(complete: Complete) -> CannedResponseGenerator:
    """Its other thirteen collaborators serve canned responses and preambles."""
    arguments: list[Any] = [LOGGER, TRACER, METER, *[None] * 13, _Generator(complete)]
    return CannedResponseGenerator(*arguments)


class _Generator(StreamingTextGenerator):
    id = "plait"
    tokenizer: Any = None

    def __init__(self, complete: Complete) -> None:
        self._complete = complete

    def generate(
        self, prompt: str | PromptBuilder, hints: Mapping[str, Any] | None = None
    ) -> StreamingTextGenerationResult:
        assert isinstance(prompt, PromptBuilder)
        prompt.sections = {k: section for k, section in prompt.sections.items() if k in _SECTIONS}
        return StreamingTextGenerationResult(self._chunks(prompt.build()), lambda: NO_MODEL)

    async def _chunks(self, prompt: str) -> AsyncIterator[str | None]:
        yield await self._complete(prompt)
        yield None


def _match(when: str, then: str) -> GuidelineMatch:
    # Parlant pastes guidelines into a format string, where a brace would be a field.
    when, then = (text.replace("{", "{{").replace("}", "}}") for text in (when, then))
    content = GuidelineContent(when, then)
    id = GuidelineId(f"{when} {then}")
    guideline = Guideline(id, now(), content, True, [], {}, Criticality.MEDIUM)
    return GuidelineMatch(guideline, FULL_SCORE, "")


def _tool_event(workflow: str, result: Any) -> EmittedEvent:
    call: Json = {"tool_id": workflow, "arguments": {}, "result": {"data": result}}
    return EmittedEvent(EventSource.SYSTEM, EventKind.TOOL, "", {"tool_calls": [call]}, None)
