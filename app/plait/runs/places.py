"""Names the place at which a node, a node of a subgraph or a `@task` runs.

Idempotency keys and answers are tied to these names, so a name is the same at every attempt, in
any process. LangGraph's own ids are not: they follow checkpoints, which may not have been kept.
"""

from collections import Counter
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from plait.store.columns import Json

NAMING: Json = {"naming": 2}
"""Marks what is stored under these names. What lacks it is found by `first_names`."""


@dataclass
class Place:
    """One attempt at the work of a site."""

    site: str
    """A node's step and branch, after those of every node or task that it runs inside."""
    parent: "Place | None" = None
    resuming: bool = False
    """An earlier attempt has been here."""
    unanswered: dict[str, str] = field(default_factory=dict)
    """By digest: the keys of the requests that raised, in case they are made again."""
    used: dict[str, str] = field(default_factory=dict)
    """By key: the digest of the request that has it."""
    counts: Counter[str] = field(default_factory=Counter)

    def next(self, what: str) -> str:
        """Names a call by how many like it have come before it here."""
        self.counts[what] += 1
        return f"{self.site}||{what}#{self.counts[what]}"

    def repeat(self, digest: str) -> str | None:
        """Takes the key of the identical request that went unanswered, if there was one."""
        key = self.unanswered.pop(digest, None)
        if key and self.parent and self.parent.unanswered.get(digest) == key:
            self.parent.repeat(digest)
        return key


current_place: ContextVar[Place | None] = ContextVar("plait_place", default=None)


def site_of(metadata: dict[str, Any], parent: Place | None) -> str:
    """The site of a task that LangGraph is about to run. Call it once for each."""
    path = list(metadata["langgraph_path"][1:])
    own = f"{metadata['langgraph_node']}@{metadata['langgraph_step']}{path}"
    if parent is None:
        return own
    # LangGraph numbers a node's second and later subgraphs, even those that it need not run again.
    number = f"|{metadata['langgraph_checkpoint_ns']}".split("|")[-2]
    name = f"{number if number.isdigit() else 0}:{own}"
    parent.counts[name] += 1
    return f"{parent.site}/{name}#{parent.counts[name]}"


def is_within(site: str, outer: str) -> bool:
    return site == outer or site.startswith(f"{outer}/")
