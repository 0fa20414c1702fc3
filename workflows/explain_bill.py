from decimal import Decimal

from pydantic import BaseModel, Field

from plait import Caller, workflow

from .larkline import read


class Charge(BaseModel):
    description: str
    amount: Decimal = Field(description="Negative for a credit")
    extra: bool = Field(description="Whether it is on top of the monthly plans")


class Result(BaseModel):
    total: Decimal
    last_bill: Decimal
    difference: Decimal = Field(description="This bill less the last one")
    overdue: bool
    charges: list[Charge]


@workflow(access="verified", title="Explain your bill", read_only=True)
async def explain_bill(caller: Caller) -> Result:
    """Each charge on this bill, and how its total compares with the last one."""
    bill = await read(caller, "bill")
    return Result(
        total=bill["total"],
        last_bill=bill["last_bill"],
        difference=Decimal(bill["total"]) - Decimal(bill["last_bill"]),
        overdue=bill["overdue"],
        charges=[Charge(**charge, extra=charge["kind"] != "plan") for charge in bill["charges"]],
    )
