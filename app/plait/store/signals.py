"""Wakes whoever waits for a stored change. A signal carries no data: the database does."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from sqlmodel import Session

Signal = tuple[str, str]
Listener = Callable[[str], None]

EVERYTHING = ""
"""The key that listeners get when signals may have been missed."""


def announce(session: Session, channel: str, key: str = EVERYTHING) -> None:
    """Signal every replica if, and when, this transaction commits."""
    session.info.setdefault("signals", set()).add((channel, key))


def announce_here(session: Session, channel: str, key: str) -> None:
    """The same for this process alone, where replicas would only race each other."""
    session.info.setdefault("signals_here", set()).add((channel, key))


def announced(session: Session) -> tuple[set[Signal], set[Signal]]:
    """Those for every replica, and those for this one."""
    return session.info.get("signals", set()), session.info.get("signals_here", set())


class Watch:
    def __init__(self) -> None:
        self._changed = asyncio.Event()

    def wake(self, key: str = EVERYTHING) -> None:
        self._changed.set()

    async def changed(self, timeout: float | None = None) -> bool:
        """Whether a signal has come since the last call, waiting up to `timeout` for one."""
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                await self._changed.wait()
        changed = self._changed.is_set()
        self._changed.clear()
        return changed


class Signals:
    """Used on the event loop only."""

    def __init__(self) -> None:
        self._listeners: dict[Signal, list[Listener]] = defaultdict(list)

    @contextmanager
    def listen(self, channel: str, listener: Listener, key: str = EVERYTHING) -> Iterator[None]:
        self._listeners[channel, key].append(listener)
        try:
            yield
        finally:
            self._listeners[channel, key].remove(listener)
            if not self._listeners[channel, key]:
                del self._listeners[channel, key]

    @contextmanager
    def watch(self, channel: str, key: str = EVERYTHING) -> Iterator[Watch]:
        """Start watching before reading, so that no change falls between the two."""
        watch = Watch()
        with self.listen(channel, watch.wake, key):
            yield watch

    def deliver(self, channel: str, key: str) -> None:
        for signal in {(channel, key), (channel, EVERYTHING)}:
            for listener in tuple(self._listeners.get(signal, ())):
                listener(key)

    def wake_everyone(self) -> None:
        for listeners in tuple(self._listeners.values()):
            for listener in tuple(listeners):
                listener(EVERYTHING)
