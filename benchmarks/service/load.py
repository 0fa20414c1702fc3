"""One process under 100 concurrent conversations: turns a second, latency, and memory over time.

    python -m benchmarks.service.load [--turns 10000] [--postgres]

Each customer sends the next message as soon as the last is answered, so latency here is mostly
queueing. A conversation is ten turns; two of them are a durable run that writes to billing.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import psycopg

from benchmarks.service import workload
from tests.support.postgres import PostgresServer

CUSTOMERS = 100


def conversation(chance):
    """Each message, with words that its reply must have."""
    topics = ["balance", "balance", "plan", "bill"]
    episodes = [[(workload.question(chance, t), workload.EXPECTED[t])] for t in topics]
    cents = chance.randint(10, 60)
    episodes += [
        [(f"Send $0.{cents} of credit to 202-555-0102", f"$0.{cents}"), ("yes", "I've sent")],
        [("I want to change my plan", "Premium 50GB"), ("never mind", "")],
    ]
    chance.shuffle(episodes)
    return [("hello", ""), *(turn for episode in episodes for turn in episode), ("thanks, bye", "")]


class Load:
    def __init__(self, plait, turns):
        self._plait, self._turns = plait, turns
        self._process = psutil.Process(plait.process.pid)
        self.seconds, self.errors, self.megabytes, self.unclear = [], [], [], 0

    async def run(self):
        started, spent = time.perf_counter(), self._cpu()
        await asyncio.gather(*map(self._converse, range(1, CUSTOMERS + 1)))
        self.elapsed, self.cpu = time.perf_counter() - started, self._cpu() - spent

    async def _converse(self, number):
        chance = random.Random(number)
        async with workload.customer_of(self._plait, number) as customer:
            while True:
                customer.session_id = None
                for words, expected in conversation(chance):
                    if len(self.seconds) >= self._turns:
                        return
                    await self._turn(customer, words, expected)

    async def _turn(self, customer, words, expected):
        started = time.perf_counter()
        try:
            reply = await customer.say(words)
            if "working on it" in reply:
                reply = await self._late_reply(customer, expected)
            self.unclear += workload.ASKS_WHICH in reply
            assert expected in reply or workload.ASKS_WHICH in reply, reply
            assert "went wrong" not in reply, reply
        except Exception as error:
            self.errors.append(f"{words!r}: {error!r}")
        self.seconds.append(time.perf_counter() - started)
        if len(self.seconds) % 20 == 0:
            self.megabytes.append(self._process.memory_info().rss / 1e6)

    async def _late_reply(self, customer, expected):
        """A run that takes over five seconds reports back by itself. The turn lasts until then."""
        last = (await customer.events(kinds="message"))[-1]
        if expected not in last["data"]["message"]:
            last = (await customer.replies(last["offset"], wait=60))[-1]
        return last["data"]["message"]

    def _cpu(self):
        return sum(self._process.cpu_times()[:2])


def report(load, stored):
    turns, cuts = len(load.seconds), statistics.quantiles(load.seconds, n=100)
    print(*load.errors[:10], sep="\n", end="\n" if load.errors else "")
    print(f"{turns:,} turns, {turns / load.elapsed:.1f} a second, {len(load.errors)} errors")
    print(f"{load.unclear} were answered by asking which of two things was meant")
    print("p50 {:.2f} s, p95 {:.2f} s, p99 {:.2f} s".format(*(cuts[p - 1] for p in (50, 95, 99))))
    print(f"{load.cpu / turns * 1000:.1f} ms of CPU and {stored / turns / 1000:.1f} KB a turn")
    tenth = max(1, len(load.megabytes) // 10)
    levels = [max(load.megabytes[at : at + tenth]) for at in range(0, tenth * 10, tenth)]
    print("Memory in each tenth of the run:", *(f"{level:.0f}" for level in levels), "MB")


def stored_bytes(folder, url):
    if url is None:
        return sum(file.stat().st_size for file in folder.glob("plait*.sqlite"))
    with psycopg.connect(url) as connection:
        return connection.execute("SELECT pg_database_size(current_database())").fetchone()[0]


async def run(folder, turns, url):
    async with workload.plait_process(folder, PLAIT_DATABASE_URL=url or "") as plait:
        async with workload.customer_of(plait, CUSTOMERS + 1) as customer:
            # So that the memory includes the models that search loads.
            assert "30 days" in await customer.say("How long do I have to return a phone?")
        load, before = Load(plait, turns), stored_bytes(folder, url)
        await load.run()
        report(load, stored_bytes(folder, url) - before)
    return load.errors


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=10_000, help="200 to 100,000")
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    if not 200 <= options.turns <= 100_000:
        parser.error("--turns must be from 200 to 100,000")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = options.postgres and stack.enter_context(PostgresServer(durable=True))
        url = server.create_database() if server else None
        errors = asyncio.run(run(folder / "data", options.turns, url))
    if errors:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
