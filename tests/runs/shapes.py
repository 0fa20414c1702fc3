"""Ways to put some work inside a graph. Each takes a node and returns a node that does it."""

from typing import TypedDict

import httpx
from langgraph.func import task
from langgraph.graph import START, StateGraph
from langgraph.runtime import get_runtime
from langgraph.types import RetryPolicy, Send

from plait import workflow
from tests.runs.harness import BANK

OWN_RETRIES = RetryPolicy(initial_interval=0.001, jitter=False, retry_on=httpx.HTTPError)


class Empty(TypedDict):
    pass


class State(TypedDict, total=False):
    unused: int


async def post(path, **options):
    return (await get_runtime().context.http.post(f"{BANK}{path}", **options)).raise_for_status()


def sequence(*nodes, **options):
    graph, before = StateGraph(State, input_schema=Empty), START
    for number, node in enumerate(nodes):
        graph.add_node(f"node{number}", node, **options).add_edge(before, f"node{number}")
        before = f"node{number}"
    return graph


def declare(*nodes, name="work", **options):
    def source():
        return sequence(*nodes)

    source.__name__ = name
    return workflow(**options)(source)


def subgraph(node):
    return sequence(node).compile()


def unsaved_subgraph(node):
    return sequence(node).compile(checkpointer=False)


def remembering_subgraph(node):
    return sequence(node).compile(checkpointer=True)


def retrying_subgraph(node):
    return sequence(node, retry_policy=OWN_RETRIES).compile()


def called_subgraph(node):
    inner = subgraph(node)

    async def call(state):
        await inner.ainvoke({})

    return call


def sent(node):
    graph = StateGraph(State).add_node("worker", node)
    return graph.add_conditional_edges(START, lambda state: [Send("worker", {})]).compile()


def in_task(node):
    @task
    async def job():
        await (node.ainvoke({}) if hasattr(node, "ainvoke") else node({}))

    async def call(state):
        await job()

    return call


SHAPES = {
    "node": lambda node: node,
    "subgraph": subgraph,
    "subgraph without a checkpointer": unsaved_subgraph,
    "subgraph that remembers": remembering_subgraph,
    "subgraph with its own retries": retrying_subgraph,
    "subgraph called in a node": called_subgraph,
    "subgraph in a subgraph": lambda node: subgraph(unsaved_subgraph(node)),
    "send": sent,
    "task": in_task,
    "subgraph in a task": lambda node: in_task(subgraph(node)),
    "task under its own retries": lambda node: retrying_subgraph(in_task(node)),
}
