from decimal import Decimal

from pydantic import BaseModel

from plait import Caller, workflow

from .larkline import read


class Result(BaseModel):
    amount_due: Decimal
    wallet: Decimal
    overdue: bool


@workflow(access="verified", title="Check your balance", read_only=True)
async def account_balance(caller: Caller) -> Result:
    """The amount due and the credit in the wallet."""
    return Result.model_validate(await read(caller, "balance"))
