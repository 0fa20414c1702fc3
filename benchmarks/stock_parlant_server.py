"""An unmodified Parlant server, set up through its SDK. `stock_parlant` runs it as a process.

Only its model service is supplied here. That posts each prompt to a loopback stand-in, and
embeds by hashing words, so that nothing is downloaded.
"""

import asyncio
import json
import sys
import time
import zlib

import httpx
import parlant.sdk as p
from parlant.core.nlp.embedding import Embedder, EmbeddingResult
from parlant.core.nlp.generation import (
    SchematicGenerationResult,
    SchematicGenerator,
    StreamingTextGenerationResult,
    StreamingTextGenerator,
    T,
)
from parlant.core.nlp.generation_info import GenerationInfo, UsageInfo
from parlant.core.nlp.moderation import NoModeration
from parlant.core.nlp.service import NLPService
from parlant.core.nlp.tokenization import EstimatingTokenizer

MODEL = "stand-in"
DIMENSIONS = 64


class Tokenizer(EstimatingTokenizer):
    async def estimate_token_count(self, prompt):
        return len(prompt) // 4 + 1


class HashingEmbedder(Embedder):
    id, max_tokens, dimensions, tokenizer = "hashing", 8192, DIMENSIONS, Tokenizer()

    async def embed(self, texts, hints=None):
        vectors = [[0.01] * DIMENSIONS for _ in texts]
        for vector, text in zip(vectors, texts, strict=True):
            for word in text.lower().split():
                vector[zlib.crc32(word.encode()) % DIMENSIONS] += 1
        return EmbeddingResult(vectors)


def body(prompt, **options):
    text = prompt if isinstance(prompt, str) else prompt.build()
    return {"model": MODEL, "messages": [{"role": "user", "content": text}], **options}


def info(name, started):
    return GenerationInfo(name, MODEL, time.perf_counter() - started, UsageInfo(0, 0))


class Structured(SchematicGenerator[T]):
    id, max_tokens, tokenizer = MODEL, 128_000, Tokenizer()

    def __init__(self, http):
        self._http = http

    async def generate(self, prompt, hints=None):
        name, started = self.schema.__name__, time.perf_counter()
        wanted = {"type": "json_schema", "json_schema": {"name": name}}
        response = await self._http.post(
            "/chat/completions", json=body(prompt, response_format=wanted)
        )
        content = response.raise_for_status().json()["choices"][0]["message"]["content"]
        parsed = self.schema.model_validate_json(content)
        return SchematicGenerationResult(parsed, info(name, started))


class Streaming(StreamingTextGenerator):
    id, tokenizer = MODEL, Tokenizer()

    def __init__(self, http):
        self._http = http

    def generate(self, prompt, hints=None):
        started = time.perf_counter()
        return StreamingTextGenerationResult(self._chunks(prompt), lambda: info("text", started))

    async def _chunks(self, prompt):
        sent = body(prompt, stream=True)
        async with self._http.stream("POST", "/chat/completions", json=sent) as response:
            async for line in response.aiter_lines():
                if line.startswith("data: {"):
                    delta = json.loads(line.removeprefix("data: "))["choices"][0]["delta"]
                    if delta.get("content"):
                        yield delta["content"]
        yield None


class Service(NLPService):
    supports_streaming = True

    def __init__(self, url):
        limits = httpx.Limits(max_connections=None)
        self._http = httpx.AsyncClient(base_url=url, timeout=300, limits=limits, trust_env=False)

    async def get_schematic_generator(self, t, hints=None):
        return Structured[t](self._http)

    async def get_streaming_text_generator(self, hints=None):
        return Streaming(self._http)

    async def get_embedder(self, hints=None):
        return HashingEmbedder()

    async def get_moderation_service(self):
        return NoModeration()


def tool_returning(name, result):
    async def look_up(context: p.ToolContext) -> p.ToolResult:
        """Looks up the customer's account."""
        return p.ToolResult(result)

    return p.tool(name=name)(look_up)


async def main(setup):
    async def configure(container):
        container[HashingEmbedder] = HashingEmbedder()
        return container

    async with p.Server(
        host="127.0.0.1",
        port=setup["port"],
        tool_service_port=setup["tool_port"],
        nlp_service=lambda container: Service(setup["model_url"]),
        log_level=p.LogLevel.WARNING,
        configure_container=configure,
    ) as server:
        agent = await server.create_agent(
            "Assistant",
            "A support assistant.",
            id="assistant",
            output_mode=p.OutputMode.STREAM if setup["stream"] else p.OutputMode.BLOCK,
            perceived_performance_policy=p.NullPerceivedPerformancePolicy(),
        )
        for rule in setup["guidelines"]:
            tools = [tool_returning(rule["tool"], rule["result"])] if rule["tool"] else []
            await agent.create_guideline(rule["when"], rule["then"], tools=tools)


if __name__ == "__main__":
    asyncio.run(main(json.load(sys.stdin)))
