"""Runs one turn at a time for each conversation that the database says is due.

The replica that stored the cause takes the turn, once it has the conversation's lock. The others
step in only when a turn has waited a while and nobody holds that lock.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from datetime import timedelta

from sqlmodel import Session

from plait.errors import NotFound, Unavailable
from plait.store.columns import now
from plait.store.conversations import TURNS, due_conversations
from plait.store.database import Database
from plait.store.locks import Locks, unlocked
from plait.store.signals import EVERYTHING, Watch

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 1.0
HEAD_START = timedelta(seconds=1)
DRAIN_SECONDS = 20.0
TURNS_AT_ONCE = 200


class TurnQueue:
    """Signals make it prompt; the sweep finds what a crash or another process left behind."""

    def __init__(self, database: Database, take_turn: Callable[[str], Awaitable[None]]) -> None:
        self._database = database
        self._take_turn = take_turn
        self._locks = Locks(database, lost=self._abandon)
        self._workers: dict[str, asyncio.Task[None]] = {}
        self._signalled: set[str] = set()
        self._places = asyncio.Semaphore(TURNS_AT_ONCE)
        self._missed_signals = Watch()

    @property
    def backlog(self) -> int:
        """Writes count too: behind a slow database, messages wait before they are due."""
        return max(len(self._workers), self._database.waiting_writes)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self._locks.running():
            sweeper = asyncio.create_task(self._sweep())
            try:
                with self._database.signals.listen(TURNS, self._wake):
                    yield
            finally:
                sweeper.cancel()
                await self._drain()

    def _wake(self, conversation_id: str) -> None:
        if conversation_id == EVERYTHING:
            self._missed_signals.wake()
            return
        self._signalled.add(conversation_id)
        if conversation_id not in self._workers:
            work = asyncio.create_task(self._work(conversation_id), context=Context())
            self._workers[conversation_id] = work

    def _abandon(self, conversation_id: str) -> None:
        """Another replica may have the conversation by now. If not, the sweep brings it back."""
        logger.warning("Gave up a turn in conversation %s: its lock was lost", conversation_id)
        self._workers[conversation_id].cancel()

    async def _work(self, conversation_id: str) -> None:
        try:
            async with self._places, self._locks.hold(conversation_id):
                while conversation_id in self._signalled:
                    self._signalled.discard(conversation_id)
                    await self._take_turn(conversation_id)
        except NotFound as error:  # It may be erased at any moment.
            logger.warning("A turn in conversation %s was dropped: %s", conversation_id, error)
        except Unavailable:
            logger.warning("A turn in conversation %s waits for the database", conversation_id)
        except Exception:
            logger.exception("A turn in conversation %s will be tried again", conversation_id)
        finally:
            self._signalled.discard(conversation_id)
            del self._workers[conversation_id]

    async def _sweep(self) -> None:
        while True:
            with suppress(Unavailable):
                for conversation_id in await self._database.read(_neglected):
                    if conversation_id not in self._workers:
                        self._wake(conversation_id)
            await self._missed_signals.changed(SWEEP_SECONDS)

    async def _drain(self) -> None:
        """A turn that is cut off stays due, for another replica or the next start."""
        if workers := list(self._workers.values()):
            _, unfinished = await asyncio.wait(workers, timeout=DRAIN_SECONDS)
            for worker in unfinished:
                worker.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)


def _neglected(session: Session) -> list[str]:
    return unlocked(session, due_conversations(session, since=now() - HEAD_START))
