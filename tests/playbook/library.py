"""A lending library's workflows, and short ways to check text against them."""

import datetime
from decimal import Decimal
from textwrap import dedent
from typing import Annotated

from pydantic import BaseModel, Field

from plait import Caller, FromContext, FromCustomer, confirm, workflow
from plait.playbook.check import check
from plait.runs.spec import describe


class Book(BaseModel):
    title: str


class Loan(BaseModel):
    book: Book
    due: datetime.date
    fine: Decimal | None


class Loans(BaseModel):
    items: list[Loan]
    owed: Decimal = Field(description="All fines together")


class Renewal(BaseModel):
    until: Annotated[datetime.date, FromCustomer("Until when?")]
    branch: Annotated[str, FromContext("branch")] = "main"


class Renewed(BaseModel):
    due: datetime.date


@workflow(read_only=True)
async def list_loans(caller: Caller) -> Loans:
    """What the member has borrowed."""
    return Loans(items=[], owed=0)


@workflow(outcomes=["reserved"])
async def renew(request: Renewal, caller: Caller) -> Renewed:
    """Extend a loan."""
    confirm("Renew it?")
    return Renewed(due=request.until)


WORKFLOWS = {spec.name: spec for spec in map(describe, (list_loans, renew))}


def report(guidelines=None, journey=None, **reserved):
    sources = {f"guidelines/{name}.yaml": text for name, text in reserved.items()}
    sources |= {"guidelines/g.yaml": guidelines} if guidelines else {}
    sources |= {"journeys/j.yaml": journey} if journey else {}
    return check({path: dedent(text).lstrip("\n") for path, text in sources.items()}, WORKFLOWS)


def assert_faults(found, *expected):
    """Each is a line and words of its message, and there are no others."""
    shown = [str(fault) for fault in found]
    assert [fault.line for fault in found] == [line for line, _ in expected], shown
    for fault, (_, words) in zip(found, expected, strict=True):
        assert words in fault.message, shown
