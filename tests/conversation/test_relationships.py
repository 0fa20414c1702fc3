"""What Parlant's own resolver, tool caller and re-matching do with a playbook."""

from parlant.core.engines.alpha.relational_resolver import (
    RelationalResolver,
    RelationalResolverResult,
)
from parlant.core.engines.alpha.tool_calling.tool_caller import ToolCaller


async def test_an_implied_guideline_follows_the_one_that_implies_it(chat):
    reply = (await chat.send("what time do you shut today?")).reply
    assert reply.text == "We are open from 9 to 5.\n\nThe drop box is always open."


async def test_a_variable_lets_one_guideline_override_another(world):
    chat = await world.chat("reader", claims={"season": "holiday"})
    exchange = await chat.send("what are your opening hours")
    assert exchange.reply.text == "We are closed for the holiday."
    assert [(d.id, d.reason, d.by) for d in exchange.trace.dropped] == [
        ("hours", "overridden", ["holiday-hours"])
    ]


async def test_it_is_parlants_resolver_that_drops_the_overridden_guideline(world, monkeypatch):
    async def keep_everything(self, usable_guidelines, matches, journeys):
        return RelationalResolverResult(matches, journeys)

    monkeypatch.setattr(RelationalResolver, "resolve", keep_everything)
    chat = await world.chat("reader", claims={"season": "holiday"})
    assert "9 to 5" in (await chat.send("what are your opening hours")).reply.text


async def test_it_is_parlants_tool_caller_that_runs_the_graph(chat, monkeypatch):
    assert "$2.00" in (await chat.send("do I have any fines")).reply.text

    async def call_nothing(self, context, tool_calls):
        return []

    monkeypatch.setattr(ToolCaller, "execute_tool_calls", call_nothing)
    exchange = await chat.send("do I have any fines")
    assert exchange.trace.calls == []
    assert "$2.00" not in exchange.reply.text


async def test_a_guideline_waits_for_what_it_requires(chat):
    alone = await chat.send("is there a car park")
    assert "same hours" not in alone.reply.text
    assert [(dropped.id, dropped.reason) for dropped in alone.trace.dropped] == [
        ("parking", "requires")
    ]
    together = await chat.send("When do you close? And is there a car park?")
    assert "same hours" in together.reply.text


async def test_a_result_is_matched_again_and_may_override_its_own_guideline(world):
    chat = await world.chat("debtor", verified=True)
    exchange = await chat.send("how much are my late fees")
    assert exchange.reply.text == "Your card is suspended. Please see the desk."
    assert exchange.trace.applied == ["suspended"]
