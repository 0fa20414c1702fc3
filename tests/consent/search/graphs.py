"""Generates workflows. Each knows which writes it means to make, and which questions guard them."""

import operator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import count
from typing import Annotated, Any, TypedDict

from hypothesis import strategies as st
from langgraph.func import task
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import get_runtime
from langgraph.types import RetryPolicy, Send, interrupt
from pydantic import BaseModel

from plait import FromCustomer, confirm, sleep, workflow
from plait.runs.failures import is_passing
from tests.consent.search.system import FAULTS, URL

OWN_RETRIES = RetryPolicy(initial_interval=0, max_attempts=2, jitter=False, retry_on=is_passing)
CLOCK = count()
FIRST = "all"


def question(amount, place):
    return f"Pay ${amount} for {place}?"


@dataclass(frozen=True)
class Write:
    faults: tuple = ()
    """What its tries meet, in order."""
    refund_faults: tuple = ()
    clock: bool = False
    """Its body differs at each try."""


@dataclass(frozen=True)
class Node:
    steps: tuple
    """Each is a Write, or one of "confirm", "interrupt", "sleep" and "stumble"."""
    undoable: bool = False


@dataclass(frozen=True)
class Graph:
    layout: str
    """One of "sequence", "parallel", "send" and "loop". The last two do each part twice."""
    parts: tuple
    saved: bool = True
    own_retries: bool = False


@dataclass(frozen=True)
class Calls:
    """A node that calls its parts itself."""

    parts: tuple
    as_tasks: bool = False


def _parts(part):
    return st.lists(part, min_size=1, max_size=2).map(tuple)


def _graphs(part):
    layouts = st.sampled_from(["sequence", "parallel", "send", "loop"])
    return st.builds(Graph, layouts, _parts(part), st.booleans(), st.booleans())


_faults = st.lists(st.sampled_from(FAULTS), max_size=3).map(tuple)
_writes = st.builds(Write, _faults, _faults, st.booleans())
_delays = st.sampled_from(["sleep", None, "stumble"])
_ways_to_ask = st.sampled_from(
    [
        ("interrupt", "interrupt"),
        (None,),
        (None, None),
        ("confirm", "confirm"),
        ("interrupt", "confirm", "interrupt"),
        (None, "confirm"),
    ]
)


@st.composite
def _nodes(draw):
    """Each write may follow a question and a delay."""
    steps = [step for ask in draw(_ways_to_ask) for step in (ask, draw(_delays), draw(_writes))]
    return Node(tuple(filter(None, steps)), draw(st.booleans()))


_blocks = st.recursive(
    _nodes(),
    lambda part: _graphs(part) | st.builds(Calls, _parts(part), st.booleans()),
    max_leaves=2,
)


def writes_of(block, place=""):
    """The name of each write that the block makes when nothing stops it."""
    if isinstance(block, Node):
        return [f"{place}.{n}" for n, step in enumerate(block.steps) if isinstance(step, Write)]
    rounds = "xy" if getattr(block, "layout", "") in ("send", "loop") else [""]
    return [
        write
        for round in rounds
        for number, part in enumerate(block.parts)
        for write in writes_of(part, f"{place}{round}{'ab'[number]}")
    ]


def _compensates(block):
    """Whether the LangGraph node that runs this block stores a compensation itself."""
    if isinstance(block, Calls):
        return not block.as_tasks and any(map(_compensates, block.parts))
    return isinstance(block, Node) and block.undoable


def _well_written(block, covered=False):
    """A node that compensates must undo all its writes, and those inside it, as the manual says."""
    covered = covered or _compensates(block)
    if isinstance(block, Node):
        return replace(block, undoable=covered)
    return replace(block, parts=tuple(_well_written(part, covered) for part in block.parts))


graphs = _graphs(_blocks).filter(lambda graph: len(writes_of(graph)) <= 8).map(_well_written)


class Given(TypedDict):
    amount: Any
    place: str


class Nothing(TypedDict):
    pass


class Inner(Given):
    rounds: Annotated[int, operator.add]


