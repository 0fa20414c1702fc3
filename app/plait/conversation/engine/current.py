"""The agenda that the engine is working on. Parlant's seams have no argument to carry it."""

from contextvars import ContextVar

from parlant.core.nlp.generation_info import GenerationInfo, UsageInfo

from plait.conversation.dialogue.agenda import Agenda

current_agenda: ContextVar[Agenda] = ContextVar("plait_agenda")

NO_MODEL = GenerationInfo("local", "none", 0.0, UsageInfo(0, 0))
"""What a seam reports when it has called no language model."""
