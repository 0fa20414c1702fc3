"""What the rules have found in one message."""

from dataclasses import dataclass, field
from functools import lru_cache

from plait.dialogue.events import Message
from plait.dialogue.scene import Asked, Request, Scene
from plait.dialogue.state import Asking
from plait.models.encoder import Encoder
from plait.understanding.acts import Act, Acts
from plait.understanding.matcher import Match, Matcher, Matches
from plait.understanding.values import Extraction

_RECENT_MESSAGES = 64


class Tools:
    def __init__(self, encoder: Encoder, matcher: Matcher, acts: Acts) -> None:
        self.encoder, self.matcher, self.acts = encoder, matcher, acts
        # A turn asks again, for its trace and for a language model's shortlist.
        self._match = lru_cache(_RECENT_MESSAGES)(matcher.match)

    def match(self, scene: Scene, text: str) -> Matches:
        return self._match(text, tuple(scene.said_by("customer")))


@dataclass
class Findings:
    tools: Tools
    scene: Scene
    message: Message
    text: str
    task: Request | None
    """The request that an answer would belong to."""
    matches: Matches = field(default_factory=Matches)
    topics: list[Match] = field(default_factory=list)
    """What it raises apart from `task`."""
    close_call: list[str] = field(default_factory=list)
    restated: bool = False
    acts: set[Act] = field(default_factory=set)
    only_acts: bool = False
    steering_words: list[str] = field(default_factory=list)
    values: Extraction | None = None
    own_phone: str | None = None
    """The number by which a visitor says who they are."""
    branch: int | None = None
    side_questions: list[str] = field(default_factory=list)
    """What they asked in the same breath as the answer that picks `branch`."""
    consent: bool = False
    aimed: tuple[Act, Request] | None = None
    repeated: Request | None = None

    @property
    def prompt(self) -> Asked | None:
        """The question that the customer had seen, if it belongs to no request."""
        question = self.scene.question
        return question if question and question.asking.is_prompt else None

    @property
    def seen(self) -> bool:
        """Whether the customer had been asked the request's question when they wrote."""
        return self.scene.question is not None and self.prompt is None

    def is_asking(self, *kinds: Asking) -> bool:
        return bool(self.task and self.task.question and self.task.question.asking in kinds)

    def words_for(self, topic: str) -> str:
        """The message without what it says about other topics."""
        own = [self.text, *(match.text for match in self.matches.matched if match.id == topic)]
        text = self.text
        for other in self.topics:
            if other.text not in own:
                text = text.replace(other.text, " ")
        return text.strip() or self.text
