"""Caches the compiled releases that are in use, and drops idle ones."""

import asyncio
import gc
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Protocol

from plait.conversation.engine.assembly import Engine
from plait.conversation.turn import Assistant
from plait.dialogue.topics import Topics
from plait.errors import PlaitError
from plait.knowledge.index import ArticleIndex
from plait.knowledge.library import Library
from plait.models.inference import infer_bulk
from plait.playbook.model import Playbook
from plait.playbook.releases import Releases
from plait.runs.catalog import Catalog
from plait.settings import Settings
from plait.store.database import Database
from plait.store.releases import RELEASES
from plait.store.signals import Watch
from plait.understanding.local import LocalInterpreter

logger = logging.getLogger(__name__)

IDLE_SECONDS = 120


@dataclass(frozen=True)
class Compiler:
    settings: Settings
    catalog: Catalog
    library: Library

    async def compile(self, playbook: Playbook) -> Engine:
        articles = await self.library.index(playbook.articles, playbook.questions)
        return await infer_bulk(self._build, playbook, articles)

    def _build(self, playbook: Playbook, articles: ArticleIndex) -> Engine:
        interpreter = LocalInterpreter(playbook, articles.encoder, articles)
        return Engine(Assistant(Topics(playbook, self.catalog.workflows), interpreter, articles))


@dataclass
class _Loaded:
    engine: asyncio.Task[Engine]
    used_at: float = field(default_factory=time.monotonic)


class EngineSource(Protocol):
    """Where conversations get their release: the published ones, or one draft."""

    @property
    def playbook(self) -> Playbook:
        """The live one."""

    def assigned(self, customer_id: str) -> int: ...

    async def get(self, release_id: int) -> Engine:
        """Raises ProjectFaults if the workflows have changed under the release."""


class CompiledReleases:
    def __init__(self, database: Database, releases: Releases, compiler: Compiler) -> None:
        self.compiler = compiler
        self.playbook = Playbook()
        self._database, self._releases = database, releases
        self._loaded: dict[int, _Loaded] = {}

    def __contains__(self, release_id: int) -> bool:
        return release_id in self._loaded

    @asynccontextmanager
    async def running(self) -> AsyncIterator["CompiledReleases"]:
        with self._database.signals.watch(RELEASES) as watch:
            await self.warm()
            following = asyncio.create_task(self._follow(watch))
            try:
                yield self
            finally:
                following.cancel()

    def assigned(self, customer_id: str) -> int:
        return self._releases.assigned(customer_id)

    async def get(self, release_id: int) -> Engine:
        if release_id not in self._loaded:
            self._loaded[release_id] = _Loaded(asyncio.create_task(self._load(release_id)))
        loaded = self._loaded[release_id]
        loaded.used_at = time.monotonic()
        return await asyncio.shield(loaded.engine)

    async def warm(self) -> None:
        """Compiles what new conversations get, so that no customer waits for it."""
        await self._releases.refresh()
        self.playbook = (await self.get(self._releases.live_id())).topics.playbook
        if experiment := self._releases.experiment:
            await self.get(experiment.candidate_id)

    def let_go(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """A conversation that returns to an old release compiles it again."""
        experiment = self._releases.experiment
        assigned = {self._releases.live_id(), experiment and experiment.candidate_id}
        for release_id, loaded in list(self._loaded.items()):
            if release_id not in assigned and time.monotonic() - loaded.used_at >= idle_seconds:
                del self._loaded[release_id]
                gc.collect()  # An engine is large, and its cycles would wait long for a collection.

    async def _load(self, release_id: int) -> Engine:
        try:
            return await self.compiler.compile(await self._releases.playbook(release_id))
        except BaseException:
            self._loaded.pop(release_id, None)
            raise

    async def _follow(self, watch: Watch) -> None:
        while True:
            if await watch.changed(IDLE_SECONDS):
                try:
                    await self.warm()
                except PlaitError as error:
                    logger.warning("The live release could not be loaded: %s", error)
            self.let_go()
