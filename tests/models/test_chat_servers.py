"""What real servers send and accept, played by the scripted one."""

import pytest
from pydantic import BaseModel, SecretStr

from plait.errors import InvalidInput
from plait.models.chat import Prompt
from plait.models.chat_endpoint import Address, Endpoint
from plait.models.chat_failures import NoAnswer
from plait.models.chat_models import open_models
from plait.settings import load_settings
from tests.support.model_server import NAME, Fail, ModelServer, Say

PROMPT = Prompt("Be brief", "Hello")
NO_OLD_LIMIT = Fail(
    400,
    code="unsupported_parameter",
    error={"message": "'max_tokens' is not supported. Use 'max_completion_tokens' instead."},
)


class Verdict(BaseModel):
    agreed: bool


@pytest.fixture
def server():
    with ModelServer() as server:
        yield server
    assert not server.unexpected
    assert not server.steps


@pytest.fixture
def connect(server):
    usual = server.settings | {"model_streaming": None}
    usual = {name: value for name, value in usual.items() if value}
    return lambda **settings: open_models(load_settings(**usual | settings), str)


async def written(chat):
    """Every text that could have been shown, the whole reply last."""
    shown = []
    whole = await chat.write("reply", PROMPT, lambda usage: None, lambda it, _: shown.append(it))
    assert shown[-1] == whole
    return shown


@pytest.mark.parametrize("opening", ["", "<think>\n"])
async def test_a_models_thoughts_are_never_shown_even_as_it_writes(connect, server, opening):
    chat = (await connect()).replying
    for _ in range(2):
        server.script(f"{opening}They seem rude, so stall.\n</think>\n\nHello there, friend.")
        shown = await written(chat)
        assert shown[-1] == "Hello there, friend."
        assert "Hello" in shown
        assert all(shown[-1].startswith(text) for text in shown)


async def test_thoughts_that_never_end_are_no_reply(connect, server):
    server.script("<think>They seem rude")
    with pytest.raises(NoAnswer, match="wrote nothing"):
        await written((await connect()).replying)


@pytest.mark.parametrize(
    ("settings", "streamed"),
    [({}, [False, True]), ({"model_streaming": False}, [False, False])],
)
async def test_a_server_streams_once_it_has_shown_no_thoughts(connect, server, settings, streamed):
    server.script(*["Hello there, friend."] * 2)
    chat = (await connect(**settings)).replying
    assert ["Hello" in await written(chat) for _ in range(2)] == streamed


async def test_a_structured_answer_may_follow_thoughts(connect, server):
    server.script('Hm.</think>{"agreed": true}')
    chat = (await connect()).understanding
    assert (await chat.decide("understand", PROMPT, Verdict, lambda usage: None)).agreed


async def test_a_truncated_answer_counts_its_tokens_and_names_the_setting(connect, server):
    server.script(*[Say('{"agreed": ' + " " * 389, finish="length")] * 2)
    chat, spent = (await connect()).understanding, []
    for call in (
        chat.decide("understand", PROMPT, Verdict, spent.append),
        chat.write("reply", PROMPT, spent.append),
    ):
        with pytest.raises(NoAnswer, match="PLAIT_MODEL_OUTPUT_TOKENS"):
            await call
    assert [usage.output_tokens for usage in spent] == [100, 100]
    assert all(usage.input_tokens for usage in spent)


async def test_the_limit_and_each_models_effort_can_be_set(connect, server):
    server.script("One.", "Two.")
    settings = {"model_effort": "low", "reply_model": f"openai:{NAME}"}
    models = await connect(model_output_tokens=9000, **settings)
    for chat in (models.understanding, models.replying):
        await written(chat)
    sent = [(it.body["max_tokens"], it.body.get("reasoning_effort")) for it in server.requests]
    assert sent == [(9000, "low"), (9000, None)]


def test_a_providers_own_models_have_room_to_think(monkeypatch):
    for variable in ("OPENAI_BASE_URL", "OPENAI_API_BASE"):
        monkeypatch.delenv(variable, raising=False)
    assert (
        Endpoint(Address("PLAIT_MODEL", "openai:any", None, SecretStr("k"))).client.max_tokens
        == 8192
    )


async def test_the_limit_has_the_name_that_ollama_reads_until_a_server_refuses_it(connect, server):
    server.script(NO_OLD_LIMIT, "One.", "Two.")
    chat = (await connect()).replying
    assert [(await written(chat))[-1] for _ in range(2)] == ["One.", "Two."]
    names = [[name for name in it.body if name.startswith("max_")] for it in server.requests]
    assert names == [["max_tokens"], ["max_completion_tokens"], ["max_completion_tokens"]]


@pytest.mark.parametrize(
    ("failure", "reason", "rests"),
    [
        (Fail(429, code="credit_balance_exhausted"), "no credit", True),
        (Fail(429, error={"type": "insufficient_quota"}), "no credit", True),
        (Fail(400, error={"message": "Your credit balance is too low to…"}), "no credit", True),
        (Fail(400, code="billing_hard_limit_reached"), "no credit", True),
        (Fail(400, error={"message": "API key not valid."}), "key was refused", True),
        (Fail(400, code="content_filter"), "it refused", False),
        (Fail(400, code="context_length_exceeded"), "too long", False),
        (Fail(400, code="invalid_value"), "rejected the request", False),
    ],
)
async def test_a_failure_is_read_for_its_cause(connect, server, failure, reason, rests):
    server.script(failure)
    chat = (await connect()).replying
    with pytest.raises(NoAnswer, match=reason):
        await written(chat)
    assert chat.available != rests


@pytest.mark.parametrize(
    "answer", [NO_OLD_LIMIT, Fail(400), Fail(400, error={"message": "credit balance is too low"})]
)
async def test_an_unlisted_model_is_not_called_unknown_for_any_other_400(connect, server, answer):
    server.unlisted = ("hidden",)
    server.script(answer)
    assert await connect(model="openai:hidden")


async def test_a_400_that_says_so_is_an_unknown_model(connect, server):
    server.unlisted = ("hidden",)
    server.script(Fail(400, error={"message": "hidden is not a valid model ID"}))
    with pytest.raises(InvalidInput, match="no model named `hidden`"):
        await connect(model="openai:hidden")


@pytest.mark.parametrize("path", ["", "/", "/openai"])
def test_a_bare_azure_endpoint_is_given_its_whole_address(path):
    """Making an endpoint sends nothing."""
    host = "https://example.openai.azure.com"
    with pytest.raises(InvalidInput, match=f"{host}/openai/v1, .* deployment"):
        Endpoint(Address("PLAIT_MODEL", "openai:mine", host + path, SecretStr("k")))
    assert Endpoint(Address("PLAIT_MODEL", "openai:mine", f"{host}/openai/v1/", SecretStr("k")))
