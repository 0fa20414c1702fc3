"""Says how well a text answers a question, on the cross-encoder's scale of about -10 to 10."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from plait.models.encoder import Encoder, Vectors
from plait.models.reranker import load_reranker
from plait.settings import OWN_ENCODER, Settings

# The end of a long message is where its question usually is.
QUESTION_CHARACTERS = 300
RECENT_TEXTS = 4096
RECENT_PASSAGES = 256
"""Their tokens take up to 200 KB each."""
TURN_MARK = " » "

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
    def as_follow_up(self) -> str:
        return " ".join([*self.history[-1:], self.text])[-QUESTION_CHARACTERS:]

    @property
    def in_context(self) -> str:
        """The form in which the encoder was taught to tell a follow-up from a change of subject."""
        return TURN_MARK.join(
            [*(it[-QUESTION_CHARACTERS:] for it in self.history[-1:]), self.alone]
        )


class Judge(Protocol):
    def score(self, question: str, passage: str) -> float: ...


class WordJudge:
    """Looks for each word of the question in the passage, where one vector would blur them.

    So "how much are the jabs" is not answered by whichever passage is fullest of prices.
    """

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._tokens = lru_cache(RECENT_PASSAGES)(
            lambda text: encoder.encode_tokens(text).astype(np.float16)
        )

    def score(self, question: str, passage: str) -> float:
        asked, stated = self._encoder.encode_tokens(question), self._tokens(passage)
        nearest = np.einsum("qd,pd->qp", asked, stated.astype(np.float32)).max(axis=1)
        # An answer comes to about 0.55, and one in the words of the question to about 0.7.
        return 30 * (float(nearest.mean()) - 0.65)


_word_judge = cache(WordJudge)


class SimilarityJudge:
    """Stands in for a cross-encoder: it tells what a text is about, not whether it answers."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._vector = lru_cache(RECENT_TEXTS)(lambda text: encoder.encode_passages([text])[0])
        # Unrelated texts have a cosine near 0 in some encoders and near 0.7 in others.
        cosines = encoder.encode(_UNRELATED[:3]) @ encoder.encode_passages(_UNRELATED[3:]).T
        self._unrelated = float(cosines.mean())

    def score(self, question: str, passage: str) -> float:
        cosine = self._vector(passage) @ self._encoder.encode([question])[0]
        # A likeness of 0.3 is just enough to be quoted.
        return 50 * float(self.scaled(cosine)) - 18

    def scaled(self, cosines: ArrayLike) -> Vectors:
        """Return 0 for unrelated texts and 1 for the same, whatever the encoder."""
        return (np.asarray(cosines, np.float32) - self._unrelated) / (1 - self._unrelated)


def choose_judge(settings: Settings, encoder: Encoder, language: str | None) -> Judge:
    """A reranker that the team chose is trusted. Blocks.

    The default reads only English, and adds nothing to what Plait's own encoder can tell.
    """
    if settings.reranker == Settings.model_fields["reranker"].default:
        if encoder.name == OWN_ENCODER:
            return _word_judge(encoder)
        if language != "english":
            return SimilarityJudge(encoder)
    return load_reranker(settings.reranker)
