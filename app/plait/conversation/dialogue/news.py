"""What has happened since the last turn: runs that moved on, and requests left to lapse."""

import time
from collections.abc import Sequence

from plait.conversation.dialogue.calls import note_run, withdraw
from plait.conversation.dialogue.outcomes import settle
from plait.conversation.dialogue.state import Part, Task
from plait.conversation.dialogue.tasks import close
from plait.conversation.dialogue.turn import Turn
from plait.runs.types import RunState, Status


def tell_news(turn: Turn) -> None:
    for run in turn.news:
        if task := next((task for task in turn.state.tasks if task.run_id == run.id), None):
            note_run(turn, "news", run, time.perf_counter())
            settle(turn, task, run)


async def tell_orphans(turn: Turn, news: Sequence[RunState]) -> None:
    """Runs that no task knows: the turn that started them was lost, or taken over by staff."""
    for run in (run for run in news if run.id not in turn.told):
        if run.status == Status.WAITING_FOR_CUSTOMER:
            run = await turn.runner.cancel(run.id, turn.caller())
        turn.told[run.id] = run.version
        if run.status == Status.FAILED:
            turn.say("failure", reference=run.reference or turn.id)
        elif run.status == Status.FINISHED and (run.message or run.wrote):
            turn.add(Part(text=run.message or turn.phrase("done"), exact=True))


async def let_lapse(turn: Turn, tasks: Sequence[Task]) -> None:
    for task in tasks:
        # A run that is past stopping is told of as an orphan when it ends.
        if not task.in_background:
            await withdraw(turn, task)
        close(turn, task, "expired")
