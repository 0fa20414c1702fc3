"""Runs one turn at a time for each conversation that the database says is due."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from plait.errors import Unavailable
from plait.store.conversations import TURNS, due_conversations
from plait.store.database import Database
from plait.store.signals import EVERYTHING, Watch

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2.0
DRAIN_SECONDS = 20.0
TURNS_AT_ONCE = 200


class TurnQueue:
    """Signals make it prompt; the sweep finds what a crash or another process left behind."""

    def __init__(self, database: Database, take_turn: Callable[[str], Awaitable[None]]) -> None:
        self._database = database
        self._take_turn = take_turn
        self._workers: dict[str, asyncio.Task[None]] = {}
        self._signalled: set[str] = set()
        self._places = asyncio.Semaphore(TURNS_AT_ONCE)
        self._missed_signals = Watch()

    def __len__(self) -> int:
        return len(self._workers)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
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
            self._workers[conversation_id] = asyncio.create_task(self._work(conversation_id))

    async def _work(self, conversation_id: str) -> None:
        try:
            while conversation_id in self._signalled:
                async with self._places:
                    self._signalled.discard(conversation_id)
                    await self._take_turn(conversation_id)
        except Unavailable:
            logger.warning("A turn in conversation %s waits for the database", conversation_id)
        except Exception:
            logger.exception("A turn in conversation %s will be tried again", conversation_id)
        finally:
            del self._workers[conversation_id]

    async def _sweep(self) -> None:
        while True:
            with suppress(Unavailable):
                for conversation_id in await self._database.read(due_conversations):
                    if conversation_id not in self._workers:
                        self._wake(conversation_id)
            await self._missed_signals.changed(SWEEP_SECONDS)

    async def _drain(self) -> None:
        """A turn that is cut off stays due, and is taken again after the restart."""
        if workers := list(self._workers.values()):
            _, unfinished = await asyncio.wait(workers, timeout=DRAIN_SECONDS)
            for worker in unfinished:
                worker.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)
