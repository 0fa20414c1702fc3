"""What the customer says to a task's own question. Each handler says whether it applied."""

import re

from plait.conversation.dialogue import slots
from plait.conversation.dialogue.calls import withdraw
from plait.conversation.dialogue.reader import read
from plait.conversation.dialogue.reading import Reading
from plait.conversation.dialogue.state import Asking, Heard, Task
from plait.conversation.dialogue.tasks import go_to
from plait.conversation.dialogue.turn import Answer, Turn
from plait.models.inference import infer
from plait.runs.types import Status
from plait.understanding.acts import Act
from plait.understanding.phrasing import seeks_facts
from plait.understanding.values import Extraction

_SECOND_THOUGHTS = {Act.NO, Act.CANCEL, Act.WAIT, Act.START_OVER, Act.GO_BACK}
_DO_NOT = re.compile(r"(?i)(?<!\bi )\b(?:don['’]?t|do not) ([a-z]{3,}) (?:it|that|this|them)\W*$")


async def take_values(turn: Turn, reading: Reading) -> bool:
    task, values = reading.task, reading.values
    if task is None or values is None or reading.consent:
        return False
    if Act.CANCEL in reading.acts and not values.found:
        return False
    return await apply_values(turn, task, values, reading.words_for(task.topic))


async def apply_values(turn: Turn, task: Task, values: Extraction, words: str) -> bool:
    asked = task.question.slot if task.question else None
    offset = turn.message.offset if turn.message else None
    known = {name: given.value for name, given in task.values.items()}
    new = {
        name: f for name, f in values.found.items() if name not in known or known[name] != f.value
    }
    problems = {n: p for n, f in new.items() if (p := slots.problem_with(turn, task, n, f.value))}
    invalid = {**values.invalid, **{name: new.pop(name).text for name in problems}}
    doubted = [name for name in (*values.unsure, *invalid) if name == asked or name in known]
    changed = [name for name in (*new, *values.rejected, *doubted) if name in known]
    if not (new or doubted or changed):
        return False
    if changed and not await reopen(turn, task, changed):
        return True
    for name, found in new.items():
        slots.give(turn, task, name, found.value, found.text, offset)
    if corrected := [task.values[name].shown for name in changed if name in new]:
        turn.say("changed_value", task, values=corrected)
    # Choices that are looked up later may have been named here.
    task.heard.append(Heard(text=words, offset=offset, answering=asked))
    for name in (name for name in doubted if name in invalid):
        turn.say("invalid_value", task, words=invalid[name], problem=problems.get(name, ""))
    unsure = next((name for name in doubted if name in values.unsure), None)
    if unsure:
        task.question = slots.which_question(turn, task, unsure, values.unsure[unsure], words)
        task.doubted.append(unsure)
        turn.engage(task)
    elif new or changed:
        await _go_on(turn, task, list(new))
    return True


async def _go_on(turn: Turn, task: Task, given: list[str]) -> None:
    """A value that the pending quote never saw makes it the wrong quote."""
    if task.run_id and set(given) & set(slots.names_used_by(turn, turn.step_of(task))):
        await withdraw(turn, task)
    turn.wake(task)


async def reopen(turn: Turn, task: Task, names: list[str]) -> bool:
    """Forgets these values, and returns to the first step that depended on one of them."""
    if not await withdraw(turn, task):
        turn.say("too_late_running", task, title=task.title)
        return False
    for name in names:
        task.values.pop(name, None)
    steps = turn.repertoire.scripts[task.topic].steps
    for index, name in list(enumerate(task.trail))[task.settled_at :]:
        if set(names) & set(slots.names_used_by(turn, steps[name])):
            task.step, task.trail = name, task.trail[:index]
            break
    task.question = None
    return True


async def take_proposed_value(turn: Turn, reading: Reading) -> bool:
    """A yes or no to "did you mean X?"."""
    task = reading.task
    question = task and task.question
    if not (task and question and question.slot and question.options and reading.seen):
        return False
    if not reading.only_acts or not reading.acts & {Act.YES, Act.NO}:
        return False
    if Act.NO in reading.acts:
        turn.wake(task)
    elif len(question.options) == 1:
        slots.give(
            turn, task, question.slot, question.options[0], question.about, reading.message.offset
        )
        turn.wake(task)
    return True


