"""Finds the circles in a directed graph."""

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

MAX_CYCLES = 20


def cycles(edges: Mapping[str, Iterable[str]]) -> Iterator[list[str]]:
    """Each is a walk that ends where it began. No two share their first edge."""
    remaining = {source: list(dict.fromkeys(targets)) for source, targets in edges.items()}
    for _ in range(MAX_CYCLES):
        try:
            TopologicalSorter(remaining).prepare()
        except CycleError as error:
            walk = error.args[1][::-1]
            remaining[walk[0]].remove(walk[1])
            yield walk
        else:
            return


def drawn(walk: list[str]) -> str:
    return " → ".join(walk if len(walk) <= 8 else [*walk[:6], "...", walk[-1]])
