"""Builds and connects everything; starts it, and stops it in the reverse order."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

import uvicorn

from plait.care.retention import tidying
from plait.conversation.conversations import Conversations
from plait.conversation.engines import Compiler, Engines
from plait.conversation.language import connect_models, model_for_turns
from plait.errors import PlaitError
from plait.knowledge.library import Library
from plait.playbook.releases import Releases
from plait.runs.catalog import load_catalog
from plait.runs.runner import Runs
from plait.settings import Settings
from plait.store.database import Database, database_url
from plait.store.folder import only_process
from plait.testing.publishing import FilePublisher
from plait.web.app import create_app
from plait.web.backend import Backend
from plait.web.studio.workbench import Workbench

DRAIN_SECONDS = 25


@asynccontextmanager
async def running(
    settings: Settings, ready: Callable[[], bool] = lambda: True
) -> AsyncIterator[Backend]:
    catalog = load_catalog(settings.project)
    models = await connect_models(settings)
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        if settings.database_url is None:
            stack.enter_context(only_process(settings.data_dir))
        database = await enter(Database(database_url(settings)).running())
        releases = await enter(Releases(database, catalog.workflows).running())
        compiler = Compiler(settings, catalog, Library(database, settings))
        await enter(FilePublisher(database, releases, compiler, models).running())
        engines = await enter(Engines(database, releases, compiler).running())
        runs = Runs(database, catalog, settings, models=models)
        await enter(runs.running())
        await enter(tidying(database, settings.retention_days))
        model = model_for_turns(models, settings)
        conversations = Conversations(database, settings, runs, engines, model=model)
        await enter(conversations.running())
        workbench = await enter(Workbench(database, releases, engines, models).running())
        yield Backend(
            settings, database, catalog, runs, releases, engines, conversations, workbench, ready
        )


class Server(uvicorn.Server):
    """Ends open streams first: uvicorn would wait for them for ever."""

    def __init__(self, backend: Backend, *, demo: bool) -> None:
        self._backend = backend
        config = uvicorn.Config(
            create_app(backend, demo=demo),
            lifespan="off",
            proxy_headers=False,
            access_log=False,
            server_header=False,
            log_config=None,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=DRAIN_SECONDS,
        )
        super().__init__(config)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own handlers raise the signal again at its end, before turns have drained."""
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._backend.database.signals.wake_everyone()
        await super().shutdown(sockets)


@asynccontextmanager
async def serving(
    settings: Settings, listener: socket.socket, *, demo: bool = False
) -> AsyncIterator[Backend]:
    """Answers on the socket until the block ends, and then drains."""
    stopping = asyncio.Event()
    async with running(settings, ready=lambda: not stopping.is_set()) as backend:
        server = Server(backend, demo=demo)
        task = asyncio.create_task(server.serve([listener]))
        while not (server.started or task.done()):
            await asyncio.sleep(0.01)
        try:
            yield backend
        finally:
            stopping.set()
            server.should_exit = True
            await task


def bind(host: str, port: int) -> socket.socket:
    """Before the slow start-up, so that a port in use is reported at once."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM
        )[0]
        listener = socket.socket(family, kind, protocol)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except OSError as error:
        raise PlaitError(
            f"Cannot listen on {host} port {port}: {error.strerror}. Choose another with --port."
        ) from None
    return listener
