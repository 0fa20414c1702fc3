"""Reads a question and a passage together, and says how well the one answers the other."""

import threading
from functools import cache

from plait.errors import PlaitError
from plait.models.files import find_model
from plait.models.network import Network

_loading = threading.Lock()


class Reranker:
    """A cross-encoder. Thread-safe."""

    def __init__(self, name: str) -> None:
        self._network = Network(find_model(name, "PLAIT_RERANKER"))
        if self._network.run("", "").size != 1:
            raise PlaitError(f"PLAIT_RERANKER: {name} is not a cross-encoder with one score.")

    def score(self, question: str, passage: str) -> float:
        """A logit: about 10 for a direct answer, and about -10 for an unrelated passage."""
        return float(self._network.run(question, passage).item())


def load_reranker(name: str) -> Reranker:
    """By hub name or from a folder, once for each process. The first call blocks."""
    with _loading:
        return _load(name)


@cache
def _load(name: str) -> Reranker:
    return Reranker(name)
