"""A balance turn in a new conversation: Plait against stock Parlant, asked in turn.

    python -m benchmarks.service.against_stock

Stock has an instant stand-in model, no preambles and its data in memory. It is timed by its own
events' timestamps, which leaves out HTTP and its polling. Plait is timed at the client.
"""

import asyncio
import random
import tempfile
import time
from datetime import datetime
from pathlib import Path

from benchmarks.service import workload
from benchmarks.stock_parlant import Rule, stock_answers, stock_parlant
from tests.support.model_server import ModelServer

TURNS = {50: 15, 1000: 2}
"""Of stock, by number of guidelines. Plait takes five times as many."""
OWES = "asks for their balance"


async def stock_seconds(stock, chance):
    session = await stock.open()
    assert "$67.50" in (await stock.turn(session, workload.question(chance, "balance"))).text
    events = (await stock.http.get(f"/sessions/{session}/events")).json()
    reply = next(event for event in events[1:] if event["kind"] == "message")
    asked, answered = (datetime.fromisoformat(e["creation_utc"]) for e in (events[0], reply))
    return (answered - asked).total_seconds()


async def seconds_by_events(customer, chance):
    """As the widget does it, which includes the 30 ms that Plait waits for a further message."""
    started = time.perf_counter()
    await customer.post(workload.question(chance, "balance"))
    (reply,) = await customer.replies()
    if workload.ASKS_WHICH in reply["data"]["message"]:
        return await seconds_by_events(await customer.open(), chance)
    assert "$67.50" in reply["data"]["message"]
    return time.perf_counter() - started


async def compare(folder, size, model):
    chance, project = random.Random(0), workload.demo_with(folder, size)
    rules = [Rule(f"The customer {OWES}", "Say it", "account_balance", {"due": "67.50"})]
    rules += [Rule(g["when"], g["then"]) for g in workload.filler_guidelines(size - 1).values()]
    stock_times, chats, posts = [], [], []
    async with (
        workload.plait_process(folder / f"data-{size}", project) as plait,
        stock_parlant(model.url, rules, stream=False) as stock,
        workload.customer_of(plait, 1) as customer,
    ):
        for _ in range(TURNS[size] + 1):
            stock_times.append(await stock_seconds(stock, chance))
            for _ in range(5):
                chats.append(await workload.timed_balance(await customer.open(), chance))
                posts.append(await seconds_by_events(await customer.open(), chance))
    theirs, chat, post = (workload.median_ms(times[1:]) for times in (stock_times, chats, posts))
    print(
        f"{size} guidelines: stock {theirs:.0f} ms; Plait {chat:.1f} ms by /chat "
        f"({theirs / chat:.1f} times faster), {post:.1f} ms by events ({theirs / post:.1f} times)"
    )


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        ModelServer(stock_answers(OWES, "You owe $67.50.")) as model,
    ):
        for size in TURNS:
            asyncio.run(compare(Path(folder), size, model))


if __name__ == "__main__":
    main()
