"""What every journey understands with no work by its author: cancel, go back, repeat, and so on."""

import re

from plait.conversation.dialogue.answers import reopen
from plait.conversation.dialogue.calls import withdraw
from plait.conversation.dialogue.handover import offer_staff
from plait.conversation.dialogue.outcomes import settle
from plait.conversation.dialogue.reading import Reading
from plait.conversation.dialogue.state import Asking, Closed, Heard, Part, Question, Task
from plait.conversation.dialogue.tasks import close, discard, go_to, open_task
from plait.conversation.dialogue.turn import Turn
from plait.runs.types import Status
from plait.store.runs import ENDED
from plait.understanding.acts import Act
from plait.understanding.phrasing import is_request


async def cancel(turn: Turn, task: Task) -> None:
    if await withdraw(turn, task):
        turn.say("stopped" if task.wrote else "cancelled", task, title=task.title)
        close(turn, task, "cancelled")
        return
    assert task.run_id
    run = await turn.runner.read(task.run_id)
    if run.status not in ENDED:
        turn.say("too_late_running", task, title=task.title)
    elif run.wrote:
        turn.say("too_late", task, title=task.title)
    settle(turn, task, run)


async def report_on(turn: Turn, request: Task | Closed) -> None:
    if isinstance(request, Closed):
        _report_closed(turn, request)
    elif not request.in_background:
        turn.say("status_waiting", request, title=request.title)
        turn.wake(request)
    else:
        assert request.run_id
        run = await turn.runner.read(request.run_id)
        if run.status in (Status.WAITING_FOR_STAFF, Status.HELD):
            turn.say("waiting_for_staff", request, title=request.title)
        elif run.status in (Status.RUNNING, Status.SLEEPING):
            turn.say("status_running", request, title=request.title, progress=run.progress)
        settle(turn, request, run)


def _report_closed(turn: Turn, closed: Closed) -> None:
    if closed.id not in turn.engaged:
        turn.say(f"status_{closed.status}", title=closed.title, words=closed.words)


async def take_aimed(turn: Turn, reading: Reading) -> bool:
    if reading.aimed is None:
        return False
    act, request = reading.aimed
    if act == Act.STATUS:
        await report_on(turn, request)
    elif isinstance(request, Task):
        await cancel(turn, request)
    else:
        _too_late(turn, request)
    return True


def _too_late(turn: Turn, closed: Closed) -> None:
    if closed.wrote:
        turn.say("too_late", title=closed.title)
    else:
        _report_closed(turn, closed)


async def take_steering(turn: Turn, reading: Reading) -> bool:
    """Steering that names no request is about the one at hand."""
    for act, steer in _STEERING.items():
        if act in reading.acts and await steer(turn, reading):
            return True
    return False


def _just_closed(turn: Turn) -> Closed | None:
    recent = turn.engaged[-1] if turn.engaged else turn.state.subject
    return next((closed for closed in turn.state.closed if closed.id == recent), None)


def _arrived_mid_write(turn: Turn, reading: Reading) -> Closed | None:
    """They were still looking at a confirmation that has since been carried out."""
    closed = _just_closed(turn)
    saw = reading.message.confirmation_id or reading.message.saw
    gone = saw and not reading.prompt and not turn.state.task_asking(saw)
    return closed if closed and closed.wrote and gone else None


async def _cancel(turn: Turn, reading: Reading) -> bool:
    state, closed = turn.state, _just_closed(turn)
    subject = state.task(turn.engaged[-1] if turn.engaged else state.subject)
    if late := _arrived_mid_write(turn, reading):
        _too_late(turn, late)
    elif task := reading.task or subject:
        waiting_alike = [t for t in state.tasks if t.is_asking(Asking.PIN, Asking.PHONE)]
        for each in waiting_alike if task in waiting_alike else [task]:
            await cancel(turn, each)
    elif reading.topics:
        return False
    elif closed and closed.wrote:
        _too_late(turn, closed)
    elif state.tasks:
        wording = Part(text=turn.phrase("ask_cancel", title=state.tasks[0].title), exact=True)
        turn.prompt = Question(asking=Asking.CANCEL, wording=wording, options=[state.tasks[0].id])
    else:
        turn.say("okay")
    return True


