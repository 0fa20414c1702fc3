from datetime import date, time
from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, Field

from plait import Caller, Choice, FromCustomer, workflow


async def designs(caller: Caller) -> list[Choice]:
    return [Choice("birds", "Birds"), Choice("ships", "Ships")]


class Parcel(BaseModel):
    recipient: Annotated[str, FromCustomer("Who is it for?")]
    value: Annotated[Decimal, Field(le=500), FromCustomer("What is it worth?", why="For cover.")]
    card: Annotated[str | None, FromCustomer("What should the card say?")] = None
    day: Annotated[date | None, FromCustomer("Which day?")] = None
    at: Annotated[time | None, Field(ge=time(9)), FromCustomer("At what time?")] = None


class Stamps(BaseModel):
    design: Annotated[str, FromCustomer("Which design?", choices=designs)]
    count: Annotated[int, FromCustomer("How many?")]


class Done(BaseModel):
    message: str


@workflow()
async def send_parcel(request: Parcel, caller: Caller) -> Done:
    raise NotImplementedError("These tests answer for the workflows.")


@workflow()
async def buy_stamps(request: Stamps, caller: Caller) -> Done:
    raise NotImplementedError("These tests answer for the workflows.")
