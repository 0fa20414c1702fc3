"""Start-up time, and what a service costs while 1,000 streams are open and nothing is said.

python -m benchmarks.service.at_rest
"""

import asyncio
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import psutil

from benchmarks.service import workload

STREAMS = 1000
IDLE_SECONDS = 30
"""Two of the streams' heartbeats."""


def help_seconds():
    started = time.perf_counter()
    command = [Path(sys.executable).with_name("plait"), "--help"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


async def restart_seconds(plait):
    await plait.stop()
    started = time.perf_counter()
    await plait.start()
    return time.perf_counter() - started


async def open_stream(stack, plait, number):
    customer = await (await stack.enter_async_context(workload.customer_of(plait, number))).open()
    url = f"/sessions/{customer.session_id}/events?sse=true&wait_for_data=600"
    stream = customer.http.stream("GET", url, headers=customer.headers)
    lines = (await stack.enter_async_context(stream)).raise_for_status().aiter_lines()
    await anext(lines)
    return customer, lines


async def idle_streams(plait):
    process = psutil.Process(plait.process.pid)
    async with AsyncExitStack() as stack:
        streams = [await open_stream(stack, plait, number + 1) for number in range(STREAMS)]
        before = sum(process.cpu_times()[:2])
        await asyncio.sleep(IDLE_SECONDS)
        share = (sum(process.cpu_times()[:2]) - before) / IDLE_SECONDS
        megabytes = process.memory_info().rss / 1e6
        for customer, lines in streams[::100]:  # They must have been alive all along.
            await customer.post("What is my balance?")
            while "$67.50" not in await anext(lines):
                pass
    print(f"{STREAMS:,} idle streams: {share:.1%} of a core, {megabytes:.0f} MB in all")


async def run(folder):
    print(f"plait --help: {statistics.median(help_seconds() for _ in range(5)):.2f} s")
    async with workload.plait_process(folder / "data") as plait:
        starts = [await restart_seconds(plait) for _ in range(3)]
        print(f"Warm start to ready: {statistics.median(starts):.1f} s")
        await idle_streams(plait)


def main():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (4 * STREAMS, most))
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder)))


if __name__ == "__main__":
    main()
