"""Each leg is one short DBOS workflow, so a paused run costs nothing. Only this file knows DBOS.

DBOS is driven through its blocking API, from threads: its asynchronous one replaces the event
loop's default executor with its own, and shuts that down when it stops.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import CancelledError
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from typing import Any

import sqlalchemy
from dbos import DBOS, DBOSClient, DBOSConfig, DBOSPortableJSONSerializer, SetWorkflowID

from plait.runs.checkpoints import file_beside
from plait.store.database import Database
from plait.store.postgres import connection_string

Work = Callable[[str, int], Coroutine[Any, Any, None]]

VERSION = "legs-1"
"""DBOS recovers only its own version, so this must not follow the code."""

_work: tuple[Work, asyncio.AbstractEventLoop] | None = None


def in_use() -> bool:
    return _work is not None


@asynccontextmanager
async def running(database: Database, worker: str, work: Work) -> AsyncIterator[None]:
    """Launching recovers the legs that this worker had begun."""
    global _work
    _work = (work, asyncio.get_running_loop())
    try:
        await asyncio.to_thread(_launch, database, worker)
        yield
    finally:
        await asyncio.to_thread(DBOS.destroy)
        _work = None


def start(run_id: str, leg: int) -> None:
    """Starting the same leg twice runs it once."""
    with SetWorkflowID(_leg_id(run_id, leg)):
        DBOS.start_workflow(_leg, run_id, leg)


def abandon(run_id: str, leg: int) -> None:
    """Closes the record of a leg whose worker died."""
    if DBOS.get_workflow_status(_leg_id(run_id, leg)):
        DBOS.cancel_workflow(_leg_id(run_id, leg))


def erase(database: Database, legs: dict[str, int]) -> None:
    """`legs` gives each run's last. This works in a process that has not launched DBOS."""
    if database.is_postgres:
        exists = sqlalchemy.inspect(database.engine).has_schema("dbos")
    else:
        exists = file_beside(database, "dbos").exists()
    if not exists:
        return
    client = DBOSClient(system_database_url=_url(database), serializer=DBOSPortableJSONSerializer())
    try:
        for run_id, last in legs.items():
            client.delete_workflows([_leg_id(run_id, leg) for leg in range(1, last + 1)])
    finally:
        client.destroy()


@DBOS.workflow(name="leg")
def _leg(run_id: str, leg: int) -> None:
    """It has no DBOS steps: LangGraph's checkpoints are what a recovered leg goes on from."""
    assert _work
    work, loop = _work
    # An empty context keeps DBOS's own out of the nodes.
    with suppress(CancelledError):
        Context().run(asyncio.run_coroutine_threadsafe, work(run_id, leg), loop).result()


def _leg_id(run_id: str, leg: int) -> str:
    return f"{run_id}:{leg}"


def _url(database: Database) -> str:
    if database.is_postgres:
        return connection_string(database.url)
    return f"sqlite:///{file_beside(database, 'dbos')}"


def _launch(database: Database, worker: str) -> None:
    config: DBOSConfig = {
        "name": "plait",
        "system_database_url": _url(database),
        "application_version": VERSION,
        "executor_id": worker,
        "serializer": DBOSPortableJSONSerializer(),
        "log_level": logging.getLevelName(logging.ERROR),
        "sys_db_pool_size": 4,
        "use_listen_notify": False,
        "scheduler_polling_interval_sec": 3600,
    }
    if not database.is_postgres:
        config["system_database_engine"] = _sqlite_engine(database)
    DBOS(config=config)
    DBOS.launch()


def _sqlite_engine(database: Database) -> sqlalchemy.Engine:
    engine = sqlalchemy.create_engine(
        sqlalchemy.URL.create("sqlite", database=str(file_beside(database, "dbos"))),
        connect_args={"timeout": 30, "isolation_level": "IMMEDIATE"},
    )

    @sqlalchemy.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # A record lost to a power cut is made good from the run's row, which is flushed.
        for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
