"""How Larkline proves who a customer is."""

import httpx

from plait import Hooks, SampleCustomer

from .larkline import billing


async def check_pin(customer_id: str, pin: str, http: httpx.AsyncClient) -> bool:
    response = await http.post(
        billing.url("pin-checks"),
        json={"account_id": customer_id, "pin": pin},
        extensions={"read_only": True},
    )
    return bool(response.raise_for_status().json()["correct"])


async def find_customer(number: str, http: httpx.AsyncClient) -> str | None:
    response = await http.get(billing.url("lines", number))
    if response.status_code == 404:
        return None
    return str(response.raise_for_status().json()["account_id"])


hooks = Hooks(
    check_pin=check_pin,
    find_customer=find_customer,
    sample_customers=[
        SampleCustomer("c1001", "202-555-0101", "Basic 10GB, and a bill that went up. PIN 4821"),
        SampleCustomer("c1002", "202-555-0102", "Two lines. PIN 7390"),
        SampleCustomer("c1003", "202-555-0104", "Unlimited Pro, and an overdue bill. PIN 1156"),
    ],
)