class Gift(BaseModel):
    amount: Annotated[Decimal, FromCustomer("How much would you like to give?")]


class Thanks(BaseModel):
    message: str


class Outer(Inner):
    message: str


def declare(shape, passed):
    """The shelter's `donate`, as this shape, between a first question and the receipt.

    `passed` is told of each question that it gets past.
    """

    async def agree(state):
        amount = f"{state['amount']:.2f}"
        confirm(question(amount, FIRST), {"Amount": f"${amount}"})
        passed(question(amount, FIRST))
        return {"amount": amount, "place": ""}

    async def thank(state):
        return {"message": f"Thank you for ${state['amount']}."}

    @workflow()
    def donate():
        graph = StateGraph(Outer, input_schema=Gift, output_schema=Thanks)
        graph.add_node(agree).add_node(thank).add_edge(START, "agree")
        return _Builder(passed).lay_out(graph, shape, "agree", "thank")

    return donate


class _Builder:
    def __init__(self, passed):
        self.passed, self.stumbled = passed, set()

    def lay_out(self, graph, shape, first, last):
        names = list("ab"[: len(shape.parts)])
        retries = OWN_RETRIES if shape.own_retries else None
        for name, part in zip(names, shape.parts, strict=True):
            node = self.at(name, self.build(part), looping=shape.layout == "loop")
            graph.add_node(name, node, retry_policy=retries, input_schema=Inner)
        if shape.layout == "parallel":
            for name in names:
                graph.add_edge(first, name)
            return graph if last == END else graph.add_edge(names, last)
        if shape.layout == "send":

            async def fan_out(state):
                given = [{"amount": state["amount"], "place": state["place"] + r} for r in "xy"]
                return [Send(name, each) for each in given for name in names]

            for name in names:
                graph.add_edge(name, last)
            return graph.add_conditional_edges(first, fan_out)
        for before, after in zip([first, *names], names, strict=False):
            graph.add_edge(before, after)
        if shape.layout == "sequence":
            return graph.add_edge(names[-1], last)

        async def tally(state: Inner):
            return {"rounds": 1}

        async def again(state: Inner):
            return "a" if state["rounds"] < 2 else last

        graph.add_node(tally).add_edge(names[-1], "tally")
        return graph.add_conditional_edges("tally", again)

    def at(self, name, run, looping):
        async def node(state):
            place = state["place"] + ("xy"[state["rounds"]] if looping else "") + name
            await run({"amount": state["amount"], "place": place})

        return node

    def build(self, block):
        """Returns a function of an amount and a place."""
        if isinstance(block, Node):
            return lambda given: self.work(block, **given)
        if isinstance(block, Graph):
            graph = StateGraph(Inner, input_schema=Given, output_schema=Nothing)
            graph = self.lay_out(graph, block, START, END)
            return graph.compile(checkpointer=None if block.saved else False).ainvoke
        parts = [self.build(part) for part in block.parts]

        async def call(number, given):
            await parts[number]({**given, "place": given["place"] + "ab"[number]})

        async def calls(given):
            for number in range(len(parts)):
                await (task(call) if block.as_tasks else call)(number, given)

        return calls

    async def work(self, node, amount, place):
        caller, guards = get_runtime().context, [question(amount, FIRST)]
        for number, step in enumerate(node.steps):
            here = f"{place}.{number}"
            if step in ("confirm", "interrupt"):
                (confirm if step == "confirm" else interrupt)(question(amount, here))
                guards.append(question(amount, here))
                self.passed(guards[-1])
            elif step == "sleep":
                sleep(3600)
            elif step == "stumble" and (amount, here) not in self.stumbled:
                self.stumbled.add((amount, here))
                raise ConnectionError("The whole node is tried again.")
            elif isinstance(step, Write):
                body = {"amount": amount, "place": here}
                if node.undoable:
                    refund = body | {"faults": step.refund_faults}
                    await caller.compensate("POST", f"{URL}/refund", json=refund)
                body |= {"faults": step.faults, "guards": guards, "at": step.clock and next(CLOCK)}
                (await caller.http.post(f"{URL}/charge", json=body)).raise_for_status()