async def take_verdict(turn: Turn, reading: Reading) -> bool:
    """A yes or no to a confirmation that the customer had in front of them."""
    task = reading.task
    if not (task and task.is_asking(Asking.CONFIRMATION) and reading.seen):
        return False
    if reading.consent:
        if not await _has_second_thoughts(turn, task):
            turn.wake(task, Answer(True, reading.message))
        return True
    if disputed := _disputed_values(turn, reading, task):
        if await reopen(turn, task, disputed):
            turn.wake(task)
        return True
    if _declines(reading, task):
        turn.wake(task, Answer(False, reading.message))
        return True
    return False


def _declines(reading: Reading, task: Task) -> bool:
    if reading.message.confirmation_id and reading.text == "No":
        return True
    clear_no = Act.NO in reading.acts and not reading.acts & {Act.YES, Act.WAIT}
    return clear_no or task.topic in reading.matches.refused or _forbids(reading.text, task)


def _forbids(text: str, task: Task) -> bool:
    """ "Don't block it", where the confirmation proposes to block."""
    order = _DO_NOT.search(text)
    proposal = task.question.wording.text if task.question else ""
    return bool(order and re.search(rf"(?i)\b{order[1]}\b", f"{proposal} {task.title}"))


async def _has_second_thoughts(turn: Turn, task: Task) -> bool:
    """A later message that is already here stops the yes, unless a crash came in between."""
    if not turn.unread:
        await turn.channel.gather(turn)
    for later in list(turn.unread):
        elsewhere = (
            later.confirmation_id and turn.state.task_asking(later.confirmation_id) is not task
        )
        if not elsewhere and task.run_id and _unsettles(turn, await infer(read, turn, later), task):
            run = await turn.runner.read(task.run_id)
            return run.status == Status.WAITING_FOR_CUSTOMER
    return False


def _unsettles(turn: Turn, later: Reading, task: Task) -> bool:
    """Whether a message may take back the yes before it. One that is not understood may."""
    if later.consent:
        return False
    values = later.values
    corrects = values and (values.found or values.unsure or values.invalid or values.rejected)
    stops = later.acts & _SECOND_THOUGHTS or later.aimed == (Act.CANCEL, task)
    disputes = later.restated or _declines(later, task) or _disputed_values(turn, later, task)
    understood = later.only_acts or later.topics or seeks_facts(later.text)
    return bool(corrects or stops or disputes or not understood)


def _disputed_values(turn: Turn, reading: Reading, task: Task) -> list[str]:
    """ "Wrong amount": a value is named, but no new one is given."""
    if reading.topics or reading.only_acts or Act.YES in reading.acts or "?" in reading.text:
        return []
    if task.topic in reading.matches.refused or Act.CANCEL in reading.acts:
        return []
    words = set(re.findall(r"\w+", reading.text.casefold()))
    if reading.values and reading.values.found:
        return []
    return [
        name
        for name, given in task.values.items()
        if name not in task.spent
        and not given.only_choice
        and words & {*name.casefold().split("_"), *_OTHER_NAMES.get(task.slots[name].kind, ())}
        and (not reading.restated or Act.NO in reading.acts)
    ]


_OTHER_NAMES = {
    "phone": ("number",),
    "money": ("amount",),
    "date": ("date", "day"),
    "time": ("time",),
}


async def take_branch(turn: Turn, reading: Reading) -> bool:
    task = reading.task
    if not (task and task.is_asking(Asking.BRANCH) and reading.seen):
        return False
    step = turn.step_of(task)
    if reading.branch is not None:
        go_to(turn, task, step.branches[reading.branch].next)
        return True
    steering = reading.acts - {Act.YES, Act.NO, Act.THANKS, Act.SKIP}
    anything_goes = not step.branches or step.next or step.optional
    if anything_goes and not steering and not reading.topics:
        go_to(turn, task)
        return True
    return False
