"""Publishes releases, and knows which one each customer gets."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from sqlmodel import Session

from plait.errors import Conflict, InvalidInput, NotFound
from plait.playbook import sync
from plait.playbook.changes import Change, compare
from plait.playbook.check import compile_playbook
from plait.playbook.model import Playbook, Sources
from plait.playbook.sync import FilePlan
from plait.runs.spec import WorkflowSpec
from plait.store import releases as store
from plait.store.database import Database
from plait.store.releases import RELEASES, Experiment, Release
from plait.store.signals import Watch

FILES = "files"
"""The author of releases that come from the project's folder."""

T = TypeVar("T")

log = logging.getLogger(__name__)


class Releases:
    """Whatever is published is checked first, so a broken text never becomes live."""

    def __init__(self, database: Database, workflows: Mapping[str, WorkflowSpec]) -> None:
        self._database, self._workflows = database, workflows
        self._live: int | None = None
        self._refreshing = asyncio.Lock()
        self.experiment: Experiment | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Releases"]:
        with self._database.signals.watch(RELEASES) as watch:
            await self.refresh()
            following = asyncio.create_task(self._follow(watch))
            try:
                yield self
            finally:
                following.cancel()
                with suppress(asyncio.CancelledError):
                    await following

    def live_id(self) -> int:
        if self._live is None:
            raise NotFound("Nothing has been published yet.")
        return self._live

    def assigned(self, customer_id: str) -> int:
        return self.experiment.side_of(customer_id) if self.experiment else self.live_id()

    async def refresh(self) -> None:
        def read(session: Session) -> tuple[int | None, Experiment | None]:
            return store.live_release_id(session), store.running_experiment(session)

        async with self._refreshing:
            self._live, self.experiment = await self._database.read(read)

    async def sources(self, release_id: int) -> Sources:
        return await self._database.read(store.read_sources, release_id)

    async def playbook(self, release_id: int) -> Playbook:
        """Raises ProjectFaults if the workflows have changed under it."""
        return await self._compile(await self.sources(release_id))

    async def changes(self, release_id: int, since: int | None = None) -> list[Change]:
        """Against `since`, or else against the release that it was based on."""
        since = since or (await self._database.read(store.find_release, release_id)).based_on
        return compare(await self.sources(since) if since else {}, await self.sources(release_id))

    async def publish(
        self,
        sources: Sources,
        author: str,
        note: str,
        based_on: int | None,
        *,
        override_reason: str | None = None,
        live: bool = True,
    ) -> int:
        """Raises Conflict unless `based_on` is live. With `live=False` it is only stored."""
        await self._compile(sources)

        def change(session: Session) -> int:
            _expect_live(session, based_on)
            if based_on and store.read_sources(session, based_on) == sources:
                raise InvalidInput("There is nothing to publish: this is what is live.")
            release = Release(
                author=author, note=note, based_on=based_on, override_reason=override_reason
            )
            store.add_release(session, release, sources)
            if live:
                store.roll_out(session, release.id, "published", author)
            return release.id

        return await self._change(change)

    async def roll_back(self, release_id: int, author: str, based_on: int | None = None) -> None:
        """Makes any stored release live. Raises Conflict if `based_on` is given and is not live."""
        await self.playbook(release_id)

        def change(session: Session) -> None:
            if based_on is not None:
                _expect_live(session, based_on)
            if store.live_release_id(session) != release_id:
                store.roll_out(session, release_id, "rolled_back", author)

        await self._change(change)

    async def plan_files(self, files: Sources, previous: Sources | None = None) -> FilePlan:
        """Changes nothing, so that the plan's `sources` can be tested before `publish_files`."""
        return await self._database.read(sync.plan_files, files, previous)

    async def publish_files(self, plan: FilePlan) -> int:
        """Returns the live release. Raises Conflict if another went live since the plan."""
        if plan.publishes:
            await self._compile(plan.sources)

        def change(session: Session) -> int:
            _expect_live(session, plan.based_on)
            sync.remember(session, plan)
            if plan.based_on and not plan.changed:
                return plan.based_on
            release = Release(author=FILES, note=_note(plan), based_on=plan.based_on)
            store.add_release(session, release, plan.sources)
            store.roll_out(session, release.id, "published", FILES)
            return release.id

        return await self._change(change)

    async def sync_files(self, files: Sources, previous: Sources | None = None) -> FilePlan:
        """Plans and publishes. A replica that loses the race plans again."""
        while True:
            plan = await self.plan_files(files, previous)
            with suppress(Conflict):
                await self.publish_files(plan)
                return plan

    async def start_experiment(
        self, candidate_id: int, author: str, *, name: str = "", share: float = 0.5
    ) -> Experiment:
        """Gives `share` of customers the candidate, until it is stopped or anything goes live."""
        if not 0 < share < 1:
            raise InvalidInput("The share of customers must be above 0% and below 100%.")
        await self.playbook(candidate_id)

        def change(session: Session) -> Experiment:
            control_id = store.live_release_id(session)
            if store.running_experiment(session):
                raise Conflict("An A/B test is already running. Stop it first.")
            if control_id is None or control_id == candidate_id:
                raise InvalidInput("An A/B test compares the live release with another one.")
            experiment = Experiment(
                name=name or f"Release {candidate_id} against {control_id}",
                control_id=control_id,
                candidate_id=candidate_id,
                share=share,
                author=author,
            )
            store.begin_experiment(session, experiment)
            return experiment

        return await self._change(change)

    async def stop_experiment(
        self, experiment_id: int, author: str, *, winner_id: int | None = None
    ) -> None:
        """Naming the candidate as the winner promotes it to be the live release."""

        def change(session: Session) -> None:
            experiment = store.running_experiment(session)
            if experiment is None or experiment.id != experiment_id:
                raise Conflict("This A/B test is no longer running.")
            if winner_id not in (None, experiment.control_id, experiment.candidate_id):
                raise InvalidInput(f"Release {winner_id} is not part of this A/B test.")
            store.end_experiment(session, winner_id)
            if winner_id == experiment.candidate_id:
                store.roll_out(session, experiment.candidate_id, "promoted", author)

        await self._change(change)

    async def _compile(self, sources: Sources) -> Playbook:
        return await asyncio.to_thread(compile_playbook, sources, self._workflows)

    async def _change(self, change: Callable[[Session], T]) -> T:
        def locked(session: Session) -> T:
            store.lock_releases(session)
            return change(session)

        result = await self._database.write(locked)
        await self.refresh()
        return result

    async def _follow(self, watch: Watch) -> None:
        retry_after = None
        while True:
            await watch.changed(retry_after)
            try:
                await self.refresh()
                retry_after = None
            except Exception as error:
                log.warning("Could not read which release is live: %s", error)
                retry_after = 2


def _expect_live(session: Session, release_id: int | None) -> None:
    if (live := store.live_release_id(session)) != release_id:
        raise Conflict(f"Release {live} went live in the meantime. Look at its changes first.")


def _note(plan: FilePlan) -> str:
    if plan.based_on is None:
        return "First release"
    more = f" and {len(plan.changed) - 3} more" if len(plan.changed) > 3 else ""
    return f"Changed {', '.join(plan.changed[:3])}{more}"
