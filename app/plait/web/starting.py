"""Answers while the service starts, which takes minutes when there is much to index."""

import asyncio
from contextlib import suppress

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

WAIT_SECONDS = 5.0
"""Most starts end sooner, so a proxy that checks no readiness loses no request to a restart."""


class Starting:
    """Alive but not ready, until it is given the app."""

    def __init__(self) -> None:
        self._app: ASGIApp | None = None
        self._started = asyncio.Event()

    def hand_over(self, app: ASGIApp) -> None:
        self._app = app
        self._started.set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._app is None and scope["path"] not in ("/healthz", "/readyz"):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._started.wait(), WAIT_SECONDS)
        await (self._app or _answer(scope["path"]))(scope, receive, send)


def _answer(path: str) -> ASGIApp:
    if path == "/healthz":
        return JSONResponse({"status": "alive"})
    return JSONResponse({"detail": "The service is starting."}, 503, {"Retry-After": "2"})
