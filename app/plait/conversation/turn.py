"""One turn's working memory, and what it needs from outside."""

import logging
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol

from plait.conversation.reply import Reply
from plait.dialogue.commands import Command
from plait.dialogue.effects import Call
from plait.dialogue.events import Facts, Message, PinVerdict
from plait.dialogue.scene import Scene, scene_of, subject_title
from plait.dialogue.state import Claim, Closed, DialogueState, Part, Task
from plait.dialogue.topics import Topics
from plait.dialogue.trace import TurnTrace
from plait.dialogue.transition import Dialogue
from plait.knowledge.index import ArticleIndex
from plait.runs.identifications import Way
from plait.runs.types import Asker, Runner, RunState
from plait.store.columns import new_id, now
from plait.understanding.local import LocalInterpreter

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Assistant:
    """One release, compiled."""

    topics: Topics
    interpreter: LocalInterpreter
    articles: ArticleIndex


class Channel(Protocol):
    """A turn's view of the conversation as it is stored."""

    can_verify: bool
    can_identify: bool
    elsewhere: Sequence[Task | Closed]

    async def gather(self, turn: "Turn") -> None:
        """Add to `turn.unread` what the customer has sent since the turn began."""

    async def staff_on_duty(self) -> bool: ...

    def report(self, status: str, **data: Any) -> None:
        """Tell the customer what is happening."""


class Guests(Protocol):
    """The project's identifications, for one conversation."""

    @property
    def ways(self) -> Sequence[Way]: ...

    async def send_code(self, claim: Claim, key: str) -> Literal["locked", "unchecked"] | None:
        """Return why it could not be sent, if so. A repeated turn has the same `key`."""

    async def check(self, claim: Claim, asker: Asker) -> tuple[PinVerdict, Asker]:
        """Return the verdict, and the asker with whatever it has earned them."""


class Model(Protocol):
    """A language model's two calls."""

    def can_write(self, turn: "Turn") -> bool: ...

    async def read(
        self, turn: "Turn", scene: Scene, message: Message, local: Sequence[Command]
    ) -> Sequence[Command] | None:
        """Return None if the local reading is beyond doubt, or the model cannot be asked."""

    async def write(self, turn: "Turn", parts: list[Part]) -> list[Part]:
        """Return the reply in fluent words, or as it is if the model cannot help."""


@dataclass
class Turn:
    assistant: Assistant
    dialogue: Dialogue
    asker: Asker
    runner: Runner
    channel: Channel
    unread: deque[Message] = field(default_factory=deque)
    news: Sequence[RunState] = ()
    """The runs that have changed since the customer was last told of them."""
    model: Model | None = None
    guests: Guests | None = None
    id: str = field(default_factory=new_id)
    reply: Reply = field(default_factory=Reply)
    trace: TurnTrace = field(default_factory=TurnTrace)
    calls: list[Call] = field(default_factory=list)
    """What the engine's tool caller is to do in this round."""
    read_ahead: dict[int, Sequence[Command]] = field(default_factory=dict)
    """By offset: what the model made of messages that shared its one call."""

    @property
    def topics(self) -> Topics:
        return self.assistant.topics

    @property
    def state(self) -> DialogueState:
        return self.dialogue.stored

    @property
    def message(self) -> Message | None:
        return self.dialogue.turn.message

    def facts(self) -> Facts:
        asker, channel = self.asker, self.channel
        signed_in = asker.customer_id is not None
        return Facts(
            asker.conversation_id,
            now(),
            signed_in,
            asker.verified,
            can_prove=channel.can_verify if signed_in else channel.can_identify,
            can_write=self.model is not None and self.model.can_write(self),
            variables=asker.variables,
            elsewhere=channel.elsewhere,
            ways=self.guests.ways if self.guests else (),
        )

    def scene(self) -> Scene:
        return scene_of(self.dialogue, self.topics, self.facts(), tuple(self.unread))

    def caller(self) -> Asker:
        latest = self.unread[-1] if self.unread else self.message
        history = self.state.said_by("customer")[: -1 if self.message else None]
        return replace(
            self.asker,
            history=history,
            articles=self.assistant.articles.after(
                self.state.article, subject_title(self.dialogue)
            ),
            read_to=latest.offset if latest else None,
        )

    def phrase(self, name: str, /, **fields: Any) -> str:
        return self.topics.playbook.phrase(name, **fields)

    def note_failure(self, error: BaseException) -> str:
        """Log a failure, and return the reference that the customer may quote."""
        logger.error("Turn %s failed", self.id, exc_info=error)
        self.trace.error = f"{type(error).__name__}: {error}"
        return self.id

    @contextmanager
    def timing(self, stage: str) -> Iterator[None]:
        started = time.perf_counter()
        try:
            yield
        finally:
            spent = (time.perf_counter() - started) * 1000 + self.trace.milliseconds.get(stage, 0)
            self.trace.milliseconds[stage] = round(spent, 2)
