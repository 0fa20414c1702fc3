"""What only PostgreSQL needs: connections that outlive restarts, and signals between replicas."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import psycopg
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry
from sqlmodel import Session

from plait.postgres_url import write_url
from plait.store.columns import new_id
from plait.store.signals import Signal, Signals

logger = logging.getLogger(__name__)

Use = Callable[[psycopg.AsyncConnection[Any]], Awaitable[None]]

PROCESS = new_id()
CHANNEL = "plait"
RECONNECT_SECONDS = 0.5
PULSE_SECONDS = 1.0
SILENCE_SECONDS = 8
"""A replica that says nothing for this long loses its locks and its open transactions."""
END_WHEN_SILENT = f"SET idle_session_timeout = '{SILENCE_SECONDS}s'"
TRUSTED_SECONDS = 0.25
"""A connection that worked this recently is not tested before use, which saves a round trip."""
NETWORK: dict[str, Any] = {
    "connect_timeout": 5,
    "keepalives_idle": 4,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
"""Gives up on a server that has vanished after ten seconds, not after the kernel's many minutes."""


def connect(url: URL) -> Engine:
    network = {name: value for name, value in NETWORK.items() if name not in url.query}
    engine = create_engine(url, pool_size=8, hide_parameters=True, connect_args=network)
    event.listen(engine, "connect", _configure)
    event.listen(engine, "checkin", _note_use)
    event.listen(engine, "checkout", _test_if_idle)
    return engine


def _configure(connection: psycopg.Connection[Any], entry: ConnectionPoolEntry) -> None:
    connection.execute(f"SET idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s'")
    connection.commit()
    _note_use(connection, entry)


def _note_use(_: object, entry: ConnectionPoolEntry) -> None:
    entry.info["used_at"] = time.monotonic()


def _test_if_idle(
    connection: psycopg.Connection[Any], entry: ConnectionPoolEntry, _: object
) -> None:
    if time.monotonic() - entry.info["used_at"] > TRUSTED_SECONDS:
        try:
            answered = connection.pgconn.exec_(b"").status == psycopg.pq.ExecStatus.EMPTY_QUERY
        except psycopg.Error:
            answered = False
        if not answered:
            raise DisconnectionError


def allow_pauses(session: Session) -> None:
    """For a transaction that does slow work between its statements."""
    if session.get_bind().dialect.name == "postgresql":
        session.connection().exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")


def connection_string(url: URL) -> str:
    """Return the URL as libpq takes it. It has `NETWORK`, so every library's connections do."""
    named = url.translate_connect_args(username="user", database="dbname")
    return write_url(
        NETWORK | {name: value for name, value in named.items() if value} | {**url.query}
    )


def notify(session: Session, signals: set[Signal], sender: str) -> None:
    if notices := [json.dumps([sender, channel, key]) for channel, key in signals]:
        session.connection().exec_driver_sql(
            f"SELECT pg_notify('{CHANNEL}', notice) FROM unnest(%s::text[]) AS notice", (notices,)
        )


@asynccontextmanager
async def listening(url: URL, signals: Signals, ignore: str) -> AsyncIterator[None]:
    async with reconnecting(url, partial(_relay, signals, ignore), "notifications"):
        yield


async def _relay(signals: Signals, ignore: str, connection: psycopg.AsyncConnection[Any]) -> None:
    await connection.execute(f"LISTEN {CHANNEL}")
    # PostgreSQL does not keep what was sent while nobody listened.
    signals.wake_everyone()
    async for notice in connection.notifies():
        sender, channel, key = json.loads(notice.payload)
        if sender != ignore:
            signals.deliver(channel, key)


@asynccontextmanager
async def reconnecting(url: URL, use: Use, purpose: str) -> AsyncIterator[None]:
    """Keeps `use` running on a session of its own, and on a new one whenever that is lost."""
    task = asyncio.create_task(_keep_connected(url, use, purpose))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _keep_connected(url: URL, use: Use, purpose: str) -> None:
    away = False
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(
                connection_string(url),
                autocommit=True,
                application_name=f"plait {purpose}",
            ) as connection:
                if away:
                    logger.info("The database's %s are back", purpose)
                away = False
                await use(connection)
        except psycopg.Error as error:
            if not away:
                logger.warning("Lost the database's %s (%s); reconnecting", purpose, error)
            away = True
        await asyncio.sleep(RECONNECT_SECONDS)
