"""Opening, moving and closing the requests of a conversation."""

from collections.abc import Iterable
from datetime import timedelta
from hashlib import sha256
from itertools import count
from typing import Literal

from plait.conversation.dialogue.slots import names_used_by
from plait.conversation.dialogue.state import Asking, Closed, DialogueState, Heard, Task
from plait.conversation.dialogue.trace import Ending
from plait.conversation.dialogue.turn import Turn
from plait.playbook.model import Step
from plait.runs.types import Status
from plait.store.columns import Json, now

CLOSED_KEPT = 10
OPEN_AT_ONCE = 12

How = Literal["finished", "refused", "declined", "cancelled", "failed", "expired"]


def derived_id(*parts: object) -> str:
    """The same on every attempt at a turn, so that one taken again starts nothing twice."""
    return sha256(repr(parts).encode()).hexdigest()[:20]


def open_task(turn: Turn, topic: str, heard: Heard) -> Task:
    script = turn.repertoire.scripts[topic]
    cause = heard.offset if heard.offset is not None else sorted(turn.told.items())
    # Never the words: a model may quote others when the turn is taken again.
    ids = (derived_id(turn.asker.conversation_id, cause, topic, nth) for nth in count())
    task = Task(
        id=next(id for id in ids if id not in turn.engaged),
        topic=topic,
        title=script.title,
        step=script.first.name,
        heard=[heard],
        listed=turn.repertoire.is_request(topic),
    )
    turn.state.tasks.insert(0, task)
    turn.trace.opened.append(topic)
    turn.wake(task)
    for idle in [old for old in turn.state.tasks[OPEN_AT_ONCE:] if _is_idle(turn, old)]:
        close(turn, idle, "expired")
    return task


def _is_idle(turn: Turn, task: Task) -> bool:
    return task.run_id is None and task.id not in turn.engaged


def go_to(turn: Turn, task: Task, name: str | None = None) -> None:
    """On to the named step, or else to the one that follows."""
    script = turn.repertoire.scripts[task.topic]
    following = script.steps[name] if name else script.after(turn.step_of(task))
    if following is None:
        close(turn, task, "finished")
    elif loop := _move(turn, task, following):
        _forget(task, _asked_again(turn, task, loop))


def retry_at(turn: Turn, task: Task, name: str) -> None:
    """After a refusal: the value that this step collects is asked for again, and the rest kept."""
    step = turn.repertoire.scripts[task.topic].steps[name]
    if step.collect is None:
        go_to(turn, task, name)
    else:
        _move(turn, task, step)
        _forget(task, [step.collect.name])


def _move(turn: Turn, task: Task, step: Step) -> list[Step]:
    """Returns the steps that will be walked again, if the move goes back."""
    walked = [*task.trail, task.step]
    back = walked.index(step.name) if step.name in walked else len(walked)
    task.trail, task.step, task.question = walked[:back], step.name, None
    task.settled_at = min(task.settled_at, back)
    turn.wake(task)
    return [turn.repertoire.scripts[task.topic].steps[name] for name in walked[back:]]


def _asked_again(turn: Turn, task: Task, loop: list[Step]) -> set[str]:
    """A loop asks its questions afresh, but keeps the answer that has just sent it round."""
    steps = turn.repertoire.scripts[task.topic].steps
    kept = {slot.name for name in task.trail if (slot := steps[name].collect)}
    used = {name for step in loop for name in names_used_by(turn, step)} - kept
    last = loop[-1].collect
    if last and len(loop) > 1 and last.name in names_used_by(turn, loop[0]) and loop[0].workflow:
        return (used & set(task.spent)) - {last.name}
    return used


def _forget(task: Task, names: Iterable[str]) -> None:
    """The slot goes too, so that its choices are looked up again."""
    for name in names:
        if name in task.slots and task.slots[name].kind != "message":
            del task.slots[name]
            task.values.pop(name, None)
    task.spent = [name for name in task.spent if name in task.values]
    task.heard, task.declined, task.doubted = [], [], []


def close(turn: Turn, task: Task, how: How) -> None:
    discard(turn, task)
    turn.trace.ended.append(Ending(topic=task.topic, how=how, step=task.step))
    if task.listed:
        status: Literal["done", "cancelled", "failed"] = "cancelled"
        if how == "failed":
            status = "failed"
        elif task.wrote or (how == "finished" and not task.refusal):
            status = "done"
        closed = Closed(
            id=task.id,
            topic=task.topic,
            title=task.title,
            status=status,
            wrote=task.wrote,
            words=task.receipt or task.refusal,
        )
        turn.state.closed = [*turn.state.closed, closed][-CLOSED_KEPT:]


def discard(turn: Turn, task: Task) -> None:
    turn.state.tasks.remove(task)
    turn.ready.pop(task.id, None)


def idle_tasks(state: DialogueState, seconds: float) -> list[Task]:
    horizon = now() - timedelta(seconds=seconds)
    return [task for task in state.tasks if task.touched_at < horizon and not task.in_background]


def request_list(state: DialogueState) -> list[Json]:
    """What the customer sees of their requests, oldest first."""
    ended = [{"id": c.id, "title": c.title, "status": c.status} for c in state.closed]
    return [*ended, *(_standing(task) for task in reversed(state.tasks) if task.listed)]


def _standing(task: Task) -> Json:
    entry = {"id": task.id, "title": task.title, "status": "waiting_for_you"}
    if task.run_status in (Status.WAITING_FOR_STAFF, Status.HELD):
        entry["status"] = "waiting_for_staff"
    elif task.in_background:
        entry["status"] = "in_progress"
    elif task.question and task.is_asking(Asking.CONFIRMATION) and task.question.times_asked:
        entry["confirmation_id"] = task.question.id
    return entry
