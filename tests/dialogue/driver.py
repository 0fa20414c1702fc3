"""Drives `admit` and `step` with commands alone: no reader, engine, database or clock."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

from plait.conversation.admit import admit
from plait.dialogue import effects as f
from plait.dialogue import events as e
from plait.dialogue.commands import Set
from plait.dialogue.rounds import agenda_of
from plait.dialogue.scene import scene_of
from plait.dialogue.state import DialogueState
from plait.dialogue.step import step
from plait.dialogue.topics import Topics
from plait.dialogue.transition import Dialogue
from plait.playbook.check import compile_playbook
from plait.playbook.project import read_project
from plait.runs.catalog import load_catalog
from plait.runs.types import Confirmation, RunState, Status
from plait.values import Choice

PROJECT = Path(__file__).parent / "project"
NOW = datetime(2031, 3, 3, 12, tzinfo=UTC)
DESIGNS = (Choice("birds", "Birds"), Choice("ships", "Ships"))


@cache
def topics():
    workflows = load_catalog(PROJECT).workflows
    return Topics(compile_playbook(read_project(PROJECT), workflows), workflows)


def give(name, words, request=None):
    return Set(request, name, (words,), span=words)


@dataclass
class Driver:
    facts: e.Facts = field(default_factory=lambda: e.Facts("c", NOW, signed_in=True))
    dialogue: Dialogue = field(default_factory=Dialogue)
    runs: dict = field(default_factory=dict)
    written: list = field(default_factory=list)
    effects: list = field(default_factory=list)
    """Those of the latest turn."""
    refusals: list = field(default_factory=list)
    offset: int = 0

    @property
    def state(self):
        return self.dialogue.stored

    @property
    def asks(self):
        """The value, the step or the kind of question that the reply ended with."""
        asked = self.state.asked
        if asked and asked.asking == "branch":
            return self.state.task_asking(asked.id).step
        return asked and (asked.slot or asked.asking)

    @property
    def quoted(self):
        """The values that the open confirmation is for."""
        return values_of(self.runs[self.state.task_asking(self.state.asked.id).run_id])

    @property
    def phrases(self):
        said = (effect.words for effect in self.effects if isinstance(effect, f.Say))
        return [getattr(words, "name", None) or getattr(words, "text", "") for words in said]

    def say(self, *commands, text=None, later=(), **message):
        """One turn, from the state as it would be stored. `later` holds lists of commands."""
        self.dialogue = Dialogue(DialogueState.model_validate_json(self.state.model_dump_json()))
        self.effects, self.refusals = [], []
        message.setdefault("saw", self.state.asked and self.state.asked.id)
        burst = [(self._message(each, text, message), each) for each in (commands, *later)]
        for index, (each, meaning) in enumerate(burst):
            self.advance(each)
            scene = scene_of(self.dialogue, topics(), self.facts)
            admission = admit(scene, each, meaning, topics(), burst[index + 1 :])
            self.refusals += [reason for _, reason in admission.verdicts if reason]
            self.advance(*admission.events)
            self._take_rounds()
        spoken = [effect for effect in self.effects if isinstance(effect, f.Say | f.CallStaff)]
        self.advance(e.Finish(bool(spoken), any(effect.topic for effect in spoken)))
        return self

    def advance(self, *events):
        while events:
            self.dialogue, effects = step(self.dialogue, events, topics(), self.facts)
            self.effects += effects
            events = [event for effect in effects for event in self._perform(effect)]
            if not events and self.dialogue.turn.moving:
                self.dialogue, effects = step(self.dialogue, [], topics(), self.facts)
                self.effects += effects
                events = [event for effect in effects for event in self._perform(effect)]

    def _message(self, commands, text, fields):
        self.offset += 1
        return e.Message(text or ", ".join(it.span for it in commands), self.offset, **fields)

    def _take_rounds(self):
        for _ in range(30):
            agenda = agenda_of(self.dialogue, topics(), self.facts)
            if not agenda.has_more:
                return
            self.advance(e.Resolved(agenda.topics, {task.topic for task in agenda.journeys}))
        raise AssertionError("The rounds do not end.")

    def _perform(self, effect):
        match effect:
            case f.Call():
                return [e.RunMoved(effect.request, self._call(effect))]
            case f.Withdraw():
                run = self._change(effect.run_id, status=Status.CANCELLED, confirmation=None)
                return [e.RunMoved(effect.request, run, "withdraw")]
            case f.ReadRun():
                return [e.RunMoved(effect.request, self.runs[effect.run_id], effect.why)]
            case f.LookUp():
                slot = topics().workflows[effect.workflow].parameter("design").slot
                return [e.Offered(effect.request, (replace(slot, choices=DESIGNS),))]
            case f.Reread():
                return self._reread(self.dialogue.task(effect.request))
        return []

    def _reread(self, task):
        scene = scene_of(self.dialogue, topics(), self.facts)
        return [
            event
            for heard in task.heard
            for commands in [[Set(task.id, heard.answering, (heard.meaning,), span=heard.text)]]
            for event in admit(scene, e.Message(heard.text, 0), commands, topics()).events
        ]

    def _call(self, call):
        if call.workflow == "search_help":
            return RunState("", call.workflow, Status.FINISHED, "no_answer")
        if call.verdict is None:
            assert call.run_id not in self.runs
            quote = Confirmation(call.run_id, "Sure?", (), self.facts.now + timedelta(minutes=10))
            self.runs[call.run_id] = RunState(
                call.run_id,
                call.workflow,
                Status.WAITING_FOR_CUSTOMER,
                arguments=call.arguments,
                confirmation=quote,
            )
            return self.runs[call.run_id]
        run, accepted = self.runs[call.run_id], call.verdict.accepted
        assert run.confirmation.id == call.verdict.confirmation_id
        assert run.arguments == call.arguments, "the request has other values than its run"
        self.written += [values_of(run)] if accepted else []
        outcome = "done" if accepted else "declined"
        return self._change(
            run.id, status=Status.FINISHED, outcome=outcome, wrote=accepted, confirmation=None
        )

    def _change(self, run_id, **changes):
        self.runs[run_id] = replace(self.runs[run_id], **changes)
        return self.runs[run_id]


def values_of(run):
    return {name: argument.value for name, argument in run.arguments.items()}
