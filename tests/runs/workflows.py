"""Small workflows that several test files run."""

from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from pydantic import BaseModel, Field

from plait import Caller, FromCustomer, confirm, workflow
from tests.runs.harness import BANK


class Order(BaseModel):
    count: Annotated[int, Field(gt=0), FromCustomer("How many?")]


class Receipt(BaseModel):
    message: str


class State(TypedDict):
    count: int
    total: int
    message: str


async def quote(state, runtime):
    price = (await runtime.context.http.get(f"{BANK}/price")).json()["price"]
    return {"total": price * state["count"]}


async def agree(state):
    confirm(f"Pay {state['total']}?", {"Total": state["total"]})


async def charge(state, runtime):
    await runtime.context.compensate("POST", f"{BANK}/refund")
    (await runtime.context.http.post(f"{BANK}/charge")).raise_for_status()


async def ship(state, runtime):
    (await runtime.context.http.post(f"{BANK}/ship")).raise_for_status()
    return {"message": f"Paid {state['total']}."}


def buying(*nodes, **options):
    @workflow(access="verified", **options)
    def buy():
        graph = StateGraph(State, Caller, input_schema=Order, output_schema=Receipt)
        return graph.add_sequence(nodes).add_edge(START, nodes[0].__name__)

    return buy


buy = buying(quote, agree, charge, ship)
