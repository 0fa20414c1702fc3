"""A task's calls on its workflow."""

import time
from dataclasses import dataclass, field
from typing import Literal, Self

from pydantic_core import to_jsonable_python

from plait.conversation.dialogue.outcomes import end_without_result, settle
from plait.conversation.dialogue.state import Task
from plait.conversation.dialogue.tasks import derived_id
from plait.conversation.dialogue.trace import Call
from plait.conversation.dialogue.turn import Answer, Turn
from plait.errors import Unavailable
from plait.runs.types import Argument, BadArgument, RunState, Status
from plait.sdk import Refusal
from plait.store.columns import Json, now

Action = Literal["start", "answer", "cancel", "news", "variable"]


@dataclass
class WorkflowCall:
    task: Task
    workflow: str
    run_id: str
    arguments: dict[str, Argument] = field(default_factory=dict)
    answer: Answer | None = None
    outcome: RunState | Exception | None = None

    @classmethod
    def answering(cls, turn: Turn, task: Task, answer: Answer) -> Self:
        workflow = turn.step_of(task).workflow
        assert workflow and task.run_id
        return cls(task, workflow, task.run_id, _arguments(turn, task, workflow), answer)

    @property
    def values(self) -> Json:
        return {name: argument.value for name, argument in self.arguments.items()}

    async def make(self, turn: Turn) -> RunState | None:
        """Changes no task: calls run side by side, and `apply` then takes them in order."""
        started = time.perf_counter()
        try:
            run = self.outcome = await self._send(turn)
        except Exception as error:
            self.outcome = error
            return None
        note_run(turn, "answer" if self.answer else "start", run, started)
        return run

    async def _send(self, turn: Turn) -> RunState:
        if self.answer is None:
            return await turn.runner.start(
                self.run_id, self.workflow, self.arguments, turn.caller()
            )
        assert self.task.question
        message = self.answer.message
        return await turn.runner.answer(
            self.run_id,
            self.task.question.id,
            self.answer.accepted,
            turn.caller(),
            message.text,
            message.offset,
        )

    def apply(self, turn: Turn) -> None:
        outcome, task = self.outcome, self.task
        if isinstance(outcome, Unavailable):
            raise outcome
        if isinstance(outcome, BadArgument) and outcome.parameter in task.values:
            self._ask_again(turn, outcome)
        elif isinstance(outcome, RunState):
            settle(turn, task, outcome)
        elif isinstance(outcome, Refusal):
            end_without_result(turn, task, outcome.outcome, outcome.message)
        else:
            reference = turn.note_failure(outcome or RuntimeError("The tool was not called."))
            settle(turn, task, RunState("", self.workflow, Status.FAILED, reference=reference))

    def _ask_again(self, turn: Turn, error: BadArgument) -> None:
        given = self.task.values.pop(error.parameter)
        if self.task.slots[error.parameter].kind == "choice":
            del self.task.slots[error.parameter]
        self.task.heard = []
        turn.say("invalid_value", self.task, words=given.shown, problem=error.problem)
        turn.wake(self.task)


async def resume_or_start(turn: Turn, task: Task, workflow: str) -> WorkflowCall | None:
    """A paused run's question is put again, unless its quote has gone stale."""
    if task.run_id:
        run = await turn.runner.read(task.run_id)
        stale = run.confirmation and run.confirmation.expires_at <= now() and not run.wrote
        if not stale or not await withdraw(turn, task):
            settle(turn, task, run)
            return None
        turn.say("quote_expired", task)
    task.runs_started += 1
    run_id = derived_id(task.id, task.runs_started)
    return WorkflowCall(task, workflow, run_id, _arguments(turn, task, workflow))


async def withdraw(turn: Turn, task: Task) -> bool:
    """Cancels the task's run. False if it was too late."""
    if task.run_id is None:
        return True
    started = time.perf_counter()
    run = await turn.runner.cancel(task.run_id, turn.caller())
    note_run(turn, "cancel", run, started)
    if run.status != Status.CANCELLED:
        return False
    turn.told[run.id] = run.version
    task.run_id = task.run_status = task.question = None
    return True


def note_run(turn: Turn, action: Action, run: RunState, started: float) -> None:
    turn.trace.calls.append(
        Call(
            action=action,
            workflow=run.workflow,
            arguments={name: argument.value for name, argument in run.arguments.items()},
            run=to_jsonable_python(run),
            milliseconds=round((time.perf_counter() - started) * 1000, 2),
        )
    )


def _arguments(turn: Turn, task: Task, workflow: str) -> dict[str, Argument]:
    names = [parameter.name for parameter in turn.repertoire.parameters(workflow)]
    return {
        name: Argument(
            given.value,
            "only_choice" if given.only_choice else "customer",
            given.words,
            given.offset,
        )
        for name, given in task.values.items()
        if name in names
    }
