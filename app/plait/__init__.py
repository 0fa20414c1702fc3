"""Plait: a customer-conversation service. These names are what a workflow file imports."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from plait.runs.deliberation import Deliberation, deliberate
    from plait.sdk import (
        Caller,
        Choice,
        FromContext,
        FromCustomer,
        Hooks,
        Refusal,
        Sample,
        SampleCustomer,
        System,
        approve,
        confirm,
        sleep,
        workflow,
    )

__all__ = [
    "Caller",
    "Choice",
    "Deliberation",
    "FromContext",
    "FromCustomer",
    "Hooks",
    "Refusal",
    "Sample",
    "SampleCustomer",
    "System",
    "approve",
    "confirm",
    "deliberate",
    "sleep",
    "workflow",
]

# LangGraph reads this once, on import. Without it, loading a checkpoint may build any class.
os.environ.setdefault("LANGGRAPH_STRICT_MSGPACK", "true")

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'plait' has no attribute {name!r}")
        deliberating = name in ("Deliberation", "deliberate")
        module = "plait.runs.deliberation" if deliberating else "plait.sdk"
        return getattr(import_module(module), name)
