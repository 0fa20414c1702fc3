"""The journal of a run's writes: each is `sent`, then `done` or `refused`, and perhaps `undone`."""

from base64 import b64decode, b64encode

import httpx
from sqlmodel import Session

from plait.store.columns import Json
from plait.store.runs import Run, record


def intend(session: Session, run: Run, key: str, write: Json, reads: Json) -> None:
    """Keeps what the node had read too: after the write, the same reads would answer otherwise."""
    in_doubt = run.writes.get(key, {}).get("state") == "sent"
    run.writes = {**run.writes, key: {**write, "state": "sent", "in_doubt": in_doubt}}
    run.responses = {**run.responses, **reads}
    record(session, run, "write_sent", node=write["node"], call=write["call"], key=key)


def settle(session: Session, run: Run, key: str, response: httpx.Response | None) -> None:
    """No response means that the request certainly never left."""
    write = run.writes[key]
    if response is not None and not response.is_error:
        state = "done"
        run.responses = {**run.responses, key: freeze(response)}
    else:
        # That this try was refused says nothing of an earlier one that went unanswered.
        state = "sent" if write["in_doubt"] else "refused"
    run.writes = {**run.writes, key: {**write, "state": state}}
    status = None if response is None else response.status_code
    record(session, run, "write_answered", call=write["call"], key=key, status=status)


def mark_undone(session: Session, run: Run, compensation: Json, call: str) -> None:
    run.compensations = [item for item in run.compensations if item["key"] != compensation["key"]]
    site = compensation["site"]
    if all(item["site"] != site for item in run.compensations):
        run.writes = {
            key: {**write, "state": "undone"}
            if write["site"] == site and write["state"] != "refused"
            else write
            for key, write in run.writes.items()
        }
    record(session, run, "compensated", call=call, key=compensation["key"])


def freeze(response: httpx.Response) -> Json:
    headers = [[k, v] for k, v in response.headers.multi_items() if k != "set-cookie"]
    body = b64encode(response.content).decode()
    return {"status": response.status_code, "headers": headers, "body": body}


def thaw(stored: Json, request: httpx.Request) -> httpx.Response:
    headers = [(name, value) for name, value in stored["headers"]]
    content = b64decode(stored["body"])
    return httpx.Response(stored["status"], headers=headers, content=content, request=request)
