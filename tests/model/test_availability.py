"""A model that is slow, down, refusing or set up wrongly."""

import asyncio
import logging
import socket
import threading
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from plait.conversation.conversations import Incoming
from plait.errors import InvalidInput
from plait.models.chat import Prompt
from plait.models.chat_failures import NoAnswer
from tests.support.model_server import NAME, Fail, ModelServer, Say, decision

APPROVED = "You owe $67.50, and your wallet holds $100.00."


def calls(exchange):
    return [(call.purpose, call.error is None) for call in exchange.trace.model_calls]


async def write(chat):
    return await chat.write("reply", Prompt("", "Hello"), lambda usage: None)


@pytest.mark.parametrize(
    "steps",
    [
        [Say(refusal="I cannot help with that.")],
        [Say("You owe a", finish="content_filter")],
        [Say("You owe a", finish="length")],
        [Say("You owe a", finish=None)] * 3,
        [Say("  ")],
        ['{"reply": "You owe money"}'],
        [Say("word " * 900)],
        [Fail(400)],
        [Fail(429, code="insufficient_quota")],
        [Fail(500), Fail(503), Fail(529)],
    ],
)
async def test_a_failed_reply_falls_back_on_approved_wording(talk, model, steps):
    model.script(*steps)
    exchange = await talk.say("how much do I owe")
    assert exchange.reply.text == APPROVED
    assert [succeeded for _, succeeded in calls(exchange)] == [False] * len(steps)


@pytest.mark.parametrize(
    "step",
    ["Sure!", '{"commands": [{"do', {"commands": [{"do": "dance"}]}, "[]", Say(refusal="No.")],
)
async def test_a_malformed_interpretation_leaves_the_local_reading(talk, model, step):
    model.script(step, "It is $67.50.")
    exchange = await talk.say("so remind me how much it is that I owe")
    assert exchange.trace.applied == ["balance"]
    assert calls(exchange) == [("understand", False), ("reply", True)]


async def test_a_guideline_with_no_wording_still_gets_an_honest_reply(talk, model):
    model.script(decision({"mentions a pet": "my ferret"}), Fail(400))
    assert "can't answer that just now" in (await talk.say("my ferret is here")).reply.text


async def test_with_the_model_down_a_guideline_with_no_wording_turns_to_the_articles(talk, model):
    model.script(Fail(401))
    exchange = await talk.say("is damage by an animal insured?")
    assert "search_help" in [call.workflow for call in exchange.trace.calls]
    assert calls(exchange) == [("understand", False)]


async def test_progress_shows_while_the_model_is_silent(talk, model):
    answering = threading.Event()
    model.script(lambda request: answering.wait(60) and Fail(400))
    chat = talk.chat
    await chat.conversations.post(chat.identity, chat.id, Incoming("how much do I owe"))
    async with asyncio.timeout(30):
        while "processing" not in [event.data["status"] for event in await talk.statuses()]:
            await asyncio.sleep(0.05)
    assert await chat.next_unprompted(0) is None
    answering.set()
    assert (await chat.next_unprompted(30)).reply.text == APPROVED


async def test_a_slow_model_is_waited_for_once_and_then_left_alone(talking, model):
    model.otherwise = Say("Too late.", delay=60)
    async with talking(model_seconds=0.5) as talk:
        first = await talk.say("so remind me how much it is that I owe")
        second = await talk.say("how much do I owe")
    assert (first.reply.text, calls(first)) == (APPROVED, [("understand", False)])
    assert (second.reply.text, calls(second)) == (APPROVED, [])


async def test_a_retry_waits_as_long_as_it_is_told_and_is_counted_apart(talk, model):
    model.script(Fail(429, {"Retry-After": "1"}), "It is $67.50.")
    exchange = await talk.say("how much do I owe")
    assert model.requests[1].at - model.requests[0].at >= 1
    assert calls(exchange) == [("reply", False), ("reply retry", True)]


@pytest.mark.parametrize("as_date", [False, True])
async def test_a_long_retry_after_is_honoured_without_making_anyone_wait(connect, model, as_date):
    later = format_datetime(datetime.now(UTC) + timedelta(minutes=5), usegmt=True)
    model.script(Fail(429, {"Retry-After": later if as_date else "300"}))
    chat = (await connect()).replying
    for _ in range(2):
        with pytest.raises(NoAnswer):
            await write(chat)
    assert len(model.requests) == 1


async def test_a_second_model_takes_over_with_its_own_key(connect, model):
    model.script(Fail(401))
    with ModelServer("From the second.", key="second-key") as second:
        backup = {"backup_model_url": second.url, "backup_model_key": "second-key"}
        models = await connect(backup_model=f"openai:{NAME}", **backup)
        assert await write(models.replying) == "From the second."


async def test_understanding_and_replying_may_use_different_models(talking, model):
    model.models = (NAME, "eloquent")
    model.script(decision({"mentions a pet": "my ferret"}), "What is it called?")
    async with talking(reply_model="openai:eloquent") as talk:
        await talk.say("my ferret is here")
    assert [request.body["model"] for request in model.requests] == [NAME, "eloquent"]


async def test_a_conversation_that_has_spent_its_budget_goes_on_without_a_model(talking, model):
    model.script("It is $67.50.", "It is $67.50.")
    async with talking(model_tokens_per_conversation=100) as talk:
        await talk.say("how much do I owe")
        assert (await talk.say("how much do I owe")).reply.text == APPROVED
        another = await talk.world.chat("c1001", verified=True)
        assert (await another.send("how much do I owe")).reply.text == "It is $67.50."


async def test_starting_makes_no_model_call(connect, model):
    assert await connect()
    assert model.requests == []


async def test_a_bad_key_is_explained_at_start_up(connect, model):
    model.key = "right"
    with pytest.raises(InvalidInput, match=r"key .* was refused. Check PLAIT_MODEL_KEY") as error:
        await connect(model_key="mistaken")
    assert "mistaken" not in str(error.value)


@pytest.mark.parametrize(
    ("settings", "explanation"),
    [
        ({"model": "openai:stand-inn"}, "no model named `stand-inn`. Did you mean `stand-in`"),
        ({"reply_model": "openai:other"}, "PLAIT_REPLY_MODEL: .* It has: stand-in"),
        ({"model": "stand-in"}, "provider:name"),
        ({"model": "nobody:x"}, "PLAIT_MODEL: .*nobody"),
        ({"model_url": None, "model_key": None}, "needs a key. Set OPENAI_API_KEY"),
        ({"model": None}, "PLAIT_MODEL is not"),
    ],
)
async def test_a_wrong_setting_is_explained_at_start_up(connect, settings, explanation):
    with pytest.raises(InvalidInput, match=explanation):
        await connect(**settings)


async def test_an_address_without_its_version_is_explained(connect, model):
    with pytest.raises(InvalidInput, match="ends in /v1"):
        await connect(model_url=model.url.removesuffix("/v1"))


async def test_a_model_that_is_down_does_not_stop_the_service_from_starting(connect, caplog):
    with socket.socket() as deaf, caplog.at_level(logging.WARNING):
        deaf.bind(("127.0.0.1", 0))
        assert await connect(model_url=f"http://127.0.0.1:{deaf.getsockname()[1]}/v1")
    assert "could not be checked: the connection failed" in caplog.text
