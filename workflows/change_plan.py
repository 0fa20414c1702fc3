from decimal import Decimal
from typing import Annotated, Any, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from pydantic import BaseModel, Field

from plait import Caller, Choice, FromCustomer, Refusal, Sample, confirm, workflow

from .larkline import accepted, account_url, list_plans, money, own_lines, phone

REFUSALS = {
    "overdue": "I can't change your plan while your bill is overdue. Once it is paid, I can.",
    "same_plan": "That line is already on that plan, so there is nothing to change.",
    "line_blocked": "That line is blocked, so I can't change its plan.",
    "price_changed": "The price changed just now, so I've left your plan as it is.",
}


async def plans(caller: Caller) -> list[Choice]:
    return [
        Choice(plan["name"], plan["name"], price=Decimal(plan["price"]))
        for plan in await list_plans(caller)
    ]


class Request(BaseModel):
    plan: Annotated[str, FromCustomer("Which plan would you like?", choices=plans)]
    line: Annotated[
        str, FromCustomer("Which line is it for?", choices=own_lines, take_only_choice=True)
    ]


class Result(BaseModel):
    plan: str
    line: str
    old_plan: str
    monthly_price: Decimal
    prorated: Decimal = Field(description="Added to this bill. Negative for a credit")
    message: str


class State(TypedDict):
    plan: str
    line: str
    old_plan: str
    monthly_price: str
    prorated: str
    days_left: int


async def quote(state: State, runtime: Runtime[Caller]) -> Any:
    caller, wanted = runtime.context, {"line": state["line"], "plan": state["plan"]}
    response = await caller.http.get(account_url(caller, "plan-quote"), params=wanted)
    return accepted(response, REFUSALS)


async def agree(state: State) -> None:
    line, monthly = phone(state["line"]), money(state["monthly_price"])
    kind, amount = proration(state)
    days = "day" if state["days_left"] == 1 else f"{state['days_left']} days"
    confirm(
        f"{state['plan']} is {monthly} a month and starts at once, with a prorated {kind} of "
        f"{amount} for the last {days} of this cycle. "
        f"Switch {line} from {state['old_plan']} to {state['plan']}?",
        {
            "Line": line,
            "New plan": state["plan"],
            "Monthly price": monthly,
            f"Prorated {kind}": amount,
        },
    )


async def bill(state: State, runtime: Runtime[Caller]) -> None:
    caller = runtime.context
    reference = {"reference": caller.run_id}
    await caller.compensate("POST", account_url(caller, "reversals"), json=reference)
    response = await caller.http.post(
        account_url(caller, "plan-charges"), json={**state, **reference}
    )
    accepted(response, REFUSALS)


async def provision(state: State, runtime: Runtime[Caller]) -> None:
    caller = runtime.context
    response = await caller.http.post(account_url(caller, "provisionings"), json=state)
    if response.is_error:
        raise Refusal(
            "provisioning_failed",
            "The network couldn't switch your line, so I've reversed the change to your bill. "
            "Your plan is unchanged.",
        )


async def receipt(state: State) -> dict[str, str]:
    kind, amount = proration(state)
    return {
        "message": f"{phone(state['line'])} is now on {state['plan']}, at "
        f"{money(state['monthly_price'])} a month. A prorated {kind} of {amount} is on this bill."
    }


def proration(state: State) -> tuple[str, str]:
    amount = Decimal(state["prorated"])
    return "credit" if amount < 0 else "charge", money(abs(amount))


@workflow(
    access="verified",
    title="Change your plan",
    outcomes=[*REFUSALS, "provisioning_failed"],
    samples=[Sample("c1001", {"plan": "Premium 50GB", "line": "+12025550101"})],
)
def change_plan() -> StateGraph[State, Caller, Request, Result]:
    """Move a line to another plan, at once, with a prorated charge or credit."""
    graph = StateGraph(State, Caller, input_schema=Request, output_schema=Result)
    steps: list[Any] = [quote, agree, bill, provision, receipt]
    return graph.add_sequence(steps).add_edge(START, "quote")
