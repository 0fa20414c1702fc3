from decimal import Decimal
from typing import Annotated, Any, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from pydantic import BaseModel, Field

from plait import Caller, FromCustomer, Refusal, Sample, confirm, workflow

from .larkline import accepted, account_url, billing, money, phone, read


class Request(BaseModel):
    recipient: Annotated[str, FromCustomer("Which number should get the credit?", kind="phone")]
    amount: Annotated[
        Decimal, Field(gt=0, decimal_places=2), FromCustomer("How much would you like to send?")
    ]


class Result(BaseModel):
    recipient: str
    amount: Decimal
    wallet: Decimal = Field(description="What is left")
    message: str


class State(TypedDict):
    recipient: str
    amount: Decimal


async def check(state: State, runtime: Runtime[Caller]) -> None:
    caller, number = runtime.context, phone(state["recipient"])
    wallet = Decimal((await read(caller, "balance"))["wallet"])
    if state["amount"] > wallet:
        raise Refusal(
            "insufficient_funds",
            f"I can't send {money(state['amount'])}, because your wallet holds {money(wallet)}.",
        )
    owner = accepted(
        await caller.http.get(billing.url("lines", state["recipient"])),
        {"unknown_line": f"{number} isn't a Larkline number, so I can't send credit to it."},
    )
    if owner["account_id"] == caller.customer_id:
        raise Refusal("own_line", f"{number} is your own line, so it already shares your wallet.")


async def agree(state: State) -> None:
    amount, number = money(state["amount"]), phone(state["recipient"])
    confirm(f"Send {amount} from your wallet to {number}?", {"Amount": amount, "To": number})


async def transfer(state: State, runtime: Runtime[Caller]) -> dict[str, Any]:
    caller = runtime.context
    response = await caller.http.post(
        account_url(caller, "transfers"),
        json={"recipient": state["recipient"], "amount": str(state["amount"])},
    )
    too_little = "Your wallet no longer holds enough, so I haven't sent anything."
    wallet = accepted(response, {"insufficient_funds": too_little})["wallet"]
    sent = f"I've sent {money(state['amount'])} to {phone(state['recipient'])}."
    return {"wallet": wallet, "message": f"{sent} Your wallet now holds {money(wallet)}."}


@workflow(
    access="verified",
    title="Send credit",
    outcomes=["insufficient_funds", "unknown_line", "own_line"],
    samples=[Sample("c1001", {"recipient": "+12025550102", "amount": "15"})],
)
def send_credit() -> StateGraph[State, Caller, Request, Result]:
    """Send wallet credit to another number."""
    graph = StateGraph(State, Caller, input_schema=Request, output_schema=Result)
    steps: list[Any] = [check, agree, transfer]
    return graph.add_sequence(steps).add_edge(START, "check")
