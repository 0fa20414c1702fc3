from decimal import Decimal
from typing import Any

from pydantic import BaseModel, Field

from plait import Caller, workflow

from .larkline import phone, read


class Line(BaseModel):
    number: str
    plan: str
    price: Decimal
    data_gb: int | None = Field(description="The allowance. None if it is unlimited")
    used_gb: int
    left_gb: int | None
    over_gb: int
    blocked: bool


class Result(BaseModel):
    lines: list[Line]


def summarise(line: dict[str, Any]) -> Line:
    allowance, used = line["plan"]["data_gb"], line["used_gb"]
    return Line(
        number=phone(line["number"]),
        plan=line["plan"]["name"],
        price=line["plan"]["price"],
        data_gb=allowance,
        used_gb=used,
        left_gb=None if allowance is None else max(allowance - used, 0),
        over_gb=0 if allowance is None else max(used - allowance, 0),
        blocked=line["blocked"],
    )


@workflow(title="See your plan", read_only=True)
async def current_plan(caller: Caller) -> Result:
    """The plan and data usage of each of the customer's lines."""
    return Result(lines=[summarise(line) for line in await read(caller, "lines")])
