"""All that an interpreter is told beside the message, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal, Protocol
from zoneinfo import ZoneInfo

from plait.dialogue.commands import Command
from plait.dialogue.events import Facts, Message
from plait.dialogue.state import Asking, Closed, Given, Line, Question, Task
from plait.dialogue.topics import Topic, Topics
from plait.dialogue.transition import Dialogue
from plait.playbook.model import Branch, Step
from plait.values import IDENTITY, Locale, Slot, Value


@dataclass(frozen=True)
class Asked:
    """A question that is waiting for its answer."""

    id: str
    asking: Asking
    text: str = ""
    slot: str | None = None
    labels: tuple[str, ...] = ()
    options: tuple[Value, ...] = ()
    """What `labels` stand for, when it asks which was meant. With one, it asks whether."""
    branches: tuple[Branch, ...] = ()
    optional: bool = False
    takes_any_reply: bool = False
    whole: bool = False
    """It asks for all of the record of which `slot` is the first part."""


@dataclass(frozen=True)
class Fork:
    """An earlier question with branches, whose answer can still be changed."""

    step: str
    question: str
    branches: tuple[Branch, ...]
    taken: int


@dataclass(frozen=True)
class Request:
    id: str
    topic: str
    title: str
    status: Literal["open", "running", "done", "refused", "cancelled", "failed"]
    slots: tuple[Slot, ...] = ()
    """The values that can be given or changed. A choice may not have been looked up yet."""
    values: Mapping[str, Given] = field(default_factory=dict)
    forks: tuple[Fork, ...] = ()
    question: Asked | None = None
    wrote: bool = False
    narrowed: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """The choices that are left of those which earlier words could have meant."""


@dataclass(frozen=True)
class Scene:
    conversation_id: str
    today: date
    locale: Locale
    topics: Mapping[str, Topic]
    """Every topic of the release. An interpreter draws its own shortlist."""
    history: Sequence[Line] = ()
    """The last few messages before this one, with all that the agent showed in them."""
    requests: Sequence[Request] = ()
    """The open ones, most pressing first, and then those that have ended, latest first."""
    request: Request | None = None
    """The open request that an answer would belong to."""
    question: Asked | None = None
    """What the customer had been asked when they wrote: the only thing that a yes can answer."""
    just_ended: Request | None = None
    """The request that the last reply brought to an end."""
    overtaken: bool = False
    """They were still looking at a confirmation that has since been carried out."""
    answered: Sequence[str] = ()
    """The topics that the last reply spoke of."""
    applied: Sequence[str] = ()
    """The topics dealt with lately, oldest first."""
    visitor: bool = False
    has_articles: bool = False
    article: str | None = None
    """The one that the last reply quoted."""
    subject: str = ""
    """The title of the request that is at hand, or that the last reply ended."""
    variables: Mapping[str, object] = field(default_factory=dict)
    later: Sequence[Message] = ()
    """Messages that were stored after this one, and are not yet read."""

    @property
    def open(self) -> list[Request]:
        return [request for request in self.requests if request.status in ("open", "running")]

    def find(self, reference: str | None) -> Request | None:
        """Return the request with this id or the open one of this topic; for None, that at hand."""
        if reference is None:
            return self.request or self.just_ended
        by_id = (request for request in self.requests if request.id == reference)
        return next(by_id, None) or next((r for r in self.open if r.topic == reference), None)

    def said_by(self, speaker: str) -> list[str]:
        return [line.text for line in self.history if line.speaker == speaker]


class Interpreter(Protocol):
    async def read(self, scene: Scene, message: Message) -> Sequence[Command]:
        """Return what the message means, in the order in which it says it."""


def empty_scene(topics: Topics) -> Scene:
    """Return the scene of a message that is judged with no conversation around it."""
    locale, has_articles = topics.playbook.agent.locale, bool(topics.playbook.articles)
    return Scene("", date(2000, 1, 1), locale, topics.described, has_articles=has_articles)


def scene_of(
    dialogue: Dialogue, topics: Topics, facts: Facts, later: Sequence[Message] = ()
) -> Scene:
    """Return the scene of the message that `step` has just been told of."""
    state, turn, locale = dialogue.stored, dialogue.turn, topics.playbook.agent.locale
    requests = [request_of(task, topics) for task in state.tasks]
    ended = [_ended(closed) for closed in reversed(state.closed)]
    just_ended = next((request for request in ended if request.id == dialogue.subject), None)
    if state.ended:
        just_ended = replace(
            request_of(state.ended, topics), status=state.ended.ending or "refused"
        )
        ended = [just_ended, *(request for request in ended if request.id != just_ended.id)]
    at_hand = next((request for request in requests if request.id == turn.at_hand), None)
    question = at_hand.question if at_hand and turn.seen else None
    return Scene(
        facts.conversation_id,
        facts.now.astimezone(ZoneInfo(locale.timezone)).date(),
        locale,
        topics.described,
        history=state.history[:-1],
        requests=(*requests, *ended),
        request=at_hand,
        question=_asked(turn.seen_prompt) if turn.seen_prompt else question,
        just_ended=just_ended,
        overtaken=turn.overtaken,
        answered=[part.topic for part in state.last_reply if part.topic],
        applied=tuple(state.applied),
        visitor=not facts.signed_in,
        has_articles=bool(topics.playbook.articles),
        article=state.article,
        subject=subject_title(dialogue),
        variables=facts.variables,
        later=later,
    )


def subject_title(dialogue: Dialogue) -> str:
    state = dialogue.stored
    task = state.task(dialogue.turn.at_hand)
    ended = (it.title for it in state.closed if it.id == state.subject)
    return task.title if task else next(ended, "")


def request_of(task: Task, topics: Topics) -> Request:
    steps = topics.scripts[task.topic].steps
    slots = [slot for slot in task.slots.values() if task.way and slot.record == IDENTITY]
    for slot in topics.described[task.topic].slots:
        own = [it for it in task.slots.values() if it.item and it.name.startswith(f"{slot.name}.")]
        slots += own or [task.slots.get(slot.name, slot)]
    return Request(
        task.id,
        task.topic,
        task.title,
        "running" if task.in_background else "open",
        slots=tuple(slot for slot in slots if slot.name not in task.spent),
        values=task.values,
        forks=tuple(
            Fork(name, steps[name].instruction, steps[name].branches, task.answers[name])
            for name in task.trail[task.settled_at :]
            if name in task.answers and not steps[name].collect
        ),
        question=_asked(task.question, steps[task.step]) if task.question else None,
        wrote=task.wrote,
        narrowed={name: tuple(doubt.options) for name, doubt in task.doubts.items()},
    )


def _ended(closed: Closed) -> Request:
    return Request(
        closed.id,
        closed.topic,
        closed.title,
        closed.status,
        values=closed.values,
        wrote=closed.wrote,
    )


def _asked(question: Question, step: Step | None = None) -> Asked:
    shown = " ".join(entry["value"] for entry in question.wording.card.get("values", ()))
    own = step if step and question.asking == Asking.BRANCH else None
    return Asked(
        question.id,
        question.asking,
        f"{question.wording.text} {shown}".strip(),
        question.slot,
        tuple(question.choices),
        tuple(question.options),
        own.branches if own else (),
        optional=bool(question.skip or (step and step.optional and (own or question.options))),
        takes_any_reply=bool(own and (not own.branches or own.next or own.optional)),
        whole=question.whole,
    )
