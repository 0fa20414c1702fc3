"""LangGraph's own checkpointers, beside Plait's database or in it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver

from plait.store.database import Database
from plait.store.postgres import connection_string

Saver = BaseCheckpointSaver[Any]

SETUP_LOCK = 0x706C616975


def file_beside(database: Database, name: str) -> Path:
    """SQLite has one writer a file, so each library gets a file of its own."""
    return Path(database.url.database or "").with_suffix(f".{name}.sqlite")


@asynccontextmanager
async def open_saver(database: Database) -> AsyncIterator[Saver]:
    async with (_postgres if database.is_postgres else _sqlite)(database) as saver:
        yield saver


@asynccontextmanager
async def _sqlite(database: Database) -> AsyncIterator[Saver]:
    from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

    file = file_beside(database, "checkpoints")
    async with AsyncSqliteSaver.from_conn_string(str(file)) as saver:
        await saver.setup()
        yield saver


@asynccontextmanager
async def _postgres(database: Database) -> AsyncIterator[Saver]:
    from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
    from psycopg.rows import dict_row
    from psycopg_pool import AsyncConnectionPool

    async def try_again(pool: AsyncConnectionPool[Any]) -> None:
        """Left alone it backs off, and then gives up on those who already wait for it."""
        await pool.check()

    pool: AsyncConnectionPool[Any] = AsyncConnectionPool(
        connection_string(database.url),
        kwargs={"autocommit": True, "row_factory": dict_row, "connect_timeout": 5},
        check=AsyncConnectionPool.check_connection,
        min_size=1,  # The saver uses one connection at a time. The pool is for reconnecting.
        timeout=5,
        reconnect_timeout=1,
        reconnect_failed=try_again,
        open=False,
    )
    async with pool:
        async with pool.connection() as connection:
            # Waiting inside PostgreSQL would deadlock with setup's CREATE INDEX CONCURRENTLY.
            attempt = f"SELECT 1 WHERE pg_try_advisory_lock({SETUP_LOCK})"
            while not await (await connection.execute(attempt)).fetchone():
                await asyncio.sleep(0.1)
            await AsyncPostgresSaver(connection).setup()
            await connection.execute(f"SELECT pg_advisory_unlock({SETUP_LOCK})")
        yield AsyncPostgresSaver(pool)
