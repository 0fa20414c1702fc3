"""What the engine is working on. Parlant's seams have no argument to carry it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from parlant.core.engines.alpha.engine_context import EngineContext
from parlant.core.nlp.generation_info import GenerationInfo, UsageInfo

from plait.conversation.dialogue.agenda import Agenda
from plait.conversation.engine.entities import Entities

T = TypeVar("T")

current_agenda: ContextVar[Agenda] = ContextVar("plait_agenda")
current_entities: ContextVar[Entities] = ContextVar("plait_entities")
current_context: ContextVar[EngineContext] = ContextVar("plait_context")
"""Set while a reply is composed."""

NO_MODEL = GenerationInfo("local", "none", 0.0, UsageInfo(0, 0))
"""What a seam reports when it has called no language model."""


@contextmanager
def holding(variable: ContextVar[T], value: T) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)
