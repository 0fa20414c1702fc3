"""The state that `step` works on, and the few ways in which every part of it changes that state."""

from collections.abc import Collection, Mapping
from copy import copy
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal, Self, TypeVar

from plait.dialogue.commands import Ask, Unclear
from plait.dialogue.effects import OPENING, CallStaff, Effect, Phrase, Report, Say, Template
from plait.dialogue.events import Event, Facts, Message
from plait.dialogue.state import Asking, Closed, DialogueState, Given, Part, Question, Task, Verdict
from plait.dialogue.topics import Topics, is_known
from plait.dialogue.trace import Dropped, Ending, Picking, StepTaken
from plait.playbook.model import Step
from plait.playbook.templates import TemplateFault
from plait.runs.parameters import nested
from plait.store.columns import Json
from plait.values import IDENTITY, Slot

CLOSED_KEPT = 10

How = Literal["finished", "refused", "declined", "cancelled", "failed", "expired"]
T = TypeVar("T")


@dataclass
class Progress:
    """What a turn has done so far. None of it is stored, except as the trace."""

    pending: list[Event] = field(default_factory=list)
    """Events that wait for a run to be withdrawn."""
    message: Message | None = None
    """The one being answered; None while the agent speaks unprompted."""
    at_hand: str | None = None
    """The request that an answer would belong to."""
    seen: bool = False
    """The customer had been asked that request's question when they wrote."""
    seen_prompt: Question | None = None
    overtaken: bool = False
    raised: list[Task] = field(default_factory=list)
    """New requests, until the engine has resolved their relationships."""
    begun: dict[str, list[str]] = field(default_factory=dict)
    """The requests that this message has opened, by topic."""
    first_round: bool = True
    applying: Collection[str] = ()
    """The topics that the engine kept in this round."""
    ready: dict[str, Verdict | None] = field(default_factory=dict)
    """The requests that can take a step."""
    moving: list[str] = field(default_factory=list)
    """Those that the engine has let take one in this round."""
    engaged: list[str] = field(default_factory=list)
    """The requests that the turn has dealt with, in order."""
    results: Json = field(default_factory=dict)
    told: dict[str, int] = field(default_factory=dict)
    """The version of each run that the reply reports."""
    searches: dict[str, Ask] = field(default_factory=dict)
    misses: list[Ask | Unclear] = field(default_factory=list)
    offers: list[Json] = field(default_factory=list)
    """The likeliest articles for the first question that got no sure answer."""
    related: list[Json] = field(default_factory=list)
    """Those that the reply links to, because it cannot offer them as buttons."""
    picked: Picking | None = None
    standby: Ask | None = None
    prompt: Question | None = None
    """A question that belongs to no request, and goes before any that does."""
    spoke: bool = False
    repeating: bool = False
    digressed: bool = False
    invite_more: bool = False
    silent: bool = False
    """The customer wants a pause, not another question."""
    applied: list[str] = field(default_factory=list)
    opened: list[str] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)
    steps: list[StepTaken] = field(default_factory=list)
    ended: list[Ending] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)
    handover: str | None = None


@dataclass(frozen=True)
class Dialogue:
    stored: DialogueState = field(default_factory=DialogueState)
    turn: Progress = field(default_factory=Progress)

    @property
    def subject(self) -> str | None:
        """The request that was dealt with last: what "cancel that" would mean."""
        return self.turn.engaged[-1] if self.turn.engaged else self.stored.subject

    def task(self, id: str | None) -> Task | None:
        """Return the open, newly raised or just ended request with this id, or None."""
        tasks = (*self.stored.tasks, *self.turn.raised, self.stored.ended)
        return next((task for task in tasks if task and task.id == id), None)

    def copy(self) -> Self:
        """Return a copy that can be changed. Questions, values and results are only replaced."""
        stored, turn = _copied(self.stored), _copied(self.turn)
        stored.tasks, turn.raised = [*map(_copied, stored.tasks)], [*map(_copied, turn.raised)]
        stored.ended = stored.ended and _copied(stored.ended)
        return type(self)(stored, turn)


def _copied(original: T) -> T:
    twin = copy(original)
    vars(twin).update({k: copy(v) for k, v in vars(twin).items() if type(v) in (list, dict)})
    return twin


def derived_id(*parts: object) -> str:
    """Return an id that is the same on every attempt at a turn. Give it only stored facts."""
    return sha256(repr(parts).encode()).hexdigest()[:20]


def context_of(dialogue: Dialogue, variables: Mapping[str, object], task: Task | None) -> Json:
    """Return what templates and conditions may read."""
    context: Json = {**variables, **dialogue.turn.results}
    if task is not None:
        values = {
            _as_written(slot): _as_read(slot, task.values.get(name))
            for name, slot in task.slots.items()
            if slot.record != IDENTITY
        }
        context |= task.results | task.computed | {"refusal": task.refusal}
        context |= {k: v for k, v in nested(values).items() if v is not None or k not in context}
    return context


