"""Stock Parlant beside Plait, for benchmarks. It touches nothing but loopback.

with ModelServer(stock_answers("asks what they owe", "You owe $5.")) as model:
    async with stock_parlant(model.url, [Rule("The customer asks what they owe", "Say")]) as stock:
        timing = await stock.turn(await stock.open(), "How much do I owe?")

Preambles and their pauses are off, and its stores are in memory: both favour it.
"""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx


@dataclass(frozen=True)
class Rule:
    when: str
    then: str
    tool: str | None = None
    """The name of a tool with no parameters, which returns `result`."""
    result: dict | None = None


@dataclass(frozen=True)
class Timing:
    first_word: float
    whole: float
    text: str


@dataclass
class Stock:
    http: httpx.AsyncClient
    pid: int

    async def open(self):
        response = await self.http.post("/sessions", json={"agent_id": "assistant"})
        return response.raise_for_status().json()["id"]

    async def turn(self, session, text):
        """Seconds until a client has the first word, and until the turn has ended."""
        url, started = f"/sessions/{session}/events", time.perf_counter()
        message = {"kind": "message", "source": "customer", "message": text}
        offset = (await self.http.post(url, json=message)).raise_for_status().json()["offset"] + 1
        first_word, query = None, {"min_offset": offset, "kinds": "message", "wait_for_data": 0}
        while True:
            waiting = {"min_offset": offset, "wait_for_data": 600}
            for event in (await self.http.get(url, params=waiting)).raise_for_status().json():
                offset, data = event["offset"] + 1, event["data"]
                if event["kind"] == "message" and first_word is None:
                    first_word = time.perf_counter() - started
                if data.get("status") == "error":
                    raise RuntimeError(f"Stock Parlant failed: {data}")
                if data.get("status") == "ready" and data["data"].get("stage") == "completed":
                    whole = time.perf_counter() - started
                    replies = (await self.http.get(url, params=query)).raise_for_status().json()
                    return Timing(first_word, whole, replies[-1]["data"]["message"])


@asynccontextmanager
async def stock_parlant(model_url, guidelines, *, stream=True):
    port, tool_port = _free_ports(2)
    setup = {"model_url": model_url, "port": port, "tool_port": tool_port, "stream": stream}
    setup["guidelines"] = [asdict(rule) for rule in guidelines]
    with TemporaryDirectory() as home, Path(home, "output.log").open("w+") as log:
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("OTEL_", "PARLANT_"))}
        process = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("stock_parlant_server.py")],
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            cwd=home,
            env=kept | {"PARLANT_HOME": home, "NO_PROXY": "127.0.0.1,localhost"},
        )
        try:
            with process.stdin:
                process.stdin.write(json.dumps(setup).encode())
            url = f"http://127.0.0.1:{port}"
            async with httpx.AsyncClient(base_url=url, timeout=660, trust_env=False) as http:
                await _until_ready(http, process, Path(log.name))
                yield Stock(http, process.pid)
        finally:
            process.kill()
            process.wait()


async def _until_ready(http, process, log):
    while process.poll() is None:
        with suppress(httpx.TransportError):
            if (await http.get("/healthz")).is_success:
                return
        await asyncio.sleep(0.1)
    raise RuntimeError(f"Stock Parlant did not start:\n{log.read_text()[-3000:]}")


def _free_ports(count):
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)
        ]
        return [each.getsockname()[1] for each in sockets]


_SET_UP = {
    "AgentIntentionProposerSchema": {"condition": "", "is_agent_intention": False},
    "GuidelineContinuousPropositionSchema": {"rationale": "", "is_continuous": False},
    "CustomerDependentActionSchema": {"action": "", "is_customer_dependent": False},
}
"""What it asks about each guideline at start-up."""


def stock_answers(applying, reply):
    """A `ModelServer` step: guidelines whose `when` holds `applying` match, and `reply` is said."""

    def answer(request):
        name, prompt = request.schema, request.prompt
        if name is None:
            return reply
        if name in _SET_UP:
            return _SET_UP[name]
        if name == "CannedResponseDraftSchema":
            return {"last_message_of_user": "", "guidelines": [], "response_body": reply}
        listed = prompt.rpartition("OUTPUT FORMAT")[2]
        if name == "GenericResponseAnalysisSchema":
            ids = re.findall(r'"guideline_id": "(\d+)"', listed)
            return {"checks": [_done(id) for id in ids]}
        checks = re.findall(r'"guideline_id": "(\d+)",\s+"condition": "(.*)",', listed)
        return {"checks": [_check(name, id, when, applying in when) for id, when in checks]}

    return answer


def _done(id):
    return {"guideline_id": id, "action": "", "guideline_applied": True}


def _check(schema, id, when, applies):
    check = {"guideline_id": id, "condition": when}
    if "PreviouslyApplied" in schema:
        return check | {"action": "", "condition_met_again": applies, "should_reapply": applies}
    return check | {"rationale": "Judged by the script.", "applies": applies}
