"""Which workers are alive.

On PostgreSQL a worker holds an advisory lock. It is freed when the process dies, or when it has
not asked who is alive for some seconds, because it hangs or is cut off.
"""

import secrets
from typing import Any

import psycopg

from plait.store.database import Database
from plait.store.postgres import END_WHEN_SILENT, NETWORK, connection_string

LOCK_CLASS = 0x72756E73
HOLDERS = f"""
    SELECT objid::text FROM pg_locks
    WHERE locktype = 'advisory' AND classid = {LOCK_CLASS} AND objsubid = 2 AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


class Presence:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._connection: psycopg.AsyncConnection[Any] | None = None
        # One process serves a SQLite folder, so after a restart it is the same worker.
        self.name = str(secrets.randbits(31)) if database.is_postgres else "local"

    async def alive(self) -> set[str]:
        """Also takes this worker's lock again, if the database has restarted."""
        if not self._database.is_postgres:
            return {self.name}
        try:
            self._connection = self._connection or await self._connect()
            return {name for (name,) in await (await self._connection.execute(HOLDERS)).fetchall()}
        except psycopg.OperationalError:
            await self.leave()
            raise

    async def leave(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()

    async def _connect(self) -> psycopg.AsyncConnection[Any]:
        connection = await psycopg.AsyncConnection.connect(
            connection_string(self._database.url), autocommit=True, **NETWORK
        )
        lock = f"SELECT pg_advisory_lock({LOCK_CLASS}, {self.name})"
        await connection.execute(f"{END_WHEN_SILENT}; {lock}")
        return connection
