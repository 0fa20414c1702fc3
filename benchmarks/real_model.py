"""One whole turn against a real llama-server: python -m benchmarks.real_model --gguf FILE

It proves the protocol and the schemas. A model small enough to run anywhere says nothing about
the quality of replies, so that is not judged.
"""

import argparse
import asyncio
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from sqlmodel import select

from plait.dialogue.trace import TurnTrace
from plait.store.traces import Trace
from tests.support.customer import Customer
from tests.support.server import copy_demo, serve

MESSAGE = "how much do I owe"
GUIDELINE = """
warmth:
  when: The customer sounds worried
  then: Reassure them first
  always: true
"""
"""With a guideline that is always considered, even a sure match needs both calls."""


@contextmanager
def llama_server(program, gguf):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", str(port), "--ctx-size", "8192", "--parallel", "1"]
    # So small a model rambles when it is warm, and loops when it is cold.
    sampling = ["--seed", "1", "--temp", "0.2", "--dry-multiplier", "0.8"]
    command = [program, "--model", gguf, *sampling, *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while not is_ready(port):
                if server.poll() is not None:
                    sys.exit(f"This stopped: {' '.join(command)}")
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def is_ready(port):
    with suppress(httpx.TransportError):
        return httpx.get(f"http://127.0.0.1:{port}/health").is_success
    return False


async def take_a_turn(url, folder):
    project = copy_demo(folder)
    (project / "guidelines" / "warmth.yaml").write_text(GUIDELINE)
    settings = {"model": "openai:smollm2", "model_url": url, "model_seconds": 900}
    async with serve(folder / "data", project, model_key="none", **settings) as served:
        customer = await Customer(served.http, await served.token("c1001", verified=True)).open()
        offset = (await customer.post(MESSAGE))["offset"]
        while True:
            with suppress(httpx.HTTPStatusError):
                await customer.replies(offset)
                break
        events = await customer.events()
        trace = await served.backend.database.read(lambda db: db.exec(select(Trace)).one().body)
    streamed = [event for event in events if event["data"].get("status") == "typing"]
    return TurnTrace.model_validate(trace), len(streamed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gguf", required=True, help="a SmolLM2 Instruct model")
    parser.add_argument("--llama-server", default="llama-server")
    arguments = parser.parse_args()
    with (
        llama_server(arguments.llama_server, arguments.gguf) as url,
        TemporaryDirectory() as folder,
    ):
        trace, updates = asyncio.run(take_a_turn(url, Path(folder)))
    print(f"customer: {MESSAGE}\nagent: {trace.reply}\napplied: {trace.applied}")
    print(f"streamed updates: {updates}")
    for call in trace.model_calls:
        print(call)
    # A reply that the guard withheld has still been streamed and read.
    faults = [c.error for c in trace.model_calls if c.error and "withheld" not in c.error]
    purposes = [call.purpose for call in trace.model_calls]
    if faults or trace.error or purposes != ["understand", "reply"] or not trace.reply:
        sys.exit(f"Failed: {faults or trace.error or purposes}")


if __name__ == "__main__":
    main()
