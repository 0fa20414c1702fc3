from typing import Annotated

from pydantic import BaseModel

from plait import FromCustomer, Sample, workflow

from ._refund import refund_graph


class Request(BaseModel):
    order: Annotated[str, FromCustomer("What is the order number?", pattern=r"A\d{4}")]


@workflow(request=Request, samples=[Sample("ann", {"order": "A1234"})])
def refund_order():
    """Refund an order in full."""
    return refund_graph
