"""One turn's working memory. Only `state`, the reply and the trace outlive it."""

import logging
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, Protocol

from plait.conversation.dialogue.repertoire import Repertoire
from plait.conversation.dialogue.reply import OPENING, Reply
from plait.conversation.dialogue.state import DialogueState, Heard, Part, Question, Task
from plait.conversation.dialogue.trace import TurnTrace
from plait.playbook.model import Step
from plait.playbook.templates import TemplateFault
from plait.runs.types import Asker, Runner, RunState
from plait.store.columns import Json, new_id

if TYPE_CHECKING:
    from plait.conversation.dialogue.reading import Reading

logger = logging.getLogger(__name__)

PinVerdict = Literal["right", "wrong", "locked", "unchecked", "unneeded"]


@dataclass(frozen=True)
class Message:
    text: str
    offset: int
    confirmation_id: str | None = None
    saw: str | None = None
    """The agent's latest question when this arrived: the only one that a yes can answer."""
    pin: PinVerdict | None = None


@dataclass(frozen=True)
class Answer:
    accepted: bool
    message: Message


class Channel(Protocol):
    """A turn's view of the world outside it."""

    can_verify: bool
    can_identify: bool

    async def gather(self, turn: "Turn") -> None:
        """Adds to `turn.unread` what the customer has sent since the turn began."""

    async def staff_on_duty(self) -> bool: ...

    def report(self, status: str, **data: Any) -> None:
        """Tells the customer what is happening."""


class Model(Protocol):
    """A language model's two jobs. It only proposes: every guard stays in the dialogue."""

    async def reconsider(self, turn: "Turn", reading: "Reading") -> "Reading":
        """The local reading, improved. It is returned as it is if the model cannot help."""

    async def write(self, turn: "Turn", parts: list[Part]) -> list[Part]:
        """The reply in fluent words. It is returned as it is if the model cannot help."""


@dataclass
class Turn:
    repertoire: Repertoire
    state: DialogueState
    asker: Asker
    runner: Runner
    channel: Channel
    unread: deque[Message] = field(default_factory=deque)
    news: Sequence[RunState] = ()
    """The runs that have changed since the customer was last told of them."""
    model: Model | None = None
    id: str = field(default_factory=new_id)
    reply: Reply = field(default_factory=Reply)
    trace: TurnTrace = field(default_factory=TurnTrace)
    message: Message | None = None
    """The one being answered; None while the agent speaks unprompted."""
    raised: dict[str, list[Heard]] = field(default_factory=dict)
    """The topics that this message raises, each with the words that are about it."""
    ready: dict[str, Answer | None] = field(default_factory=dict)
    """The tasks that can take a step."""
    engaged: list[str] = field(default_factory=list)
    """The tasks that this turn has dealt with, in order."""
    results: Json = field(default_factory=dict)
    told: dict[str, int] = field(default_factory=dict)
    """The version of each run that the reply reports."""
    prompt: Question | None = None
    """A question that belongs to no task, and goes before any that does."""
    standby: tuple[str, Heard] | None = None
    """A doubtful topic: offered if the articles answer the question, and taken up if not."""
    foreseen: dict[int, dict[str, str]] = field(default_factory=dict)
    """By offset: the topics, with their words, that a model found in messages not yet read."""
    hedged: list[str] = field(default_factory=list)
    """Questions that got only a suggestion. To a product manager they are still misses."""
    repeating: bool = False
    digressed: bool = False
    prompt_for_more: bool = False
    """Ask what else they need, if nothing else is asked."""
    silent: bool = False
    """The customer wants a pause, not another question."""

    def phrase(self, name: str, /, **fields: Any) -> str:
        return self.repertoire.playbook.phrase(name, **fields)

    def say(self, phrase: str, task: Task | None = None, /, **fields: Any) -> None:
        self.add(Part(text=self.phrase(phrase, **fields), exact=True), task)

    def add(self, part: Part, task: Task | None = None) -> None:
        if not (part.text or (part.instruction and self.model)):
            return
        if task is None:
            self.reply.add(part, OPENING)
        else:
            self.engage(task)
            place = (self.repertoire.rank(task.topic), self.engaged.index(task.id))
            self.reply.add(part.model_copy(update={"topic": task.topic}), place)

    def engage(self, task: Task) -> None:
        if task.id not in self.engaged:
            self.engaged.append(task.id)

    def wake(self, task: Task, answer: Answer | None = None) -> None:
        self.engage(task)
        self.ready[task.id] = answer

    def step_of(self, task: Task) -> Step:
        return self.repertoire.scripts[task.topic].steps[task.step]

    def caller(self) -> Asker:
        earlier = self.state.said_by("customer")[: -1 if self.message else None]
        latest = self.unread[-1] if self.unread else self.message
        return replace(
            self.asker,
            history=earlier,
            articles=self.repertoire.articles,
            read_to=latest.offset if latest else None,
        )

    def may_run(self, workflow: str) -> bool:
        access = self.repertoire.workflows[workflow].access
        signed_in = self.asker.customer_id is not None
        return access == "public" or (signed_in and (access != "verified" or self.asker.verified))

    def context(self, task: Task | None = None) -> Json:
        """What templates and conditions may read."""
        context = {**self.asker.variables, **self.results}
        if task is not None:
            context |= dict.fromkeys(task.slots) | task.results | {"refusal": task.refusal}
            for name, given in task.values.items():
                context[name] = given.shown if task.slots[name].kind == "choice" else given.value
        return context

    def holds(self, condition: str | None, task: Task | None = None) -> bool:
        try:
            return not condition or self.repertoire.playbook.holds(condition, self.context(task))
        except TemplateFault as fault:
            self.note_failure(fault)
            return False

    def render(self, template: str, task: Task) -> str:
        """A template that fails costs its own part of the reply, and no more."""
        try:
            return self.repertoire.playbook.render(template, self.context(task))
        except TemplateFault as fault:
            return self.phrase("failure", reference=self.note_failure(fault))

    def note_failure(self, error: BaseException) -> str:
        """Returns the reference that the customer may quote."""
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
