"""Runs CPU work off the event loop, in two lanes, so that long jobs never hold up short ones."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_quick = ThreadPoolExecutor(2, "plait-infer")
_bulk = ThreadPoolExecutor(2, "plait-bulk")


async def infer(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For the few milliseconds that every turn needs, such as encoding a message."""
    return await asyncio.get_running_loop().run_in_executor(_quick, partial(work, *args, **kwargs))


async def infer_bulk(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For loading, fitting, indexing and reranking."""
    return await asyncio.get_running_loop().run_in_executor(_bulk, partial(work, *args, **kwargs))
