"""Everyday requests on assorted subjects, each worded twice (model-written).

They have two uses. They show how alike an encoder finds two wordings of one request, which sets
the scale for every threshold. And they stand for "something else", so that a topic is known by its
subject and not by "how much does" or "I want to change", even in a project with one guideline.
"""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from plait.models.encoder import Encoder, Vectors
from plait.models.vector_cache import encode_examples
from plait.understanding.phrasing import plain

UNRELATED = 0.09
REWORDED = 0.49


@dataclass(frozen=True)
class Calibration:
    texts: tuple[str, ...]
    vectors: Vectors
    unrelated: float
    """This encoder's mean cosine between different requests."""
    reworded: float
    """And between two wordings of one."""

    def likeness(self, cosines: Vectors) -> Vectors:
        """Cosines on the one scale where those means are UNRELATED and REWORDED."""
        floor = self.unrelated - (self.reworded - self.unrelated)
        theirs = (floor, self.reworded, 1)
        ours = (UNRELATED - (REWORDED - UNRELATED), REWORDED, 1)
        return np.interp(cosines, theirs, ours).astype(np.float32)

    @property
    def stretch(self) -> float:
        """What this encoder's distances are multiplied by to be on that scale."""
        return (2 - UNRELATED - REWORDED) / (2 - self.unrelated - self.reworded)


@cache
def measure(encoder: Encoder) -> Calibration:
    lines = files("plait.understanding").joinpath("calibration.txt").read_text("utf-8").splitlines()
    texts = tuple(plain(text) for line in lines for text in line.split("|"))
    vectors = encode_examples(encoder, texts)
    cosines = vectors[::2] @ vectors[1::2].T
    same = np.eye(len(lines), dtype=bool)
    return Calibration(texts, vectors, float(cosines[~same].mean()), float(cosines[same].mean()))
