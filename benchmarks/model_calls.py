"""Model calls, prompt tokens and time to first word, beside stock Parlant.

    python -m benchmarks.model_calls

Both get the same guidelines, each only a `when` and a `then`, and the same messages. Both run as
processes and stream from one scripted stand-in on loopback, which counts what it is sent. It reads
any prompt instantly and serves any number of calls at once, which favours the larger prompts.
"""

import argparse
import asyncio
import itertools
import json
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
import yaml

from benchmarks.stock_parlant import Rule, stock_answers, stock_parlant
from tests.support.customer import Customer
from tests.support.model_server import NAME, ModelServer, Say, count_tokens, decision
from tests.support.process import PlaitProcess, token_for

FIRST_WORD_SECONDS, WORD_SECONDS = 0.4, 0.01
WANTED = Rule("The customer wants to move a delivery to another day", "Say that the app can do it")
MESSAGE = "nobody will be home when the parcel comes, can it arrive later in the week?"
REPLY = "Of course. You can pick another day for your delivery in the app, under Orders."
ACTIONS = (
    "cancel,renew,pause,upgrade,share,print,export,rename,replace,return,insure,repair,track,"
    "activate,lock,transfer,review,register,extend,restore,delete,verify,download,compare,rate"
)
THINGS = (
    "gift card,membership,invoice,password,wish list,warranty,voucher,newsletter,bicycle,sofa,"
    "laptop,kettle,account,payment method,address book,receipt,photo album,mattress,printer,"
    "loyalty card,garden shed,camera,tent,ticket,course,e-book,washing machine,profile,quote,"
    "store credit,guitar,watch,lawn mower,pram,suitcase,desk,heater,drill,headset,scooter"
)


@dataclass(frozen=True)
class Figures:
    start_up_calls: int
    calls: int
    tokens: int
    first_word: float

    def __str__(self):
        return f"{self.start_up_calls:,} | {self.calls} | {self.tokens:,} | {self.first_word:.2f} s"


def guidelines(count):
    pairs = itertools.product(ACTIONS.split(","), THINGS.split(","))
    others = (
        Rule(f"The customer wants to {a} their {t}", f"Explain how to {a} it") for a, t in pairs
    )
    return [*itertools.islice(others, count - 1), WANTED]


def respond(request):
    if request.schema == "Interpretation":
        answer = decision({WANTED.when: MESSAGE})(request)
    else:
        answer = stock_answers(WANTED.when, REPLY)(request)
    text = answer if isinstance(answer, str) else json.dumps(answer)
    return Say(text, delay=FIRST_WORD_SECONDS, pace=WORD_SECONDS)


async def measure(model, take_turn, turns):
    """Each turn opens a new conversation. The first warms up, and is not counted."""
    start_up_calls, samples = len(model.requests), []
    for _ in range(turns + 1):
        model.requests.clear()
        first_word, reply = await take_turn()
        [writing] = [request for request in model.requests if request.schema is None]
        assert reply == REPLY and WANTED.then in writing.prompt, reply
        sent = (r.prompt + json.dumps(r.body.get("response_format", "")) for r in model.requests)
        samples.append((len(model.requests), sum(map(count_tokens, sent)), first_word))
    model.requests.clear()
    calls, tokens, seconds = zip(*samples[1:], strict=True)
    return Figures(start_up_calls, max(calls), max(tokens), median(seconds))


async def measure_stock(model, rules, turns):
    async with stock_parlant(model.url, rules) as stock:

        async def take_turn():
            timing = await stock.turn(await stock.open(), MESSAGE)
            return timing.first_word, timing.text

        return await measure(model, take_turn, turns)


async def measure_plait(model, rules, turns, project):
    written = {f"g{n}": {"when": rule.when, "then": rule.then} for n, rule in enumerate(rules)}
    (project / "guidelines").mkdir()
    (project / "guidelines" / "all.yaml").write_text(yaml.safe_dump(written))
    environment = {"PLAIT_MODEL": f"openai:{NAME}", "PLAIT_MODEL_URL": model.url}
    async with (
        PlaitProcess(project / "data", project, PLAIT_MODEL_KEY="none", **environment) as plait,
        httpx.AsyncClient(base_url=plait.url, timeout=120) as http,
    ):
        return await measure(model, lambda: plait_turn(Customer(http, token_for("c1"))), turns)


async def plait_turn(customer):
    await customer.open()
    started, first_word = time.perf_counter(), None
    offset = (await customer.post(MESSAGE))["offset"]
    while True:
        for event in await customer.events(min_offset=offset + 1, wait_for_data=60):
            offset, data = event["offset"], event["data"]
            if event["kind"] == "message" or data.get("status") == "typing":
                first_word = first_word or time.perf_counter() - started
            if event["kind"] == "message":
                return first_word, data["message"]


async def main(sizes, turns):
    print(f"The stand-in waits {FIRST_WORD_SECONDS} s, and then {WORD_SECONDS} s a word.\n")
    print(
        "| Guidelines | | Calls at start-up | Calls | Prompt tokens | First word | Fewer tokens |"
    )
    print("|---|---|---|---|---|---|---|")
    with ModelServer(respond) as model:
        for size in sizes:
            stock = await measure_stock(model, guidelines(size), turns)
            with TemporaryDirectory() as folder:
                plait = await measure_plait(model, guidelines(size), turns, Path(folder))
            print(f"| {size:,} | Stock Parlant | {stock} | |")
            print(f"| | Plait | {plait} | {stock.tokens / plait.tokens:.0f} times |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 50, 200, 1000])
    parser.add_argument("--turns", type=int, default=3)
    arguments = parser.parse_args()
    asyncio.run(main(arguments.sizes, arguments.turns))
