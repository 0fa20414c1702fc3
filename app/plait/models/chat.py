"""Asks a language model, with time-outs, retries and a second model behind it."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from pydantic import BaseModel, ValidationError

from plait.models.chat_endpoint import KEY_VARIABLES, Endpoint
from plait.models.chat_failures import OUT_OF_TOKENS, CutOff, NoAnswer, Unusable, Withheld, diagnose
from plait.models.chat_thoughts import CLOSING, has_thoughts, without_thoughts

ATTEMPTS = 3
FIRST_WAIT_SECONDS = 0.25
REST_SECONDS = 15.0
LONGEST_REST_SECONDS = 600.0
STREAM_PATIENCE = 4
"""A whole stream may take this many times as long as its first word."""
CHARACTERS_A_TOKEN = 4

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class Prompt:
    instructions: str
    material: str


@dataclass
class Usage:
    """One request. Tokens are estimated if the model wrote something but reported none."""

    purpose: str
    model: str
    input_tokens: int = 0
    output_tokens: int = 0
    milliseconds: float = 0
    error: str | None = None

    def count(self, messages: list[BaseMessage], answer: AIMessage) -> None:
        if reported := answer.usage_metadata:
            self.input_tokens = reported["input_tokens"]
            self.output_tokens = reported["output_tokens"]
        else:
            self.input_tokens = sum(len(sent.text) for sent in messages) // CHARACTERS_A_TOKEN
            self.output_tokens = len(answer.text) // CHARACTERS_A_TOKEN


Meter = Callable[[Usage], None]
Watch = Callable[[str, bool], None]


@dataclass(frozen=True)
class Chat:
    """Each method raises NoAnswer when every endpoint has failed."""

    endpoints: Sequence[Endpoint]
    seconds: float
    screen: Callable[[str], str]
    """Takes secrets out of a text. No prompt leaves without passing through it."""

    @property
    def available(self) -> bool:
        return not all(endpoint.resting for endpoint in self.endpoints)

    async def decide(self, purpose: str, prompt: Prompt, shape: type[Shape], meter: Meter) -> Shape:
        messages = self._messages(prompt)

        async def request(endpoint: Endpoint, usage: Usage) -> Shape:
            async with asyncio.timeout(self.seconds):
                answer = await _decision(endpoint, shape, messages)
            usage.count(messages, answer["raw"])
            _require_whole(answer["raw"])
            try:
                if answer["parsed"] is None and has_thoughts(text := str(answer["raw"].text)):
                    return shape.model_validate_json(without_thoughts(text))
                return shape.model_validate(answer["parsed"])
            except ValidationError:
                raise Unusable("its answer did not fit the schema") from None

        return await self._ask(purpose, request, meter)

    async def write(
        self, purpose: str, prompt: Prompt, meter: Meter, watch: Watch = lambda text, whole: None
    ) -> str:
        """`watch` is given the text so far and whether it is whole. It may raise Withheld."""
        messages = self._messages(prompt)

        async def request(endpoint: Endpoint, usage: Usage) -> str:
            async with asyncio.timeout(self.seconds * STREAM_PATIENCE):
                answer = await self._stream(endpoint, messages, usage, watch)
            if not _finish_reason(answer):
                raise CutOff
            _require_whole(answer)
            endpoint.note_reply(answer.text)
            text = without_thoughts(str(answer.text))
            if not text.strip():
                raise Unusable("it wrote nothing")
            watch(text, True)
            return text

        return await self._ask(purpose, request, meter)

    async def _stream(
        self, endpoint: Endpoint, messages: list[BaseMessage], usage: Usage, watch: Watch
    ) -> AIMessage:
        answer: Any = None
        chunks: Any = endpoint.client.astream(messages)
        async with aclosing(chunks), asyncio.timeout(self.seconds) as silence:
            async for chunk in chunks:
                silence.reschedule(asyncio.get_running_loop().time() + self.seconds)
                answer = chunk if answer is None else answer + chunk
                usage.count(messages, answer)
                if chunk.text and (text := _showable(endpoint, str(answer.text))):
                    watch(text, False)
        return cast(AIMessage, answer)

    def _messages(self, prompt: Prompt) -> list[BaseMessage]:
        instructions, material = map(self.screen, (prompt.instructions, prompt.material))
        return [SystemMessage(instructions), HumanMessage(material)]

    async def _ask(
        self, purpose: str, request: Callable[[Endpoint, Usage], Awaitable[T]], meter: Meter
    ) -> T:
        reason, label = "it failed a moment ago", purpose
        for endpoint in (endpoint for endpoint in self.endpoints if not endpoint.resting):
            waited = 0.0
            for attempt in range(1, ATTEMPTS + 1):
                try:
                    return await _measured(request, endpoint, label, meter)
                except Withheld as error:
                    raise NoAnswer(str(error)) from None
                except Exception as error:
                    failure, adapted = diagnose(error), endpoint.adapt(error)
                reason, label = failure.reason, f"{purpose} retry"
                if adapted:
                    continue
                wait = failure.retry_after or _backoff(attempt)
                waited += wait
                if failure.passing and attempt < ATTEMPTS and waited <= self.seconds / 2:
                    await asyncio.sleep(wait)
                    continue
                if failure.outage:
                    rest = min(failure.retry_after or REST_SECONDS, LONGEST_REST_SECONDS)
                    endpoint.rest(rest, reason)
                break
        raise NoAnswer(reason)


async def _measured(
    request: Callable[[Endpoint, Usage], Awaitable[T]], endpoint: Endpoint, label: str, meter: Meter
) -> T:
    usage, started = Usage(label, endpoint.address.model), time.perf_counter()
    try:
        return await request(endpoint, usage)
    except Exception as error:
        usage.error = diagnose(error).reason
        raise
    finally:
        usage.milliseconds = round((time.perf_counter() - started) * 1000, 1)
        meter(usage)


def _backoff(attempt: int) -> float:
    return FIRST_WAIT_SECONDS * 2.0 ** (attempt - 1) * random.uniform(1, 1.5)


def _showable(endpoint: Endpoint, text: str) -> str:
    """Return what is known to be reply in an unfinished text."""
    past_thoughts = CLOSING in text and endpoint.address.streaming is not False
    return without_thoughts(text) if endpoint.streams or past_thoughts else ""


async def _decision(endpoint: Endpoint, shape: type[BaseModel], messages: list[BaseMessage]) -> Any:
    """OpenAI's client raises on a truncated or filtered answer, which is paid for all the same."""
    try:
        return await _structured(endpoint, shape).ainvoke(messages)
    except Exception as error:
        if not (completion := getattr(error, "completion", None)):
            raise
    choice, used = completion.choices[0], completion.usage
    raw = AIMessage(
        choice.message.content or "",
        response_metadata={"finish_reason": choice.finish_reason},
        usage_metadata=used
        and {
            "input_tokens": used.prompt_tokens,
            "output_tokens": used.completion_tokens,
            "total_tokens": used.total_tokens,
        },
    )
    return {"raw": raw, "parsed": None}


def _structured(endpoint: Endpoint, shape: type[BaseModel]) -> Any:
    """Given a plain schema, a client leaves validation to us, and a bad answer is still counted."""
    provider = endpoint.address.provider
    options: dict[str, Any] = {"method": "json_schema"} if provider in KEY_VARIABLES else {}
    if provider == "openai":
        options["strict"] = True
    schema = shape.model_json_schema()
    return endpoint.client.with_structured_output(schema, include_raw=True, **options)


def _finish_reason(answer: AIMessage) -> str:
    names = ("normalized_finish_reason", "finish_reason", "stop_reason", "done_reason")
    return str(next(filter(None, map(answer.response_metadata.get, names)), "")).lower()


def _require_whole(answer: AIMessage) -> None:
    """A refusal and a truncated answer both arrive as HTTP 200."""
    reason = _finish_reason(answer)
    if reason in ("refusal", "content_filter") or answer.additional_kwargs.get("refusal"):
        raise Unusable("it refused")
    if reason in ("length", "max_tokens"):
        raise Unusable(OUT_OF_TOKENS)
