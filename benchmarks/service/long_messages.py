"""Another customer's turn while sixteen long messages are in hand, against its usual time.

python -m benchmarks.service.long_messages
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.service import workload
from plait.settings import MAX_MESSAGE_CHARACTERS

SENDERS = 16
USUAL_TURNS = 15
PAUSE_SECONDS = 0.1
"""Between the other customer's turns."""
_WORDS = "my bill plan is was too high slow and the phone never works since I changed it".split()  # noqa: SIM905
PIECES = {
    "digits": lambda chance: str(chance.randrange(10 ** chance.randint(1, 6))),
    "words": lambda chance: chance.choice(_WORDS) + chance.choice(("", "", "", "", ",", ".")),
}


def long_message(chance, kind):
    pieces = (PIECES[kind](chance) for _ in range(MAX_MESSAGE_CHARACTERS))
    return " ".join(pieces)[:MAX_MESSAGE_CHARACTERS]


async def paced_turn(customer, chance):
    await asyncio.sleep(PAUSE_SECONDS)
    return await workload.timed_balance(customer, chance)


async def one_round(other, senders, kind, chance):
    """The other customer's usual turns, those during the long messages, and how long they took."""
    usual = [await paced_turn(other, chance) for _ in range(USUAL_TURNS)]
    for sender in senders:
        await sender.open()
    started, during = time.perf_counter(), []
    flood = asyncio.gather(*(sender.say(long_message(chance, kind)) for sender in senders))
    while not flood.done():
        during.append(await paced_turn(other, chance))
    await flood
    return usual, during, time.perf_counter() - started


def report(kind, rounds):
    usual = statistics.median(seconds for turns, _, _ in rounds for seconds in turns)
    during = [seconds for _, turns, _ in rounds for seconds in turns]
    worst = statistics.median(max(turns) for _, turns, _ in rounds)
    p95 = statistics.quantiles(during, n=20, method="inclusive")[-1]
    print(
        f"{kind}: usually {usual * 1000:.0f} ms. Over {len(during)} turns meanwhile, the median is "
        f"{statistics.median(during) / usual:.1f} times that, the mean "
        f"{statistics.mean(during) / usual:.1f}, p95 {p95 / usual:.1f}, "
        f"and a round's slowest {worst / usual:.1f}. "
        f"The long ones were answered in {statistics.median(r[2] for r in rounds):.1f} s"
    )


async def run(folder, rounds):
    chance = random.Random(0)
    async with workload.plait_process(folder / "data") as plait, AsyncExitStack() as stack:
        other, *senders = [
            await stack.enter_async_context(workload.customer_of(plait, number + 1))
            for number in range(SENDERS + 1)
        ]
        for kind in PIECES:
            await senders[0].say(long_message(chance, kind))  # What loads once is not measured.
            report(kind, [await one_round(other, senders, kind, chance) for _ in range(rounds)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), parser.parse_args().rounds))


if __name__ == "__main__":
    main()
