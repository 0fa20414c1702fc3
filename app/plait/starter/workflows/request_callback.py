"""A workflow does the work. This one is a function; a LangGraph graph serves too."""

from datetime import date
from typing import Annotated

from fastapi import FastAPI, Header
from pydantic import BaseModel

from plait import Caller, FromCustomer, Sample, System, confirm, workflow


def stand_in() -> FastAPI:
    """Plays your system in tests, `plait chat` and the drill."""
    app = FastAPI()
    calls: dict[str, dict[str, str]] = {}

    @app.post("/calls")
    def add(call: dict[str, str], idempotency_key: Annotated[str, Header()]) -> object:
        return calls.setdefault(idempotency_key, call)

    @app.get("/calls")
    def ledger() -> object:
        return list(calls.values())

    return app


# To go live, put in your system's address and take out `local`.
desk = System("https://desk.invalid", double=stand_in, ledger="/calls", local=lambda *_: stand_in())


class Request(BaseModel):
    number: Annotated[str, FromCustomer("Which number shall we call?", kind="phone")]
    day: Annotated[date, FromCustomer("Which day suits you?")]


class Result(BaseModel):
    message: str


@workflow(access="public", samples=[Sample(None, {"number": "+12025550123", "day": "2030-05-17"})])
async def request_callback(request: Request, caller: Caller) -> Result:
    """Put a call on the front desk's list."""
    day = f"{request.day:%A, %B} {request.day.day}"
    confirm(f"Shall we call {request.number} on {day}?")
    response = await caller.http.post(desk.url("calls"), json=request.model_dump(mode="json"))
    response.raise_for_status()
    return Result(message=f"That's booked for {day}.")
