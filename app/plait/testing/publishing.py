"""Publishes the project's files, through the same checks and tests as the studio's drafts."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from watchfiles import Change, awatch

from plait.conversation.engines import Compiler
from plait.errors import Conflict, PlaitError, ProjectFaults
from plait.playbook.check import compile_playbook
from plait.playbook.model import Sources
from plait.playbook.project import read_project
from plait.playbook.releases import Releases
from plait.testing.scripts import FOLDER, parse_tests, read_test_files
from plait.testing.suite import run_tests

logger = logging.getLogger(__name__)

WATCHED = ("guidelines", "journeys", "knowledge", FOLDER)


class FilePublisher:
    def __init__(self, releases: Releases, compiler: Compiler) -> None:
        self._releases, self._compiler = releases, compiler
        self._project = compiler.settings.project
        self._previous: Sources | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Raises ProjectFaults if the files are broken and no earlier release can serve instead."""
        if await self._has_working_release():
            await self._try_publishing()
        else:
            self._previous = await asyncio.to_thread(read_project, self._project)
            await self._releases.sync_files(self._previous)
        stop = asyncio.Event()
        watching = asyncio.create_task(self._watch(stop))
        try:
            yield
        finally:
            stop.set()
            watching.cancel()
            with suppress(asyncio.CancelledError):
                await watching

    async def _has_working_release(self) -> bool:
        try:
            await self._releases.playbook(self._releases.live_id())
        except PlaitError:
            return False
        return True

    async def _watch(self, stop: asyncio.Event) -> None:
        folders = [self._project / name for name in WATCHED if (self._project / name).is_dir()]
        if folders:
            async for _ in awatch(*folders, stop_event=stop, watch_filter=_is_visible, step=200):
                await self._try_publishing()

    async def _try_publishing(self) -> None:
        try:
            while not await self._publish():
                pass
        except PlaitError as error:
            logger.warning("The files were not published; the live release stays.\n%s", error)
        except Exception:
            logger.exception("The files were not published; the live release stays.")

    async def _publish(self) -> bool:
        """False if another release went live meanwhile, so that the plan must be made again."""
        files = await asyncio.to_thread(read_project, self._project)
        plan = await self._releases.plan_files(files, self._previous)
        if plan.publishes:
            await self._require_passing_tests(plan.sources)
        try:
            release_id = await self._releases.publish_files(plan)
        except Conflict:
            return False
        self._previous = files
        for notice in plan.notices():
            logger.warning("%s", notice)
        if plan.publishes:
            logger.info("Published the changed files as release %s.", release_id)
        return True

    async def _require_passing_tests(self, sources: Sources) -> None:
        settings, catalog = self._compiler.settings, self._compiler.catalog
        playbook = await asyncio.to_thread(compile_playbook, sources, catalog.workflows)
        if tests := parse_tests(read_test_files(self._project)):
            engine = await self._compiler.compile(playbook)
            verdicts = run_tests(tests, engine, settings, catalog)
            if faults := [fault async for verdict in verdicts for fault in verdict.faults]:
                raise ProjectFaults(faults)


def _is_visible(change: Change, path: str) -> bool:
    return not Path(path).name.startswith(".")
