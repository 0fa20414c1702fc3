from typing import Annotated

from pydantic import BaseModel

from plait import Caller, Choice, FromCustomer, Refusal, Sample, confirm, workflow

from .larkline import accepted, account_url, read

REFUSALS = {
    "already_started": "A return has just been started for that, so I haven't started another.",
    "too_late": "The time for returning that has just run out.",
}


async def purchases(caller: Caller) -> list[Choice]:
    bought = await read(caller, "purchases")
    if not bought:
        raise Refusal("nothing_to_return", "I can't see a purchase on your account to return.")
    return [Choice(purchase["id"], purchase["item"]) for purchase in bought]


class Request(BaseModel):
    purchase: Annotated[
        str,
        FromCustomer("What would you like to return?", choices=purchases, take_only_choice=True),
    ]


class Result(BaseModel):
    item: str
    return_number: str
    message: str


@workflow(
    title="Return a purchase",
    outcomes=[*REFUSALS, "nothing_to_return"],
    samples=[Sample("c1001", {"purchase": "1"})],
)
async def start_return(request: Request, caller: Caller) -> Result:
    """Issue a return number for something bought in the last 30 days."""
    purchase = {row["id"]: row for row in await read(caller, "purchases")}[request.purchase]
    item, age, limit = purchase["item"], purchase["days_ago"], purchase["return_days"]
    if number := purchase["return_number"]:
        raise Refusal("already_started", f"Your {item} already has a return number: {number}.")
    if age > limit:
        raise Refusal(
            "too_late",
            f"You bought your {item} {age} days ago, and we take returns within {limit} days, "
            "so I can't start one.",
        )
    confirm(
        f"You bought your {item} {age} days ago, which is within the {limit} days for returns. "
        "Start a return for it?",
        {"Item": item.capitalize()},
    )
    response = await caller.http.post(account_url(caller, "returns"), json=request.model_dump())
    number = accepted(response, REFUSALS)["return_number"]
    message = f"I've started the return of your {item}. Your return number is {number}."
    return Result(item=item, return_number=number, message=message)
