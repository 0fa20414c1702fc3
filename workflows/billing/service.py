"""Billing's routes. It has no authentication, so keep it on a private network.

On its own: uvicorn --app-dir workflows --factory billing.service:from_environment
"""

import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from hmac import compare_digest
from pathlib import Path
from typing import Annotated, Any, get_type_hints

from fastapi import Body, FastAPI, Header
from fastapi.responses import JSONResponse
from sqlmodel import Session

from . import changes, queries
from .books import Books, Json, connect, found
from .seed import pin_digest
from .tables import Account, Line

QUERIES: dict[str, Callable[[Session, Account], Any]] = {
    "balance": queries.balance,
    "bill": queries.bill,
    "lines": queries.lines,
    "purchases": queries.purchases,
}
CHANGES: dict[str, Callable[[Session, Account, Any], Json]] = {
    "transfers": changes.transfer,
    "plan-charges": changes.plan_charge,
    "reversals": changes.reversal,
    "provisionings": changes.provisioning,
    "blocks": changes.block,
    "returns": changes.product_return,
    "credits": changes.credit,
}


def from_environment() -> FastAPI:
    data_dir = Path(os.environ.get("PLAIT_DATA_DIR") or ".plait")
    return create_app(data_dir, os.environ.get("PLAIT_DATABASE_URL"))


def create_app(data_dir: Path | None = None, database_url: str | None = None) -> FastAPI:
    books = Books(connect(data_dir, database_url))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        books.engine.dispose()

    app = FastAPI(title="Larkline billing", lifespan=lifespan)
    for path, query in QUERIES.items():
        app.get(f"/accounts/{{account_id}}/{path}", name=path)(_query_route(books, query))
    for path, change in CHANGES.items():
        app.post(f"/accounts/{{account_id}}/{path}", name=path)(_change_route(books, change))
    _add_lookups(app, books)
    return app


def _query_route(books: Books, query: Callable[[Session, Account], Any]) -> Callable[..., Any]:
    def route(account_id: str) -> JSONResponse:
        """A ready response, because FastAPI would take another thread to check anything else."""
        with books.reading() as session:
            return JSONResponse(query(session, found(session.get(Account, account_id), "account")))

    return route


def _change_route(books: Books, change: Callable[..., Json]) -> Callable[..., Any]:
    def route(account_id: str, request: Any, idempotency_key: Annotated[str, Header()]) -> Json:
        return books.write_once(idempotency_key, account_id, request, change)

    route.__annotations__["request"] = get_type_hints(change)["request"]
    return route


def _add_lookups(app: FastAPI, books: Books) -> None:
    @app.get("/plans")
    def plans() -> JSONResponse:
        with books.reading() as session:
            return JSONResponse(queries.plans(session))

    @app.get("/lines/{number}")
    def line(number: str) -> Json:
        with books.reading() as session:
            return {"account_id": found(session.get(Line, number), "line").account_id}

    @app.get("/accounts/{account_id}/plan-quote")
    def plan_quote(account_id: str, line: str, plan: str) -> Json:
        with books.reading() as session:
            account = found(session.get(Account, account_id), "account")
            return queries.plan_quote(session, account, line, plan)

    @app.post("/pin-checks")
    def pin_check(account_id: Annotated[str, Body()], pin: Annotated[str, Body()]) -> Json:
        with books.reading() as session:
            account = session.get(Account, account_id)
            stored = account.pin_digest if account else ""
        return {"correct": compare_digest(stored, pin_digest(account_id, pin))}

    @app.get("/ledger")
    def ledger(account_id: str | None = None) -> list[Json]:
        with books.reading() as session:
            return queries.ledger(session, account_id)
