"""What billing stores. Money is in cents."""

from datetime import UTC, date, datetime
from typing import Any

from sqlalchemy import JSON, MetaData
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

CYCLE_DAYS = 30

metadata = MetaData()


def today() -> date:
    return datetime.now(UTC).date()


class Table(SQLModel, registry=registry(metadata=metadata)):
    pass


class Plan(Table, table=True):
    __tablename__ = "billing_plan"

    name: str = Field(primary_key=True)
    price: int
    data_gb: int | None


class Account(Table, table=True):
    __tablename__ = "billing_account"

    id: str = Field(primary_key=True)
    pin_digest: str
    wallet: int
    last_bill: int
    overdue: bool
    first_cycle_began: date

    @property
    def cycle(self) -> int:
        return (today() - self.first_cycle_began).days // CYCLE_DAYS

    @property
    def days_left(self) -> int:
        """In this cycle, today included."""
        return CYCLE_DAYS - (today() - self.first_cycle_began).days % CYCLE_DAYS


class Line(Table, table=True):
    __tablename__ = "billing_line"

    number: str = Field(primary_key=True)
    account_id: str = Field(index=True)
    plan: str
    used_gb: int
    blocked: bool = False


class Charge(Table, table=True):
    """A line of the bill. A credit is a negative one."""

    __tablename__ = "billing_charge"

    id: int | None = Field(default=None, primary_key=True)
    account_id: str = Field(index=True)
    kind: str
    description: str
    amount: int
    reference: str | None = None
    """The plan change that it pays for, or the charge that it credits."""
    automatic_in_cycle: int | None = None


class Purchase(Table, table=True):
    __tablename__ = "billing_purchase"

    id: int | None = Field(default=None, primary_key=True)
    account_id: str = Field(index=True)
    item: str
    bought_on: date
    return_number: str | None = None


class Operation(Table, table=True):
    """The ledger: one row for each write, which is also the answer to a repeat of it."""

    __tablename__ = "billing_operation"

    id: int | None = Field(default=None, primary_key=True)
    key: str = Field(unique=True)
    account_id: str = Field(index=True)
    kind: str
    request: dict[str, Any] = Field(sa_type=JSON)
    response: dict[str, Any] = Field(sa_type=JSON)
