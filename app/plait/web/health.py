"""What load balancers and orchestrators ask."""

from fastapi import APIRouter
from sqlmodel import select

from plait.errors import Unavailable
from plait.web.access import PUBLIC
from plait.web.backend import Parts

router = APIRouter(tags=["Health"], dependencies=PUBLIC)


@router.get("/healthz")
async def alive() -> dict[str, str]:
    return {"status": "alive"}


@router.get("/readyz")
async def ready(backend: Parts) -> dict[str, str]:
    """503 while the service starts or stops, or cannot reach its database."""
    if not backend.ready():
        raise Unavailable("The service is starting or stopping.", retry_after=1)
    await backend.database.read(lambda session: session.exec(select(1)).one())
    return {"status": "ready"}
