"""What load balancers and orchestrators ask."""

import asyncio

from fastapi import APIRouter
from sqlmodel import select

from plait.errors import Unavailable
from plait.web.access import PUBLIC
from plait.web.backend import Parts

router = APIRouter(tags=["Health"], dependencies=PUBLIC)

DATABASE_SECONDS = 3


@router.get("/healthz")
async def alive() -> dict[str, str]:
    return {"status": "alive"}


@router.get("/readyz")
async def ready(backend: Parts) -> dict[str, str]:
    """503 while the service starts or stops, or cannot reach its database."""
    if not backend.ready():
        raise Unavailable("The service is starting or stopping.", retry_after=1)
    try:
        async with asyncio.timeout(DATABASE_SECONDS):
            await backend.database.read(lambda session: session.exec(select(1)).one())
    except TimeoutError:
        raise Unavailable("The database does not answer.", retry_after=2) from None
    return {"status": "ready"}
