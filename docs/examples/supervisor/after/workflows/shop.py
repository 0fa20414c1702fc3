"""A stand-in for the shop's own system."""

from typing import Annotated
from uuid import uuid4

from fastapi import FastAPI, Header

from plait import System

from ._refund import SHOP


def fake_shop() -> FastAPI:
    app, refunds = FastAPI(), {}
    app.get("/orders")(lambda customer: {"A1234": "19.90"} if customer == "ann" else {})
    app.get("/refunds")(lambda: list(refunds.values()))

    @app.post("/refunds")
    def refund(body: dict, idempotency_key: Annotated[str | None, Header()] = None) -> dict:
        return refunds.setdefault(idempotency_key or uuid4().hex, body)

    return app


shop = System(SHOP, double=fake_shop, ledger="/refunds", local=lambda *_: fake_shop())
