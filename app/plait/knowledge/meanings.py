"""The vectors of a passage, of its sentences and of its taught questions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from plait.knowledge.passages import SECTION_MARK, Article, Passage
from plait.models.encoder import Vectors


@dataclass(frozen=True, slots=True)
class Meaning:
    passage: Vectors
    sentences: NDArray[np.float16]
    questions: NDArray[np.float16]
    asked_as: Vectors
    """The direction of its questions together, or its own if it has none."""

    @classmethod
    def of(cls, passage: Vectors, sentences: Sequence[Vectors], asked: Sequence[Vectors]) -> Self:
        middle = np.sum(asked, axis=0) if len(asked) else passage
        return cls(
            passage,
            np.array(sentences, np.float16),
            np.array(asked, np.float16).reshape(len(asked), len(passage)),
            middle / np.linalg.norm(middle),
        )


def share_out(
    articles: Sequence[Article], taught: Mapping[str, Sequence[str]]
) -> tuple[dict[Passage, list[str]], dict[str, list[str]]]:
    """Return the questions of each passage, and by file those that name none of its passages."""
    named = {name: it for article in articles for name, it in article.named_passages.items()}
    own: dict[Passage, list[str]] = {}
    loose: dict[str, list[str]] = {}
    for name, questions in taught.items():
        if name in named:
            own.setdefault(named[name], []).extend(questions)
        else:
            loose.setdefault(name.partition(SECTION_MARK)[0], []).extend(questions)
    return own, loose