def _as_written(slot: Slot) -> str:
    return f"{slot.name.partition('.')[0]}.{slot.item}" if slot.item else slot.name


def _as_read(slot: Slot, given: Given | None) -> object:
    """Templates read choices by their labels, and files by their names."""
    if given is None:
        return None
    if slot.several and slot.choices:
        return [choice.label for choice in slot.choices if choice.value in given.members]
    return given.shown if slot.kind in ("choice", "file") else given.value


class Transition:
    """One call of `step`: its own copy of the dialogue, and the effects so far."""

    def __init__(self, dialogue: Dialogue, topics: Topics, facts: Facts) -> None:
        self.dialogue = dialogue.copy()
        self.state, self.turn = self.dialogue.stored, self.dialogue.turn
        self.topics, self.facts = topics, facts
        self.effects: list[Effect] = []

    def say(self, phrase: str, task: Task | None = None, /, **fields: Any) -> None:
        self.add(Phrase(phrase, fields), task)

    def add(self, words: Phrase | Template | Part, task: Task | None = None) -> None:
        self.turn.spoke = True
        self.effects.append(Say(words, task.topic if task else None, self._place(task)))

    def call_staff(self, reason: str, task: Task | None = None) -> None:
        """`reason` is what staff read in their queue."""
        self.turn.handover, self.turn.silent, self.turn.spoke = reason, True, True
        self.state.misses = 0
        self.effects.append(CallStaff(reason, task.topic if task else None, self._place(task)))

    def question(self, asking: Asking, phrase: str | None = None, **fields: Any) -> Question:
        self.state.questions_made += 1
        id = derived_id(self.facts.conversation_id, self.state.questions_made)
        return Question(id=id, asking=asking, phrase=phrase, **fields)

    def prompt(
        self, asking: Asking, phrase: str, options: Mapping[str, str], about: str = ""
    ) -> None:
        """Have the reply end with a question about these requests or topics, by their titles."""
        self.turn.prompt = self.question(
            asking, phrase, options=list(options), choices=list(options.values()), about=about
        )

    def offer_staff(self, reason: str) -> None:
        self.prompt(Asking.PERSON, "offer_person", {}, reason)

    def engage(self, task: Task) -> None:
        if task.id not in self.turn.engaged:
            self.turn.engaged.append(task.id)

    def wake(self, task: Task) -> None:
        self.engage(task)
        if self.state.task(task.id):
            self.turn.ready.setdefault(task.id, None)

    def step_of(self, task: Task) -> Step:
        return self.topics.scripts[task.topic].steps[task.step]

    def context(self, task: Task | None = None) -> Json:
        return context_of(self.dialogue, self.facts.variables, task)

    def holds(self, condition: str | None, task: Task | None = None) -> bool:
        try:
            return not condition or self.topics.playbook.holds(condition, self.context(task))
        except TemplateFault as fault:
            self.effects.append(Report(fault))
            return False

    def close(self, task: Task, how: How) -> None:
        self.discard(task)
        self.turn.ended.append(Ending(topic=task.topic, how=how, step=task.step))
        done = task.wrote or (how == "finished" and not task.refusal)
        if task.listed:
            closed = Closed(
                id=task.id,
                topic=task.topic,
                title=task.title,
                status="failed" if how == "failed" else "done" if done else "cancelled",
                wrote=task.wrote,
                words=task.receipt or task.refusal,
                values=task.values if task.wrote else {},
                staff_outcome=task.staff_outcome,
                waited_until=self.facts.now if task.waited else None,
            )
            self.state.closed = [*self.state.closed, closed][-CLOSED_KEPT:]
        answered = task.answers or any(task.slots[name].kind != "message" for name in task.values)
        if answered and not task.wrote and how not in ("failed", "expired"):
            stopped = how in ("cancelled", "declined") or task.ending == "cancelled"
            task.ending = "done" if done else "cancelled" if stopped else "refused"
            task.question, task.way, self.state.ended = None, None, task

    def discard(self, task: Task) -> None:
        self.state.tasks = [other for other in self.state.tasks if other is not task]
        self.turn.raised = [other for other in self.turn.raised if other is not task]
        self.turn.ready.pop(task.id, None)

    def opens_with_choices(self, task: Task) -> bool:
        """Whether its first step looks up choices, after which its opening words are read."""
        unknown = {it.name for it in self.topics.slots_of(self.step_of(task)) if not is_known(it)}
        return bool(unknown) and not (task.trail or task.runs_started or unknown & set(task.slots))

    def take_up(self, id: str | None) -> Task | None:
        """Return the request with this id, opened again if it had just ended, or None."""
        task = self.dialogue.task(id)
        if task is not None and task is self.state.ended:
            self.state.closed = [closed for closed in self.state.closed if closed.id != id]
            self.state.tasks.insert(0, task)
            self.state.ended, task.ending, task.refusal = None, None, ""
        return task

    def _place(self, task: Task | None) -> tuple[int, int]:
        if task is None:
            return OPENING
        self.engage(task)
        return self.topics.rank(task.topic), self.turn.engaged.index(task.id)
