"""One attempt at one node of a writing workflow: what the SDK's calls do."""

import json
from collections import Counter
from collections.abc import Mapping
from datetime import timedelta
from hashlib import sha256
from typing import Any

import httpx
from langchain_core.runnables import RunnableConfig
from langgraph.config import get_config
from pydantic_core import to_jsonable_python
from sqlmodel import Session

from plait.runs import writes
from plait.runs.claim import Claim
from plait.runs.failures import Forbidden
from plait.runs.outside import Outside, address, is_read
from plait.runs.pauses import pass_or_stop, question
from plait.store.columns import Json
from plait.store.conversations import Event, Kind, Source, append_events, find_conversation
from plait.store.runs import Run


class Attempt:
    def __init__(
        self, claim: Claim, outside: Outside, node: str, config: RunnableConfig, needs_consent: bool
    ) -> None:
        self._claim = claim
        self._outside = outside
        self._node = node
        self._needs_consent = needs_consent
        metadata = config["metadata"]
        self._site = f"{node}@{metadata['langgraph_step']}{list(metadata['langgraph_path'][1:])}"
        self._counts: Counter[str] = Counter()
        self._reads: Json = {}
        self._unanswered: dict[tuple[str, bytes], str] = {}

    def ask(self, who: str, text: str, values: Mapping[str, object]) -> None:
        pass_or_stop(self._claim.grants, question(who, self._next("pause"), text, values))

    def sleep(self, duration: timedelta) -> None:
        timer = question("timer", self._next("pause"), "", {})
        pass_or_stop(self._claim.grants, {**timer, "seconds": duration.total_seconds()})

    async def progress(self, words: str) -> None:
        def show(session: Session, run: Run) -> None:
            run.progress = words
            data = {"status": "processing", "data": {"stage": words, "run_id": run.id}}
            event = Event(kind=Kind.STATUS, source=Source.AGENT, data=data)
            append_events(session, find_conversation(session, run.conversation_id), event)

        if words != self._claim.run.progress:
            await self._claim.change(show, moves=True)

    async def record(self, kind: str, data: Mapping[str, Any]) -> None:
        await self._claim.record(kind, node=self._node, **to_jsonable_python(data))

    async def compensate(self, method: str, url: str, json: Any) -> None:
        key = self._key("compensation")
        request = {"method": method, "url": url, "json": to_jsonable_python(json)}

        def remember(session: Session, run: Run) -> None:
            if all(earlier["key"] != key for earlier in run.compensations):
                run.compensations = [
                    *run.compensations,
                    {"key": key, "site": self._site, **request},
                ]

        await self._claim.change(remember)

    async def idempotency_key(self, name: str) -> str:
        key = self._key(f"own {name}")
        await self._intend(key, name)
        return key

    async def send(self, request: httpx.Request) -> httpx.Response:
        """A key depends on where the call is made, not on its body, which may hold a clock."""
        call = f"{request.method} {address(request)}"
        identical = (f"{request.method} {request.url}", request.content)
        key = self._unanswered.pop(identical, None) or self._key(call)
        if stored := self._claim.run.responses.get(key):
            return writes.thaw(stored, request)
        try:
            if not is_read(request):
                return await self._write(key, call, request)
            response = await self._outside.send(request)
            self._reads[key] = response
            return response
        except BaseException:
            # A node that catches this and tries again is repeating the call, not making another.
            self._unanswered[identical] = key
            raise

    async def _write(self, key: str, call: str, request: httpx.Request) -> httpx.Response:
        request.headers.setdefault("Idempotency-Key", key)
        await self._intend(key, call)
        try:
            response = await self._outside.send(request)
        except (httpx.ConnectError, httpx.ConnectTimeout, Forbidden):
            await self._claim.change(lambda session, run: writes.settle(session, run, key, None))
            raise
        await self._claim.change(lambda session, run: writes.settle(session, run, key, response))
        return response

    async def _intend(self, key: str, call: str) -> None:
        passed = [g for g in self._claim.grants if g["passed"] and g["who"] != "timer"]
        if self._needs_consent and not passed:
            raise Forbidden(
                f"`{self._node}` tried to write ({call}) before `confirm` or `approve`. If it only "
                'reads, pass extensions={"read_only": True}.'
            )
        for grant in passed:
            grant["spent"] = True
        write = {"node": self._node, "site": self._site, "call": call}
        reads = {name: writes.freeze(response) for name, response in self._reads.items()}
        await self._claim.change(
            lambda session, run: writes.intend(session, run, key, write, reads)
        )

    def _next(self, what: str) -> str:
        """Names a call by its place in the run, which is the same at every attempt."""
        subgraph = get_config()["metadata"]["langgraph_checkpoint_ns"].partition("|")[2]
        place = f"{self._site}|{subgraph}|{what}"
        self._counts[place] += 1
        return f"{place}#{self._counts[place]}"

    def _key(self, what: str) -> str:
        run = self._claim.run
        return sha256(json.dumps([run.id, run.thread, self._next(what)]).encode()).hexdigest()[:32]
