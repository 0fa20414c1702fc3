"""Projects of a given size, and customers whose wording varies so that caches seldom know it."""

import itertools
import random
import statistics
import time
from contextlib import asynccontextmanager

import httpx
import yaml

from benchmarks.service.customers import load_account
from tests.support.customer import Customer
from tests.support.machine import REPOSITORY
from tests.support.process import PlaitProcess, token_for

_ACTIONS = (
    "book", "cancel", "postpone", "review", "insure", "translate", "print", "share", "extend",
    "inspect", "register", "donate", "rent", "repair", "gift", "recycle", "measure", "photograph",
    "rename", "store", "deliver", "clean", "engrave", "auction", "borrow",
)  # fmt: skip
_THINGS = (
    "kayak", "piano", "greenhouse", "tent", "bicycle", "wedding cake", "telescope", "sofa",
    "aquarium", "passport photo", "surfboard", "violin", "lawn mower", "caravan", "necklace",
    "painting", "treadmill", "fireplace", "chess set", "wardrobe", "drone", "saddle", "quilt",
    "barbecue", "snowboard", "microscope", "hammock", "chandelier", "typewriter", "canoe trailer",
    "sewing machine", "beehive", "dollhouse", "trampoline", "wetsuit", "globe", "harp", "kiln",
    "ladder", "sundial",
)  # fmt: skip
_EXAMPLES = (
    "I want to {} my {}", "how can I {} a {}", "please help me {} the {}",
    "is it possible to {} our {}", "need to {} this {} soon",
)  # fmt: skip
_OPENINGS = (
    "", "please tell me ", "can you tell me ", "I'd like to know ", "could you check ",
    "I need to know ", "just checking ", "let me know ", "I was wondering ", "remind me ",
)  # fmt: skip
_ENDINGS = (
    "", " today", " right now", " at the moment", " please", " on my account", " as of today",
    " with you", " these days", " at present",
)  # fmt: skip
_QUESTIONS = {
    "balance": ("how much I owe", "what my balance is", "what the amount due is"),
    "plan": ("which plan I am on", "what my current plan is", "how much data I have used"),
    "bill": ("why my bill is so high", "why my bill went up", "why I was charged more"),
}
ASKS_WHICH = "which do you mean"
EXPECTED = {"balance": "$", "plan": "Basic 10GB", "bill": "overage"}


def question(chance, topic):
    words = chance.choice(_OPENINGS) + chance.choice(_QUESTIONS[topic]) + chance.choice(_ENDINGS)
    return words + chance.choice(("", "?"))


def filler_guidelines(count):
    pairs = list(itertools.product(_ACTIONS, _THINGS))
    random.Random(0).shuffle(pairs)
    return {
        f"{action}-{thing.replace(' ', '-')}": {
            "when": f"The customer wants to {action} a {thing}",
            "then": f"Explain how to {action} a {thing}",
            "examples": [example.format(action, thing) for example in _EXAMPLES],
            "reply": f"You can {action} a {thing} in any of our shops.",
        }
        for action, thing in pairs[:count]
    }


def demo_with(folder, guidelines):
    """The demo, filled up to this many guidelines."""
    from plait.playbook.editing import list_entries
    from plait.playbook.project import read_project
    from tests.support.server import copy_demo

    project = copy_demo(folder / f"project-{guidelines}")
    filler = filler_guidelines(guidelines - len(list_entries(read_project(project), "guidelines")))
    (project / "guidelines" / "filler.yaml").write_text(yaml.safe_dump(filler))
    return project


def plait_process(data_dir, project=REPOSITORY, **environment):
    """Default settings, but for the limit on one customer's messages a minute."""
    return PlaitProcess(data_dir, project, PLAIT_MESSAGES_PER_MINUTE="100000", **environment)


@asynccontextmanager
async def customer_of(plait, number):
    """With a connection of their own: a pool shared by hundreds costs more than the service."""
    async with httpx.AsyncClient(base_url=plait.url, timeout=90, verify=False) as http:
        yield Customer(http, token_for(load_account(number)))


async def timed_balance(customer, chance):
    """Seconds for one whole turn through POST /chat."""
    words, started = question(chance, "balance"), time.perf_counter()
    reply = await customer.say(words)
    if ASKS_WHICH in reply:  # No workflow ran, so it would flatter the figure.
        return await timed_balance(customer, chance)
    assert "$67.50" in reply, (words, reply)
    return time.perf_counter() - started


def median_ms(seconds):
    return statistics.median(seconds) * 1000
