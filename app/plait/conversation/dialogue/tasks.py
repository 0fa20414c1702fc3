"""Opening, moving and closing the requests of a conversation."""

from datetime import timedelta
from hashlib import sha256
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
    task = Task(
        id=derived_id(turn.asker.conversation_id, cause, topic, heard.text),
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
    following: Step | None = script.steps[name] if name else script.after(turn.step_of(task))
    if following is None:
        close(turn, task, "finished")
        return
    if following.name in (*task.trail, task.step):
        _forget_loop(turn, task, following.name)
    else:
        task.trail.append(task.step)
    task.step, task.question = following.name, None
    turn.wake(task)


def _forget_loop(turn: Turn, task: Task, start: str) -> None:
    """A journey that loops back must ask its questions again, not reuse last time's answers."""
    walked = [*task.trail, task.step]
    steps = turn.repertoire.scripts[task.topic].steps
    task.trail, loop = walked[: walked.index(start)], walked[walked.index(start) :]
    asked_earlier = {slot.name for name in task.trail if (slot := steps[name].collect)}
    used = {value for name in loop for value in names_used_by(turn, steps[name])}
    for value in used - asked_earlier:
        if value in task.slots and task.slots[value].kind != "message":
            del task.slots[value]
            task.values.pop(value, None)
    task.spent = [value for value in task.spent if value in task.values]
    task.settled_at = min(task.settled_at, len(task.trail))
    task.heard, task.declined = [], []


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
