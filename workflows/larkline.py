"""How the workflows reach the billing system, and the choices that several of them offer."""

import os
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import httpx

from plait import Caller, Choice, Refusal, System

from .billing.service import create_app

BILLING_URL = os.environ.get("BILLING_URL")

billing = System(
    BILLING_URL or "http://billing.invalid",
    local=None if BILLING_URL else create_app,
    double=create_app,
    ledger="/ledger",
    keys_last=None,
)

NO_ACCOUNT = {"unknown_account": "I can't find a Larkline account for you."}


def account_url(caller: Caller, resource: str) -> str:
    return billing.url("accounts", caller.customer_id, resource)


def accepted(response: httpx.Response, refusals: Mapping[str, str] | None = None) -> Any:
    """The body. `refusals` has the words for each error code that customers should hear of."""
    if response.status_code in (404, 409):
        code = response.json()["detail"]
        if words := {**NO_ACCOUNT, **(refusals or {})}.get(code):
            raise Refusal(code, words)
    return response.raise_for_status().json()


async def read(caller: Caller, resource: str) -> Any:
    return accepted(await caller.http.get(account_url(caller, resource)))


async def list_plans(caller: Caller) -> Any:
    return accepted(await caller.http.get(billing.url("plans")))


async def own_lines(caller: Caller) -> list[Choice]:
    return [
        Choice(line["number"], phone(line["number"]), (f"{line['plan']['name']} line",))
        for line in await read(caller, "lines")
    ]


def money(amount: Decimal | str) -> str:
    return f"${Decimal(amount):,.2f}"


def phone(number: str) -> str:
    return f"{number[2:5]}-{number[5:8]}-{number[8:]}" if number.startswith("+1") else number
