"""Says how well a text answers a question, on the cross-encoder's scale of about -10 to 10."""

import re
from dataclasses import dataclass
from typing import Protocol

from plait.models.encoder import Encoder
from plait.models.reranker import load_reranker
from plait.settings import Settings

# The end of a long message is where its question usually is.
QUESTION_CHARACTERS = 300

_UNRELATED = (
    *("How deep is the lake?", "Who wrote this song?", "Can owls see colours?"),
    *("Knead the dough twice.", "The treaty was signed in May.", "Copper conducts heat well."),
)


@dataclass(frozen=True)
class Question:
    text: str
    history: tuple[str, ...] = ()
    """Earlier customer messages, oldest first."""

    @property
    def alone(self) -> str:
        return self.text[-QUESTION_CHARACTERS:]

    @property
    def without_story(self) -> str:
        """Only the sentences that end in a question mark, if there are any."""
        return " ".join(map(str.strip, re.findall(r"[^.!?]+\?", self.alone))) or self.alone

    @property
    def as_follow_up(self) -> str:
        return " ".join([*self.history[-1:], self.text])[-QUESTION_CHARACTERS:]


class Judge(Protocol):
    def score(self, question: str, passage: str) -> float: ...


class SimilarityJudge:
    """Stands in for a cross-encoder: it tells what a text is about, not whether it answers."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        # Unrelated texts have a cosine near 0 in some encoders and near 0.7 in others.
        cosines = encoder.encode(_UNRELATED[:3]) @ encoder.encode_passages(_UNRELATED[3:]).T
        self._unrelated = float(cosines.mean())

    def score(self, question: str, passage: str) -> float:
        cosine = self._encoder.encode([question])[0] @ self._encoder.encode_passages([passage])[0]
        likeness = (float(cosine) - self._unrelated) / (1 - self._unrelated)
        # A likeness of 0.3 is just enough to be quoted.
        return 50 * likeness - 18


def choose_judge(settings: Settings, encoder: Encoder, language: str | None) -> Judge:
    """The default reranker reads only English. One that the team chose is trusted. Blocks."""
    if language != "english" and settings.reranker == Settings.model_fields["reranker"].default:
        return SimilarityJudge(encoder)
    return load_reranker(settings.reranker)