async def _wait(turn: Turn, reading: Reading) -> bool:
    closed = _just_closed(turn)
    running = turn.state.task(turn.engaged[-1] if turn.engaged else turn.state.subject)
    if not reading.only_acts and (reading.topics or is_request(reading.text) or not reading.task):
        return False
    if closed and closed.wrote and (reading.task is None or not reading.seen):
        _too_late(turn, closed)
    elif reading.task and (Act.YES in reading.acts or re.search(r"\d", reading.text)):
        return False  # A hesitant yes, or a figure that was not understood, is asked about.
    elif running and running.in_background:
        await report_on(turn, running)
    else:
        turn.say("take_your_time")
        turn.silent = True
    return True


async def _no(turn: Turn, reading: Reading) -> bool:
    task = reading.task
    if late := _arrived_mid_write(turn, reading):
        _too_late(turn, late)
        return True
    if task is None or not reading.seen or not reading.only_acts:
        return False
    if turn.step_of(task).optional:
        return await _skip(turn, reading)
    return not task.is_asking(Asking.BRANCH, Asking.CONFIRMATION) and await _cancel(turn, reading)


async def _skip(turn: Turn, reading: Reading) -> bool:
    task = reading.task
    if task is None or task.question is None or task.is_asking(Asking.CONFIRMATION):
        return False
    if task.is_asking(Asking.PIN, Asking.PHONE):
        turn.say("value_needed")
        offer_staff(turn, "The customer cannot prove who they are")
    elif turn.step_of(task).optional:
        task.declined += [task.question.slot] if task.question.slot else []
        go_to(turn, task)
    else:
        turn.say("value_needed")
    return True


async def _start_over(turn: Turn, reading: Reading) -> bool:
    task = reading.task or next((t for t in turn.state.tasks if not t.in_background), None)
    turn.say("starting_over")
    if task is None:
        turn.say("go_ahead")
    elif await withdraw(turn, task):
        discard(turn, task)
        open_task(turn, task.topic, Heard(text="", offset=reading.message.offset))
    return True


async def _go_back(turn: Turn, reading: Reading) -> bool:
    task = reading.task
    if task is None:
        return False
    given = [n for n, g in task.values.items() if n not in task.spent and not g.only_choice]
    steps = turn.repertoire.scripts[task.topic].steps
    asks = [i for i, name in enumerate(task.trail) if steps[name].branches and i >= task.settled_at]
    if given:
        if not await reopen(turn, task, given[-1:]):
            return True
    elif asks and await withdraw(turn, task):
        task.step, task.trail = task.trail[asks[-1]], task.trail[: asks[-1]]
    turn.wake(task)
    return True


async def _repeat(turn: Turn, reading: Reading) -> bool:
    turn.repeating = True
    if not turn.reply:
        for part in turn.state.last_reply:
            turn.add(part)
    if reading.prompt:
        turn.prompt = reading.prompt
    elif reading.task:
        turn.wake(reading.task)
    return bool(turn.reply or turn.prompt or reading.task)


async def _resume(turn: Turn, reading: Reading) -> bool:
    task = reading.task or next((t for t in turn.state.tasks if t.question), None)
    if task:
        turn.wake(task)
    elif reading.only_acts:
        turn.say("nothing_open")
    return task is not None or reading.only_acts


async def _status(turn: Turn, reading: Reading) -> bool:
    state = turn.state
    running = [task for task in state.tasks if task.in_background]
    requests: list[Task | Closed] = [*(running or state.tasks[:1] or state.closed[-1:])]
    for request in requests:
        await report_on(turn, request)
    if not requests and reading.only_acts:
        turn.say("nothing_open")
    return bool(requests) or reading.only_acts


async def _confused(turn: Turn, reading: Reading) -> bool:
    closed = _just_closed(turn)
    if not reading.only_acts:
        return False
    if reading.task:
        turn.say("why_asking", title=reading.task.title)
    elif closed:
        _report_closed(turn, closed)
    return bool(reading.task or closed)


_STEERING = {
    Act.START_OVER: _start_over,
    Act.CANCEL: _cancel,
    Act.GO_BACK: _go_back,
    Act.REPEAT: _repeat,
    Act.STATUS: _status,
    Act.SKIP: _skip,
    Act.WAIT: _wait,
    Act.NO: _no,
    Act.RESUME: _resume,
    Act.CONFUSED: _confused,
}
