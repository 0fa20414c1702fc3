"""What `conversation/engine/` assumes about Parlant's insides. An upgrade must pass these."""

import asyncio
import inspect
import re
import subprocess
import sys

from parlant.core.engines.alpha import engine, relational_resolver, tool_event_generator
from parlant.core.engines.alpha.tool_calling import tool_caller
from parlant.core.journey_guideline_projection import (
    extract_node_id_from_journey_node_guideline_id,
)

from plait.conversation.engine.entities import compile_entities
from plait.conversation.engine.queries import DerivedSession, ReleaseQueries


def calls(module, collaborator):
    return set(re.findall(rf"{collaborator}\.(\w+)\(", inspect.getsource(module)))


def test_every_look_up_that_the_engine_makes_is_answered():
    # Only a variable that has a Parlant tool reads a service, and Plait's have none.
    assert calls(engine, "entity_queries") - set(vars(ReleaseQueries)) == {"read_tool_service"}


def test_the_engine_writes_nothing_that_would_be_missed():
    unanswered = calls(engine, "entity_commands") - set(vars(DerivedSession))
    # Plait gives it neither labels nor variables with tools.
    assert unanswered == {"upsert_session_labels", "update_context_variable_value"}


def test_the_resolver_and_the_tool_caller_need_one_method_each():
    assert calls(relational_resolver, "_relationship_store") == {"list_relationships"}
    assert calls(tool_caller, "_service_registry") == {"read_tool_service"}
    assert calls(tool_event_generator, "_service_registry") == set()


def test_parlant_reads_a_steps_node_from_its_id(library):
    entities = compile_entities(library[1].topics)
    node = extract_node_id_from_journey_node_guideline_id(entities.steps["room"]["book"].id)
    assert [tool.tool_name for tool in entities.tools[node]] == ["book_room"]


async def test_the_engine_does_not_sleep_while_it_waits_for_a_preamble(chat, monkeypatch):
    slept, sleep = [], asyncio.sleep

    async def watched(seconds):
        slept.append(inspect.stack()[1].filename)
        await sleep(seconds)

    monkeypatch.setattr(asyncio, "sleep", watched)
    await chat.send("do I have any fines")
    assert "asyncio.sleep(0.1)" in inspect.getsource(engine)
    assert engine.__file__ not in slept


def test_the_clients_that_were_hidden_at_import_are_still_unused_and_can_be_had():
    code = """
import sys, plait.conversation.engine.assembly
name = "parlant.core.services.tools.mcp_service"
assert name not in sys.modules and "fastmcp" not in sys.modules
assert __import__("importlib").import_module(name).MCPToolClient is not None
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
