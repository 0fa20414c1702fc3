"""How version 0.1.0 named a node's calls. A node that it began goes on under those names.

They differ from today's only inside a subgraph or a `@task`.
"""

from collections import Counter

from langgraph.config import get_config

from plait.store.runs import Run


class FirstNames:
    def __init__(self, run: Run, site: str) -> None:
        self.site = site
        self._counts: Counter[str] = Counter()
        requests = (*run.writes.values(), *run.compensations)
        self.has_keys = any(item["site"] == site and "naming" not in item for item in requests)
        self.has_pauses = any(
            (grant["site"] or "").startswith(f"{site}|") and "naming" not in grant
            for grant in run.grants
        )

    def next(self, what: str) -> str:
        subgraph = get_config()["metadata"]["langgraph_checkpoint_ns"].partition("|")[2]
        place = f"{self.site}|{subgraph}|{what}"
        self._counts[place] += 1
        return f"{place}#{self._counts[place]}"
