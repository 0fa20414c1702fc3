"""What a run's state means for its task, and what the customer is told of it."""

from plait.conversation.dialogue.repertoire import ARTICLES, SEARCH
from plait.conversation.dialogue.state import Asking, Part, Question, Task
from plait.conversation.dialogue.tasks import close, go_to, retry_at
from plait.conversation.dialogue.turn import Turn
from plait.runs.types import Confirmation, RunState, Status


def settle(turn: Turn, task: Task, run: RunState) -> None:
    if run.version:
        turn.told[run.id] = run.version
    before, task.run_id, task.run_status = task.run_status, run.id, run.status
    if run.status == Status.WAITING_FOR_CUSTOMER and run.confirmation:
        _ask_consent(turn, task, run.confirmation)
        return
    task.question = None
    if run.status in (Status.FINISHED, Status.FAILED, Status.CANCELLED):
        task.run_id = task.run_status = None
        task.wrote |= run.wrote
        _end(turn, task, run)
    elif run.status in (Status.WAITING_FOR_STAFF, Status.HELD):
        if before != run.status:
            turn.say("waiting_for_staff", task, title=task.title)
    elif before in (None, Status.WAITING_FOR_CUSTOMER):
        turn.say("working", task)


def _ask_consent(turn: Turn, task: Task, confirmation: Confirmation) -> None:
    if task.question and task.question.id == confirmation.id:
        return
    if confirmation.renewed:
        turn.say(f"quote_{confirmation.renewed}", task)
    quote = confirmation.text
    words = turn.phrase("confirmation", quote=quote, is_question="?" in quote)
    card = {
        "id": confirmation.id,
        "values": [{"label": label, "value": value} for label, value in confirmation.values],
        "expires_at": confirmation.expires_at.isoformat(),
    }
    turn.engage(task)
    task.question = Question(
        id=confirmation.id,
        asking=Asking.CONFIRMATION,
        wording=Part(kind="confirmation", text=words, card=card, exact=True),
    )


def _end(turn: Turn, task: Task, run: RunState) -> None:
    if run.status == Status.FAILED:
        turn.say("failure", task, reference=run.reference or turn.id)
        close(turn, task, "failed")
    elif run.status == Status.CANCELLED:
        turn.say("stopped" if task.wrote else "cancelled", task, title=task.title)
        close(turn, task, "cancelled")
    else:
        if run.result:
            task.results[run.workflow] = turn.results[run.workflow] = run.result
        if run.wrote and run.outcome in ("declined", "rejected"):
            end_without_result(turn, task, run.outcome, run.message or turn.phrase("stopped"))
        elif run.outcome == "done" or run.wrote:
            _succeed(turn, task, run)
        else:
            end_without_result(turn, task, run.outcome or "refused", run.message)


def _succeed(turn: Turn, task: Task, run: RunState) -> None:
    step = turn.step_of(task)
    task.refusal = ""
    if not turn.repertoire.workflows[run.workflow].read_only:
        task.receipt = run.message or turn.phrase("done")
        task.spent = [*task.spent, *run.arguments]
        # The write may have changed what a variable was read from.
        turn.state.variables.clear()
        card = {"title": task.title}
        turn.add(Part(kind="receipt", text=task.receipt, card=card, exact=True), task)
        task.settled_at = len(task.trail) + 1
    if run.outcome in step.outcomes or run.outcome == "done":
        go_to(turn, task, step.outcomes.get(run.outcome or ""))
    else:
        close(turn, task, "finished")


def end_without_result(turn: Turn, task: Task, outcome: str, words: str | None) -> None:
    """The journey's own branch for this outcome speaks, if it has one."""
    step = turn.step_of(task)
    if task.values and outcome not in ("declined", "rejected") and not task.wrote:
        turn.state.refused = task.model_copy(deep=True, update={"question": None})
    task.refusal = words or turn.phrase("declined" if outcome == "declined" else "refused")
    if outcome in step.outcomes:
        retry_at(turn, task, step.outcomes[outcome])
        return
    unanswered = step.workflow == SEARCH and outcome == "no_answer"
    if unanswered and turn.standby and task.topic == ARTICLES.id:
        (topic, heard), turn.standby = turn.standby, None
        turn.raised[topic] = [heard]
    elif unanswered and (suggestion := task.results.get(SEARCH, {}).get("suggestion")):
        turn.hedged.append(task.heard[0].text if task.heard else "")
        words = turn.phrase("may_help", quotation=suggestion)
        turn.add(Part(text=words, sources=task.results[SEARCH]["sources"]), task)
    elif unanswered:
        turn.trace.missed.append(task.heard[0].text if task.heard else "")
    else:
        turn.add(Part(text=task.refusal, exact=True), task)
    close(turn, task, "declined" if outcome == "declined" else "refused")
