from decimal import Decimal
from typing import Any, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from pydantic import BaseModel, Field

from plait import Caller, workflow

from .larkline import accepted, account_url, list_plans


class Request(BaseModel):
    pass


class Plan(BaseModel):
    name: str
    price: Decimal
    data_gb: int | None = Field(description="None if it is unlimited")
    cost: Decimal = Field(description="A month at the customer's usage, extra data included")
    covers_usage: bool
    current: bool = Field(description="Whether one of the customer's lines is on it")


class Result(BaseModel):
    plans: list[Plan] = Field(description="Best first; for a visitor, cheapest first")
    best: str | None = Field(description="The plan that suits the usage. None for a visitor")
    used_gb: int | None = Field(description="By the busiest line. None for a visitor")
    line_count: int
    extra_gb_price: Decimal


class State(TypedDict, total=False):
    offers: list[dict[str, Any]]
    lines: list[dict[str, Any]]


async def look_up(state: State, runtime: Runtime[Caller]) -> State:
    caller = runtime.context
    lines: list[dict[str, Any]] = []
    if caller.customer_id:
        response = await caller.http.get(account_url(caller, "lines"))
        lines = [] if response.status_code == 404 else accepted(response)
    return {"offers": await list_plans(caller), "lines": lines}


async def rank(state: State) -> dict[str, Any]:
    lines = state["lines"]
    used = max((line["used_gb"] for line in lines), default=None)
    current = {line["plan"]["name"] for line in lines}
    plans = [price_for(offer, used or 0, offer["name"] in current) for offer in state["offers"]]
    plans.sort(key=lambda plan: (plan.cost, not plan.covers_usage))
    return {
        "plans": plans,
        "best": plans[0].name if lines else None,
        "used_gb": used,
        "line_count": len(lines),
        "extra_gb_price": state["offers"][0]["extra_gb_price"],
    }


def price_for(offer: dict[str, Any], used_gb: int, current: bool) -> Plan:
    over = 0 if offer["data_gb"] is None else max(used_gb - offer["data_gb"], 0)
    cost = Decimal(offer["price"]) + over * Decimal(offer["extra_gb_price"])
    return Plan(**offer, cost=cost, covers_usage=not over, current=current)


@workflow(access="public", title="Compare plans", read_only=True)
def find_plans() -> StateGraph[State, Caller, Request, Result]:
    """The plans on offer, ranked by what they would cost at the customer's usage."""
    graph = StateGraph(State, Caller, input_schema=Request, output_schema=Result)
    steps: list[Any] = [look_up, rank]
    return graph.add_sequence(steps).add_edge(START, "look_up")
