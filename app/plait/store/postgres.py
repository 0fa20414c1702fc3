"""What only PostgreSQL needs: a pool that outlives restarts, and signals between replicas."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import psycopg
from sqlalchemy import URL, Engine, create_engine, func
from sqlmodel import Session, select

from plait.store.columns import new_id
from plait.store.signals import Signal, Signals

logger = logging.getLogger(__name__)

PROCESS = new_id()
CHANNEL = "plait"
RECONNECT_SECONDS = 0.5


def connect(url: URL) -> Engine:
    return create_engine(
        url,
        pool_size=8,
        pool_pre_ping=True,
        hide_parameters=True,
        connect_args={"connect_timeout": 5},
    )


def connection_string(url: URL) -> str:
    """The URL as psycopg itself takes it."""
    return url.set(drivername="postgresql").render_as_string(hide_password=False)


def notify(session: Session, signals: set[Signal], sender: str) -> None:
    for channel, key in signals:
        session.exec(select(func.pg_notify(CHANNEL, json.dumps([sender, channel, key]))))


@asynccontextmanager
async def listening(url: URL, signals: Signals, ignore: str) -> AsyncIterator[None]:
    task = asyncio.create_task(_relay(url, signals, ignore))
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


async def _relay(url: URL, signals: Signals, ignore: str) -> None:
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(
                connection_string(url), autocommit=True, connect_timeout=5
            ) as connection:
                await connection.execute(f"LISTEN {CHANNEL}")
                # PostgreSQL does not keep what was sent while nobody listened.
                signals.wake_everyone()
                async for notice in connection.notifies():
                    sender, channel, key = json.loads(notice.payload)
                    if sender != ignore:
                        signals.deliver(channel, key)
        except psycopg.OperationalError:
            logger.warning("Lost the database's notifications; reconnecting")
            await asyncio.sleep(RECONNECT_SECONDS)
