"""How the clinic knows its patients."""

import httpx

from plait import Hooks, SampleCustomer

from .diary import diary


async def check_pin(patient: str, pin: str, http: httpx.AsyncClient) -> bool:
    url = diary.url("patients", patient, "pin-checks")
    response = await http.post(url, json={"pin": pin}, extensions={"read_only": True})
    return bool(response.raise_for_status().json())


async def find_patient(phone: str, http: httpx.AsyncClient) -> str | None:
    response = await http.get(diary.url("patients"), params={"phone": phone})
    return response.raise_for_status().json()


hooks = Hooks(
    check_pin=check_pin,
    find_customer=find_patient,
    sample_customers=[
        SampleCustomer("maya", "Maya", "Nothing booked. 020 7946 0101, PIN 2580"),
        SampleCustomer("tom", "Tom", "Two appointments. 020 7946 0102, PIN 1397"),
    ],
)
