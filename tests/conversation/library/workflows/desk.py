from datetime import date
from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, Field

from plait import Caller, FromCustomer, Hooks, Refusal, confirm, workflow


class Nothing(BaseModel):
    pass


class Fines(BaseModel):
    total: Decimal


@workflow(access="verified", read_only=True)
async def fines(request: Nothing, caller: Caller) -> Fines:
    return Fines(total=Decimal(75 if caller.customer_id == "debtor" else 2))


@workflow(access="public", read_only=True)
async def catalogue(request: Nothing, caller: Caller) -> Nothing:
    raise RuntimeError("the password is hunter2")


class Booking(BaseModel):
    day: Annotated[date, FromCustomer("Which day?")]
    people: Annotated[int, FromCustomer("How many people?"), Field(le=8)]


class Booked(BaseModel):
    message: str


@workflow(access="verified", outcomes=["full"])
async def book_room(request: Booking, caller: Caller) -> Booked:
    if request.day.day == 13:
        raise Refusal("full", "Every room is taken.")
    confirm(f"Book a room for {request.people} on {request.day}?")
    return Booked(message=f"Booked for {request.people} on {request.day}.")


async def check_pin(customer_id, pin, http):
    return pin == "2468"


hooks = Hooks(check_pin=check_pin)
