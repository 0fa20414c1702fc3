from typing import Annotated

from pydantic import BaseModel

from plait import Caller, FromCustomer, Refusal, Sample, confirm, workflow

from .larkline import accepted, account_url, own_lines, phone, read


class Request(BaseModel):
    line: Annotated[
        str, FromCustomer("Which line should I block?", choices=own_lines, take_only_choice=True)
    ]


class Result(BaseModel):
    line: str
    message: str


@workflow(
    title="Block your SIM",
    outcomes=["already_blocked"],
    samples=[Sample("c1002", {"line": "+12025550103"})],
)
async def block_sim(request: Request, caller: Caller) -> Result:
    """Block a lost or stolen line."""
    number = phone(request.line)
    already = f"{number} is already blocked, so nobody can use it."
    lines = await read(caller, "lines")
    if any(line["blocked"] for line in lines if line["number"] == request.line):
        raise Refusal("already_blocked", already)
    confirm(f"Calls, texts and data will stop at once. Block {number}?", {"Line": number})
    response = await caller.http.post(account_url(caller, "blocks"), json={"line": request.line})
    accepted(response, {"already_blocked": already})
    return Result(line=request.line, message=f"{number} is now blocked. Nobody can use that SIM.")
