"""Which values a task needs, and taking them from what the customer wrote."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from zoneinfo import ZoneInfo

from pydantic_core import to_jsonable_python

from plait.conversation.dialogue.repertoire import SEARCH
from plait.conversation.dialogue.state import Asking, Given, Heard, Part, Question, Task
from plait.conversation.dialogue.turn import Turn
from plait.playbook.model import Step
from plait.runs.parameters import Parameter
from plait.store.columns import now
from plait.understanding.values import Extraction, Found, display, extract
from plait.values import Locale, Slot, Value


def names_used_by(turn: Turn, step: Step) -> list[str]:
    if step.workflow:
        return [parameter.name for parameter in turn.repertoire.parameters(step.workflow)]
    return [step.collect.name] if step.collect else []


def parameter_for(turn: Turn, task: Task, name: str) -> tuple[str, Parameter] | None:
    """The workflow that this value is for, and its parameter there."""
    step = turn.step_of(task)
    for candidate in (step, *turn.repertoire.scripts[task.topic].steps.values()):
        if candidate.workflow and name in names_used_by(turn, candidate):
            return candidate.workflow, turn.repertoire.workflows[candidate.workflow].parameter(name)
    return None


def learn_fixed_slots(turn: Turn, task: Task) -> None:
    """All that need no look-up, from the start, so that an early answer skips its question."""
    _learn(turn, task, _fixed_slots(turn, task))


def _fixed_slots(turn: Turn, task: Task) -> Iterator[Slot]:
    for step in turn.repertoire.scripts[task.topic].steps.values():
        slots = [step.collect] if step.collect else []
        if step.workflow:
            slots = [parameter.slot for parameter in turn.repertoire.parameters(step.workflow)]
        yield from (slot for slot in slots if slot.kind != "choice" or slot.choices)


async def look_up_choices(turn: Turn, task: Task, workflow: str) -> None:
    """All of a workflow's at once: "from A to B" makes sense only to both slots together."""
    slots = []
    for parameter in turn.repertoire.parameters(workflow):
        if parameter.find_choices and parameter.name not in task.slots:
            choices = await turn.runner.choices(workflow, parameter.name, turn.caller())
            offered = to_jsonable_python([asdict(choice) for choice in choices])
            turn.trace.choices[f"{workflow}.{parameter.name}"] = offered
            slots.append(replace(parameter.slot, choices=tuple(choices)))
    _learn(turn, task, slots)


def _learn(turn: Turn, task: Task, slots: Iterable[Slot]) -> None:
    new = []
    for slot in slots:
        if slot.name not in task.slots:
            task.slots[slot.name] = slot
            new.append(slot.name)
    for heard in task.heard if new else ():
        found = read_values(turn, task, heard, correcting=False).found
        for name in new:
            if name in found and not problem_with(turn, task, name, found[name].value):
                give(turn, task, name, found[name].value, found[name].text, heard.offset)
    for name in new:
        if task.slots[name].kind == "message" and name in task.values:
            _widen_to_whole_message(turn, task, name)


def _widen_to_whole_message(turn: Turn, task: Task, name: str) -> None:
    """Whoever reads a complaint needs all of it, even the part that sounds like another topic."""
    message, target = turn.message, parameter_for(turn, task, name)
    if message and message.offset == task.values[name].offset and target and target[0] != SEARCH:
        give(turn, task, name, message.text, message.text, message.offset)


def read_values(turn: Turn, task: Task, heard: Heard, *, correcting: bool = True) -> Extraction:
    locale = turn.repertoire.playbook.agent.locale
    slots = [slot for slot in task.slots.values() if slot.name not in task.spent]
    if correcting:
        slots = [slot for slot in slots if slot.kind != "message"]
    read = extract(
        heard.text,
        slots,
        asked=heard.answering,
        current={name: given.value for name, given in task.values.items()} if correcting else {},
        locale=locale,
        today=now().astimezone(ZoneInfo(locale.timezone)).date(),
    )
    return _without_impossible(turn, task, read, heard.text)


def _without_impossible(turn: Turn, task: Task, read: Extraction, words: str) -> Extraction:
    """Where only office hours are valid, "at 3" needs no question."""
    found, unsure = dict(read.found), dict(read.unsure)
    for name, options in read.unsure.items():
        valid = [option for option in options if not problem_with(turn, task, name, option)]
        if len(valid) == 1 < len(options) and task.slots[name].kind in ("date", "time"):
            found[name] = Found(valid[0], words)
            del unsure[name]
    return replace(read, found=found, unsure=unsure)


def which_question(
    turn: Turn, task: Task, name: str, options: Sequence[Value], words: str
) -> Question:
    labels = [shown(turn, task.slots[name], option) for option in options]
    wording = Part(text=turn.phrase("which_value", options=labels), exact=True)
    return Question(
        asking=Asking.VALUE,
        wording=wording,
        slot=name,
        options=list(options),
        choices=labels,
        about=words,
    )


def earlier_doubt(turn: Turn, task: Task, name: str) -> Question | None:
    """They have already said it, unclearly: ask which they meant, once, and not all over again."""
    for heard in reversed(task.heard) if name not in task.doubted else ():
        if options := read_values(turn, task, heard, correcting=False).unsure.get(name):
            task.doubted.append(name)
            return which_question(turn, task, name, options, heard.text)
    return None


def read_phone(text: str, locale: Locale) -> tuple[str | None, str]:
    """The phone number in it, and the rest."""
    read = extract(text, [Slot("phone", "phone")], asked="phone", locale=locale, today=now().date())
    return str(read.found["phone"].value) if read.found else None, read.leftover


def problem_with(turn: Turn, task: Task, name: str, value: Value) -> str | None:
    target = parameter_for(turn, task, name)
    return target[1].problem_with(value) if target else None


def shown(turn: Turn, slot: Slot, value: Value) -> str:
    return display(value, slot, turn.repertoire.playbook.agent.locale)


def give(turn: Turn, task: Task, name: str, value: Value, words: str, offset: int | None) -> None:
    text = shown(turn, task.slots[name], value)
    task.values[name] = Given(value=value, shown=text, words=words, offset=offset)
    if name in task.declined:
        task.declined.remove(name)
