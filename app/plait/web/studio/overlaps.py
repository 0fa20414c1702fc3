"""Finds examples that two guidelines or journeys both lay claim to."""

from dataclasses import dataclass

import numpy as np

from plait.models.encoder import Encoder
from plait.playbook.editing import Data
from plait.understanding.phrasing import plain
from plait.understanding.vector_cache import encode_examples
from plait.understanding.yardstick import measure
from plait.web.studio.contents import Contents

ALIKE = 0.8
"""On the yardstick's scale, where two free rewordings of one request score 0.48."""


@dataclass(frozen=True)
class Overlap:
    example: str
    rival: str
    theirs: str


def overlaps(encoder: Encoder, contents: Contents, name: str) -> list[Overlap]:
    """The closest pair for each rival. It blocks."""
    written = {**contents.of("guidelines"), **contents.of("journey")}
    mine = _examples(written[name].data)
    theirs = [
        (rival.name, example)
        for rival in written.values()
        if rival.name != name and not _settled(name, written[name].data, rival.name, rival.data)
        for example in _examples(rival.data)
    ]
    if not (mine and theirs):
        return []
    vectors = encode_examples(encoder, [plain(example) for _, example in theirs])
    # Half-typed examples are not worth a place in the cache.
    likeness = measure(encoder).likeness(encoder.encode([*map(plain, mine)]) @ vectors.T)
    found: dict[str, Overlap] = {}
    for row, column in sorted(np.argwhere(likeness >= ALIKE), key=lambda at: -likeness[*at]):
        rival, example = theirs[column]
        found.setdefault(rival, Overlap(mine[row], rival, example))
    return list(found.values())


def _examples(data: Data) -> list[str]:
    return [example for example in data.get("examples", ()) if isinstance(example, str)]


def _settled(name: str, data: Data, rival: str, theirs: Data) -> bool:
    """Their authors have said which applies when both match."""
    conditional = "only_if" in data or "only_if" in theirs
    return conditional or rival in data.get("overrides", ()) or name in theirs.get("overrides", ())
