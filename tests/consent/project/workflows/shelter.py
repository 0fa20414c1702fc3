from decimal import Decimal
from typing import Annotated

from fastapi import FastAPI, Request
from pydantic import BaseModel

from plait import Caller, FromCustomer, System, confirm, workflow


def double():
    app, written = FastAPI(), {}

    @app.post("/{kind}")
    async def write(kind: str, request: Request):
        written.setdefault(request.headers["Idempotency-Key"], {kind: await request.json()})

    @app.get("/ledger")
    async def ledger():
        return list(written.values())

    return app


office = System("http://office.invalid", double=double, ledger="ledger")


class Done(BaseModel):
    message: str


class Gift(BaseModel):
    amount: Annotated[Decimal, FromCustomer("How much would you like to give?")]


@workflow()
async def donate(request: Gift, caller: Caller) -> Done:
    amount = f"${request.amount:.2f}"
    confirm(f"Donate {amount}?", {"Amount": amount})
    await caller.http.post(office.url("gift"), json=amount)
    return Done(message=f"Thank you for {amount}.")


class Sighting(BaseModel):
    words: Annotated[str, FromCustomer(kind="message")]


@workflow(needs_consent=False)
async def report_stray(request: Sighting, caller: Caller) -> Done:
    await caller.http.post(office.url("sighting"), json=request.words)
    return Done(message="A warden is on the way.")
