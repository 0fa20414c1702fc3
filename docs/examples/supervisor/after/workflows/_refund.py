"""The refund specialist. It knows nothing of Plait, and runs unchanged before and after."""

from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import interrupt

SHOP = "https://shop.example.com"


class State(TypedDict):
    order: str
    total: str | None
    message: str


async def look_up(state: State, runtime: Runtime) -> dict:
    context = runtime.context
    response = await context.http.get(f"{SHOP}/orders", params={"customer": context.customer_id})
    return {"total": response.raise_for_status().json().get(state["order"])}


async def refund(state: State, runtime: Runtime) -> dict:
    order, total = state["order"], state["total"]
    if total is None:
        return {"message": f"I can't find order {order} on your account."}
    if not interrupt(f"Refund ${total} for order {order}?"):
        return {"message": "Okay, I won't."}
    response = await runtime.context.http.post(f"{SHOP}/refunds", json={"order": order})
    response.raise_for_status()
    return {"message": f"I've refunded ${total}."}


refund_graph = (
    StateGraph(State).add_sequence([look_up, refund]).add_edge(START, "look_up").compile()
)
