"""Named locks between replicas, all held on one PostgreSQL session of this process.

PostgreSQL frees them when the session ends: at once if the process dies, and after a few seconds'
silence if it hangs or is cut off. So a holder can lose a lock, and must still guard its commit.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from hashlib import blake2b
from typing import Any

import psycopg
from sqlalchemy import text
from sqlmodel import Session

from plait.store import postgres
from plait.store.database import Database
from plait.store.signals import Watch

RETRY_SECONDS = 0.03
# One statement for all that is outstanding, so a busy event loop does not queue on round trips.
EXCHANGE = """
    SELECT key FROM unnest(%s::bigint[], %s::boolean[]) AS request (key, taking)
    WHERE CASE WHEN taking THEN pg_try_advisory_lock(key) ELSE NOT pg_advisory_unlock(key) END
"""
HELD = """
    SELECT classid::bigint << 32 | objid::bigint FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 1 AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


class Locks:
    """Keeps processes apart, not tasks: ask for a name only once at a time in each."""

    def __init__(self, database: Database, lost: Callable[[str], None]) -> None:
        self._database, self._lost = database, lost
        self._wanted: dict[int, tuple[str, asyncio.Event]] = {}
        self._held: set[int] = set()
        self._requests = Watch()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if not self._database.is_postgres:
            yield  # One process serves a SQLite folder.
            return
        async with postgres.reconnecting(self._database.url, self._keep, "locks"):
            yield

    @asynccontextmanager
    async def hold(self, name: str) -> AsyncIterator[None]:
        """Waits for as long as another replica has it, or the database is away."""
        if not self._database.is_postgres:
            yield
            return
        key, granted = _key(name), asyncio.Event()
        self._wanted[key] = (name, granted)
        self._requests.wake()
        try:
            await granted.wait()
            yield
        finally:
            del self._wanted[key]
            self._requests.wake()

    async def _keep(self, connection: psycopg.AsyncConnection[Any]) -> None:
        try:
            await connection.execute(postgres.END_WHEN_SILENT)
            while True:
                await self._exchange(connection)
                waiting = self._wanted.keys() - self._held
                await self._requests.changed(RETRY_SECONDS if waiting else postgres.PULSE_SECONDS)
        finally:
            self._held = set()
            for name, granted in list(self._wanted.values()):
                if granted.is_set():
                    self._lost(name)

    async def _exchange(self, connection: psycopg.AsyncConnection[Any]) -> None:
        keys = list(self._wanted.keys() ^ self._held)
        self._held &= self._wanted.keys()
        cursor = await connection.execute(EXCHANGE, [keys, [key in self._wanted for key in keys]])
        self._held |= {key for (key,) in await cursor.fetchall()}
        for key in self._held & self._wanted.keys():
            self._wanted[key][1].set()


def unlocked(session: Session, names: Iterable[str]) -> list[str]:
    """Those that no replica holds."""
    names = list(names)
    if not names or session.get_bind().dialect.name != "postgresql":
        return names
    held: set[int] = set(session.connection().execute(text(HELD)).scalars())
    return [name for name in names if _key(name) not in held]


def _key(name: str) -> int:
    return int.from_bytes(blake2b(name.encode(), digest_size=8).digest()) >> 1
