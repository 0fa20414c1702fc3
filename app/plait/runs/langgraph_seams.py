"""Sees each attempt at each task of a writing workflow, however deeply it is nested.

LangGraph has no public hook for this, so only this file knows its insides. Graphs that are not run
under `watching` are left alone. tests/runs/test_shapes.py fails if the assumptions stop holding.
"""

from collections.abc import AsyncIterator, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import wraps
from itertools import count
from typing import Any, Protocol, cast

from langchain_core.runnables import Runnable, RunnableConfig
from langgraph._internal._config import patch_configurable
from langgraph._internal._constants import (
    CONFIG_KEY_RESUMING,
    CONFIG_KEY_SCRATCHPAD,
)
from langgraph.errors import GraphInterrupt
from langgraph.pregel import _loop, _retry, _runner
from langgraph.types import Interrupt, PregelExecutableTask, _interrupt_id

from plait.runs.places import Place, current_place, site_of


class Watcher(Protocol):
    def is_answered(self, site: str, interrupt_id: str) -> bool:
        """Whether the customer has said yes to this call of the graph's own `interrupt`."""

    def note_interrupt(self, site: str, stop: Interrupt) -> None:
        """Called from the innermost task outwards."""


_watcher: ContextVar[Watcher | None] = ContextVar("plait_watcher", default=None)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


class _Watched(Runnable[Any, Any]):
    """Stands in for a task's code. Every attempt at it begins as the first did."""

    def __init__(self, task: PregelExecutableTask, watcher: Watcher) -> None:
        self._task, self._watcher = task, watcher
        self._parent = current_place.get()
        self._site = site_of(task.config["metadata"], self._parent)
        self._is_call = task.path[-1] is True
        self._inherited = dict(self._parent.unanswered) if self._parent else {}
        self._place: Place | None = None

    def invoke(self, input: Any, config: Any = None, **kwargs: Any) -> Any:
        with self._attempt(config) as config:
            return self._task.proc.invoke(input, config, **kwargs)

    async def ainvoke(self, input: Any, config: Any = None, **kwargs: Any) -> Any:
        with self._attempt(config) as config:
            return await self._task.proc.ainvoke(input, config, **kwargs)

    async def astream(self, input: Any, config: Any = None, **kwargs: Any) -> AsyncIterator[Any]:
        with self._attempt(config) as config:
            async for chunk in self._task.proc.astream(input, config, **kwargs):
                yield chunk

    def hand_up_unanswered(self) -> None:
        """A caller that catches the failure and tries again is repeating these requests."""
        if self._parent and self._place:
            own = self._place.unanswered.items() - self._inherited.items()
            self._parent.unanswered.update(own)

    @contextmanager
    def _attempt(self, config: RunnableConfig) -> Iterator[RunnableConfig]:
        if self._place:
            self._count_from_the_start(config)
        if self._is_call and self._parent and self._parent.resuming:
            # Otherwise a subgraph inside the `@task` starts afresh, on top of its checkpoints.
            config = patch_configurable(config, {CONFIG_KEY_RESUMING: True})
        resuming = bool(config["configurable"].get(CONFIG_KEY_RESUMING))
        self._place = Place(self._site, self._parent, resuming, dict(self._inherited))
        # Answers come from the run alone. LangGraph would let an old one answer the next pause.
        answers = config["configurable"][CONFIG_KEY_SCRATCHPAD].resume
        answers[:] = [True] * self._count_answers()
        token = current_place.set(self._place)
        try:
            yield config
        except GraphInterrupt as stopped:
            for stop in stopped.args[0]:
                self._watcher.note_interrupt(self._interrupt_site(len(answers)), stop)
            raise
        finally:
            current_place.reset(token)

    def _count_from_the_start(self, config: RunnableConfig) -> None:
        """Otherwise a retry's first subgraph or `@task` is taken for the node's second."""
        for name in ("call_counter", "subgraph_counter"):
            counter = count().__next__
            for each in (config, self._task.config):
                object.__setattr__(each["configurable"][CONFIG_KEY_SCRATCHPAD], name, counter)

    def _count_answers(self) -> int:
        namespace = self._task.config["configurable"]["checkpoint_ns"]
        answered = self._watcher.is_answered
        return next(
            n for n in count() if not answered(self._interrupt_site(n), _interrupt_id(namespace, n))
        )

    def _interrupt_site(self, earlier: int) -> str:
        return f"{self._site}||interrupt#{earlier + 1}"


@contextmanager
def _watched(task: PregelExecutableTask) -> Iterator[PregelExecutableTask]:
    if (watcher := _watcher.get()) is None:
        yield task
        return
    code = _Watched(task, watcher)
    try:
        yield replace(task, proc=code)
    except Exception:
        code.hand_up_unanswered()
        raise


@wraps(_retry.run_with_retry)
def _run(task: PregelExecutableTask, *args: Any, **kwargs: Any) -> Any:
    with _watched(task) as watched:
        return _retry.run_with_retry(watched, *args, **kwargs)


@wraps(_retry.arun_with_retry)
async def _arun(task: PregelExecutableTask, *args: Any, **kwargs: Any) -> Any:
    with _watched(task) as watched:
        return await _retry.arun_with_retry(watched, *args, **kwargs)


class _NothingToSave:
    """LangGraph waits for each step's checkpoint, even in a subgraph that keeps none."""

    def result(self) -> None:
        pass

    def __await__(self) -> Generator[None, None, None]:
        yield from ()


cast(Any, _runner).run_with_retry, cast(Any, _runner).arun_with_retry = _run, _arun
cast(Any, _loop.PregelLoop)._put_checkpoint_fut = _NothingToSave()
