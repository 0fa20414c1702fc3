from decimal import Decimal
from typing import Annotated, Any, Literal, TypedDict

import httpx
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command
from pydantic import BaseModel

from plait import (
    Caller,
    Choice,
    FromCustomer,
    Refusal,
    Sample,
    approve,
    confirm,
    deliberate,
    sleep,
    workflow,
)

from .larkline import accepted, account_url, money, read

AUTOMATIC_LIMIT = Decimal(25)
REVIEW_SECONDS = 3
"""Stands for the wait for usage records, which would take a real network hours."""
REFUSALS = {
    "already_credited": "That charge has already been credited to your account.",
    "unknown_charge": "That charge is no longer on your bill.",
}
ROLES = {
    "customer's advocate": "Make the best honest case for crediting the charge.",
    "billing analyst": "Say what speaks for the charge, and what staff should check.",
}
ADVICE = {"credit": "Credit the charge", "uphold": "Let the charge stand"}
OTHER_NAMES = {"overage": ("overage", "extra data", "data"), "roaming": ("roaming", "call")}


async def charges(caller: Caller) -> list[Choice]:
    return [
        Choice(
            row["id"], row["description"], OTHER_NAMES.get(row["kind"], ()), Decimal(row["amount"])
        )
        for row in (await read(caller, "bill"))["charges"]
        if Decimal(row["amount"]) > 0
    ]


class Request(BaseModel):
    charge: Annotated[str, FromCustomer("Which charge do you think is wrong?", choices=charges)]
    complaint: Annotated[str | None, FromCustomer(kind="message")] = None


class Result(BaseModel):
    description: str
    amount: Decimal
    amount_due: Decimal
    message: str


class State(TypedDict):
    charge: str
    complaint: str | None
    description: str
    amount: str
    referral: str
    advice: dict[str, str]


async def look_up(state: State, runtime: Runtime[Caller]) -> dict[str, str]:
    bill = await read(runtime.context, "bill")
    charge = next((row for row in bill["charges"] if row["id"] == state["charge"]), None)
    if charge is None or charge["credited"]:
        outcome = "already_credited" if charge else "unknown_charge"
        raise Refusal(outcome, REFUSALS[outcome])
    return {"description": charge["description"], "amount": charge["amount"]}


async def agree(state: State) -> None:
    amount = money(state["amount"])
    confirm(
        f"Open a dispute about the {amount} charge for “{state['description']}”?",
        {"Charge": state["description"], "Amount": amount},
    )


async def review(
    state: State, runtime: Runtime[Caller]
) -> Command[Literal["credit_automatically", "advise"]]:
    await runtime.context.progress("Reviewing the charge")
    sleep(REVIEW_SECONDS)
    if Decimal(state["amount"]) <= AUTOMATIC_LIMIT:
        return Command(goto="credit_automatically")
    referral = f"It is more than the {money(AUTOMATIC_LIMIT)} that is credited automatically."
    return Command(goto="advise", update={"referral": referral})


async def credit_automatically(
    state: State, runtime: Runtime[Caller]
) -> Command[Literal["advise", "__end__"]]:
    response = await post_credit(state, runtime.context, automatic=True)
    if response.status_code == 409 and response.json()["detail"] == "cycle_allowance_used":
        referral = "This account has already had its automatic credit in this cycle."
        return Command(goto="advise", update={"referral": referral})
    return Command(update=receipt(state, response))


async def advise(state: State, runtime: Runtime[Caller]) -> dict[str, dict[str, str]]:
    """Staff decide whatever the verdict is. Without one, they get the case with no advice."""
    case = {name: state.get(name) for name in ("description", "amount", "complaint", "referral")}
    outcome = await deliberate(
        runtime.context, "Should this charge be credited?", case, roles=ROLES, verdicts=[*ADVICE]
    )
    if outcome.verdict is None:
        return {"advice": {}}
    remarks = {f"The {role} (a language model)": words for role, words in outcome.remarks}
    return {"advice": {"A language model advises": ADVICE[outcome.verdict], **remarks}}


async def ask_staff(state: State, runtime: Runtime[Caller]) -> None:
    await runtime.context.progress("Waiting for the billing team")
    approve(
        f"Credit {money(state['amount'])} for “{state['description']}”?",
        {
            "Why it needs you": state["referral"],
            "The customer wrote": state["complaint"] or "-",
            **state["advice"],
        },
    )


async def credit(state: State, runtime: Runtime[Caller]) -> dict[str, Any]:
    return receipt(state, await post_credit(state, runtime.context, automatic=False))


async def post_credit(state: State, caller: Caller, *, automatic: bool) -> httpx.Response:
    request = {"charge": state["charge"], "automatic": automatic}
    return await caller.http.post(account_url(caller, "credits"), json=request)


def receipt(state: State, response: httpx.Response) -> dict[str, Any]:
    due = accepted(response, REFUSALS)["amount_due"]
    return {
        "amount_due": due,
        "message": f"Your dispute is settled: we've credited {money(state['amount'])} for "
        f"“{state['description']}”. Your bill is now {money(due)}.",
    }


@workflow(
    access="verified",
    title="Dispute a charge",
    background=True,
    outcomes=list(REFUSALS),
    samples=[Sample("c1001", {"charge": "3"}), Sample("c1001", {"charge": "1"})],
)
def dispute_charge() -> StateGraph[State, Caller, Request, Result]:
    """Review a charge in the background. A small one is credited; staff decide any other."""
    graph = StateGraph(State, Caller, input_schema=Request, output_schema=Result)
    steps: list[Any] = [look_up, agree, review]
    graph.add_sequence(steps).add_edge(START, "look_up")
    graph.add_node(credit_automatically)
    return graph.add_sequence([advise, ask_staff, credit]).add_edge("credit", END)
