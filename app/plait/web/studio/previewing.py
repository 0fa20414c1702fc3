"""Runs the tests on the draft and replays past conversations, reporting progress as it goes."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from plait.conversation.dialogue.trace import TurnTrace
from plait.conversation.engine.assembly import Engine
from plait.errors import PlaitError
from plait.playbook.layout import kind_of
from plait.playbook.model import Sources
from plait.store.columns import Json, new_id, now
from plait.store.history import Past, read_past, recent_conversation_ids
from plait.store.previews import PreviewTurn, begin_preview, update_preview
from plait.testing.replay import Player, RecordedTurn, Recording
from plait.testing.replay_impact import ArticleSearch, impact_on
from plait.testing.sandbox import Draft, sandbox
from plait.testing.suite import Verdict, run_tests
from plait.web.studio.gate import Gate
from plait.web.studio.workbench import Workbench
from plait.web.studio.workspace import Workspace

logger = logging.getLogger(__name__)

TURNS = 1000
REPORT_SECONDS = 0.5
_READ_AT_ONCE = 25
_PLAYED_AT_ONCE = 2
"""One conversation's encoding, off the event loop, overlaps the other's turn on it."""


async def start_preview(bench: Workbench, workspace: Workspace, gate: Gate) -> None:
    if preview := await bench.database.write(begin_preview, gate.subject):
        bench.spawn(_Job(bench, workspace, gate, preview.id).run())


@dataclass
class _Job:
    bench: Workbench
    workspace: Workspace
    gate: Gate
    id: str
    stage: str = "preparing"
    done: int = 0
    total: int = 0
    verdicts: list[Json] = field(default_factory=list)
    totals: Counter[str] = field(default_factory=Counter)
    unstored: list[PreviewTurn] = field(default_factory=list)

    async def run(self) -> None:
        work = asyncio.create_task(self._work())
        try:
            while not work.done():
                await asyncio.wait([work], timeout=REPORT_SECONDS)
                if not await self._report():
                    return
            work.result()
        except Exception as error:
            self.stage = "failed"
            await self._report(problem=_explained(error))
        finally:
            work.cancel()
            await asyncio.wait([work])

    async def _report(self, problem: str | None = None) -> bool:
        turns, self.unstored = self.unstored, []
        progress = {"stage": self.stage, "done": self.done, "total": self.total}
        found = {"verdicts": list(self.verdicts), "totals": dict(self.totals), "problem": problem}
        return await self.bench.database.write(update_preview, self.id, turns, **progress, **found)

    async def _work(self) -> None:
        draft = await self.bench.engine(self.workspace)
        self.stage, self.total = "tests", len(self.gate.tests)
        async for verdict in self.gate.verdicts(self.bench, draft):
            self.verdicts.append(verdict)
            self.done += 1
        if self.workspace.changes:
            self.stage, self.done, self.total = "conversations", 0, 0
            await self._compare(await self.bench.engines.get(self.workspace.live_id), draft)
        self.stage = "done"

    async def _compare(self, live: Engine, draft: Engine) -> None:
        bench, live_id = self.bench, self.workspace.live_id
        real = await self._recent_recordings()
        scripted_turns = sum(len(test.script.turns) for test in self.gate.tests)
        self.total = scripted_turns + sum(len(it.turns) for it in real)
        releases = {live_id, *(turn.release_id for it in real for turn in it.turns)}
        articles = {id: _articles(await bench.releases.sources(id)) for id in releases if id}
        # A search that calls outside systems must fail: their doubles know nothing true.
        async with (
            sandbox(bench.settings, replace(bench.catalog, systems=())) as scratch,
            scratch.world(Draft(draft)) as world,
        ):

            def player(engine: Engine, sources: Sources) -> Player:
                search, own = ArticleSearch(world.runs), _articles(sources)
                same = {id for id, theirs in articles.items() if theirs == own}
                return Player(engine, bench.catalog.hooks, search, lambda id: id in same)

            before = player(live, self.workspace.live.sources)
            after = player(draft, self.workspace.draft.sources)
            await self._replay(real, before, after, lambda id: {"conversation_id": id})
            async for verdict in run_tests(self.gate.tests, live, bench.settings, bench.catalog):
                await self._replay([_of_test(verdict, live_id)], before, after, _named_test)

    async def _replay(
        self,
        recordings: list[Recording],
        live: Player,
        draft: Player,
        source: Callable[[str], Json],
    ) -> None:
        waiting = iter(recordings)

        async def play() -> None:
            for recording in waiting:
                impact = await impact_on(recording, live, self.workspace.live_id, draft)
                self.done += len(recording.turns)
                self.totals.update(compared=impact.compared, skipped=impact.skipped)
                self.totals.update(source(recording.id).keys())
                self.unstored += [
                    PreviewTurn(preview_id=self.id, change=it.model_dump(), **source(recording.id))
                    for it in impact.changes
                ]

        async with asyncio.TaskGroup() as group:
            for _ in range(_PLAYED_AT_ONCE):
                group.create_task(play())

    async def _recent_recordings(self) -> list[Recording]:
        database, room = self.bench.database, TURNS
        ids = await database.read(recent_conversation_ids, TURNS)
        recordings: list[Recording] = []
        for start in range(0, len(ids), _READ_AT_ONCE):
            for past in await database.read(read_past, ids[start : start + _READ_AT_ONCE]):
                recordings.append(_of_conversation(past, room))
                if (room := room - len(past.traces)) <= 0:
                    return recordings
        return recordings


def _named_test(name: str) -> Json:
    return {"test": name}


def _of_conversation(past: Past, limit: int) -> Recording:
    conversation, turns = past.conversation, []
    known = past.visitor_until < 0 and not conversation.identity.get("visitor", True)
    for stored in past.traces[:limit]:
        trace = TurnTrace.model_validate(stored.body)
        known = known or any(it.offset >= past.visitor_until >= 0 for it in trace.messages)
        customer_id = conversation.customer_id if known else None
        turns.append(RecordedTurn(trace, stored.release_id, customer_id, stored.created_at))
    return Recording(conversation.id, turns, conversation.identity.get("claims", {}))


def _of_test(verdict: Verdict, release_id: int) -> Recording:
    script, turns = verdict.test.script, []
    customer_id = script.customer
    for exchange in verdict.exchanges:
        if any(message.pin == "right" for message in exchange.trace.messages):
            customer_id = customer_id or "identified"
        turns.append(RecordedTurn(exchange.trace, release_id, customer_id, now()))
    return Recording(verdict.test.name, turns, script.claims)


def _articles(sources: Sources) -> Sources:
    return {path: text for path, text in sources.items() if kind_of(path) == "article"}


def _explained(error: Exception) -> str:
    if isinstance(error, PlaitError):
        return str(error)
    reference = new_id()[:8]
    logger.error("A preview failed, reference %s", reference, exc_info=error)
    return f"Something went wrong on our side. Reference: {reference}."
