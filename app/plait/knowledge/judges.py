"""Says how well a text answers a question, on the cross-encoder's scale of about -10 to 10."""

import re
from dataclasses import dataclass
from typing import Protocol

from plait.models.encoder import Encoder
from plait.models.reranker import load_reranker
from plait.settings import Settings

# The end of a long message is where its question usually is.
QUESTION_CHARACTERS = 300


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


@dataclass(frozen=True)
class SimilarityJudge:
    """Stands in for a cross-encoder: it tells what a text is about, not whether it answers."""

    encoder: Encoder

    def score(self, question: str, passage: str) -> float:
        cosine = self.encoder.encode([question])[0] @ self.encoder.encode_passages([passage])[0]
        return 30 * (float(cosine) - 0.5)


def choose_judge(settings: Settings, encoder: Encoder, language: str | None) -> Judge:
    """The default reranker reads only English. One that the team chose is trusted. Blocks."""
    if language != "english" and settings.reranker == Settings.model_fields["reranker"].default:
        return SimilarityJudge(encoder)
    return load_reranker(settings.reranker)
