"""Moves a request along its steps, and back, forgetting only what depended on the way it came."""

from collections.abc import Collection, Iterable

from plait.dialogue.state import Task
from plait.dialogue.topics import is_known
from plait.dialogue.transition import Transition
from plait.playbook.model import Journey, Step
from plait.playbook.template_syntax import names_read_by


def go_to(t: Transition, task: Task, name: str | None = None) -> None:
    """Go on to the named step, or else to the one that follows."""
    script = t.topics.scripts[task.topic]
    following = script.steps[name] if name else script.after(t.step_of(task))
    if following is None:
        t.close(task, "finished")
    elif loop := _move(t, task, following):
        ask_afresh(t, task, _asked_again(t, task, loop))
        for step in loop:
            task.answers.pop(step.name, None)


def take_branch(t: Transition, task: Task, branch: int | None) -> None:
    if branch is None:
        go_to(t, task)
    else:
        task.answers[task.step] = branch
        go_to(t, task, t.step_of(task).branches[branch].next)


def retry_at(t: Transition, task: Task, name: str) -> None:
    """After a refusal: the value that this step collects is asked for again, and the rest kept."""
    step = t.topics.scripts[task.topic].steps[name]
    if step.collect is None:
        go_to(t, task, name)
    else:
        _move(t, task, step)
        ask_afresh(t, task, [step.collect.name])
        task.answers.pop(step.name, None)


def undo_value(t: Transition, task: Task, name: str) -> None:
    """Forget a value, and return to the first step that used it."""
    task.values.pop(name, None)
    steps = t.topics.scripts[task.topic].steps
    open_trail = task.trail[task.settled_at :]
    if first := next((s for s in open_trail if name in t.topics.names_used_by(steps[s])), None):
        _rewind(t, task, first, {name})
    task.question = None


def undo_answer(t: Transition, task: Task, step: str) -> None:
    """Forget which branch was taken at an earlier step, and return to it."""
    _rewind(t, task, step, _leave_branch(t, task, t.topics.scripts[task.topic].steps[step]))


def _rewind(t: Transition, task: Task, to: str, changed: set[str]) -> None:
    """A later answer is kept, unless its question showed something that has now changed."""
    steps, index = t.topics.scripts[task.topic].steps, task.trail.index(to)
    for step in (steps[name] for name in task.trail[index:]):
        uses = {*t.topics.names_used_by(step), *names_read_by(step.reply or "")}
        if uses & changed:
            changed |= {step.workflow} if step.workflow else _leave_branch(t, task, step)
        if step.workflow:
            task.results.pop(step.workflow, None)
    task.step, task.trail, task.question, task.refusal = to, task.trail[:index], None, ""


def _leave_branch(t: Transition, task: Task, step: Step) -> set[str]:
    """Forget a step's answer, and the values that only its branch asks for. Return their names."""
    taken = task.answers.pop(step.name, None)
    if taken is None:
        return set()
    script = t.topics.scripts[task.topic]
    before = task.trail[: task.trail.index(step.name) + 1]
    reaches = [_reachable(script, branch.next, before) for branch in step.branches]
    shared = reaches[taken].intersection(*reaches)
    own = reaches[taken] - shared
    names = _collected(script, own) - _collected(script, [*before, *shared]) - set(task.spent)
    for name in names:
        task.values.pop(name, None)
    task.answers = {name: branch for name, branch in task.answers.items() if name not in own}
    task.declined = [name for name in task.declined if name not in names]
    return names


def _collected(script: Journey, steps: Iterable[str]) -> set[str]:
    return {slot.name for name in steps if (slot := script.steps[name].collect)}


def _reachable(script: Journey, start: str, without: Collection[str]) -> set[str]:
    found, waiting = set[str](), [start]
    while waiting:
        step = script.steps[waiting.pop()]
        if step.name not in found and step.name not in without:
            found.add(step.name)
            waiting += [*(branch.next for branch in step.branches), *step.outcomes.values()]
            falls_through = not step.branches or step.next or step.optional or step.collect
            waiting += [after.name] if falls_through and (after := script.after(step)) else []
    return found


def _move(t: Transition, task: Task, step: Step) -> list[Step]:
    """Return the steps that will be walked again, if the move goes back."""
    walked = [*task.trail, task.step]
    back = walked.index(step.name) if step.name in walked else len(walked)
    task.trail, task.step, task.question = walked[:back], step.name, None
    task.settled_at = min(task.settled_at, back)
    t.wake(task)
    return [t.topics.scripts[task.topic].steps[name] for name in walked[back:]]


def _asked_again(t: Transition, task: Task, loop: list[Step]) -> set[str]:
    """A loop asks its questions afresh, but keeps the answer that has just sent it round."""
    used_by = t.topics.names_used_by
    kept = _collected(t.topics.scripts[task.topic], task.trail)
    used = {name for step in loop for name in used_by(step)} - kept
    last = loop[-1].collect
    if last and len(loop) > 1 and last.name in used_by(loop[0]) and loop[0].workflow:
        return (used & set(task.spent)) - {last.name}
    return used


def ask_afresh(t: Transition, task: Task, names: Collection[str]) -> None:
    for slot in t.topics.described[task.topic].slots:
        if slot.name in names and slot.kind != "message":
            task.values.pop(slot.name, None)
            if not is_known(slot):
                task.slots.pop(slot.name, None)  # So that its choices are looked up again.
    task.spent = [name for name in task.spent if name in task.values]
    task.heard, task.declined, task.doubts = [], [], {}
