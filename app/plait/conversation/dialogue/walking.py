"""Takes one step of a task: says its words, asks its question, or readies its workflow."""

import re

from plait.conversation.dialogue import slots
from plait.conversation.dialogue.calls import WorkflowCall, resume_or_start
from plait.conversation.dialogue.handover import ask_for_staff
from plait.conversation.dialogue.outcomes import end_without_result
from plait.conversation.dialogue.repertoire import SEARCH
from plait.conversation.dialogue.state import Asking, Given, Part, Question, Task
from plait.conversation.dialogue.tasks import close, go_to
from plait.conversation.dialogue.trace import Dropped, StepTaken
from plait.conversation.dialogue.turn import Turn
from plait.errors import Unavailable
from plait.models.inference import infer
from plait.playbook.model import Step
from plait.sdk import Refusal
from plait.store.columns import now

CHOICES_SHOWN = 8


async def take_step(turn: Turn, task: Task) -> WorkflowCall | None:
    answer = turn.ready.pop(task.id)
    step = turn.step_of(task)
    task.touched_at, task.reminders = now(), 0
    if turn.repertoire.is_journey(task.topic):
        turn.trace.steps.append(StepTaken(journey=task.topic, step=step.name))
    slots.learn_fixed_slots(turn, task)
    try:
        if step.workflow is None:
            await (_ask if step.verb == "ask" else _say)(turn, task, step)
        elif answer and not answer.accepted:
            return WorkflowCall.answering(turn, task, answer)
        elif await _has_arguments(turn, task, step.workflow) and _admit(turn, task, step.workflow):
            if answer:
                return WorkflowCall.answering(turn, task, answer)
            return await resume_or_start(turn, task, step.workflow)
    except Refusal as refusal:
        end_without_result(turn, task, refusal.outcome, refusal.message)
    except Unavailable:
        raise
    except Exception as error:
        turn.say("failure", task, reference=turn.note_failure(error))
        close(turn, task, "failed")
    return None


async def _say(turn: Turn, task: Task, step: Step) -> None:
    guideline = turn.repertoire.guidelines.get(task.topic)
    if guideline and not turn.holds(guideline.only_if, task):
        turn.trace.dropped.append(Dropped(id=task.topic, reason="only_if"))
    else:
        turn.add(_wording(turn, task, step), task)
        if step.handover:
            await ask_for_staff(turn, task.title, task)
    go_to(turn, task)


def _wording(turn: Turn, task: Task, step: Step) -> Part:
    part = Part(
        text=turn.render(step.reply, task) if step.reply else "",
        instruction=step.instruction or None,
        exact=step.exact,
    )
    if SEARCH in task.results and SEARCH in (step.reply or SEARCH):
        part.sources = task.results[SEARCH].get("sources", [])
    return part


async def _ask(turn: Turn, task: Task, step: Step) -> None:
    if step.collect is None:
        wording = _wording(turn, task, step)
        wording.text = wording.text or turn.phrase("go_ahead")
        task.question = Question(asking=Asking.BRANCH, wording=wording, brief=_gist(wording.text))
        return
    name = step.collect.name
    if name not in task.slots and step.collect_for:
        if not _admit(turn, task, step.collect_for[0]):
            return
        await slots.look_up_choices(turn, task, step.collect_for[0])
    if name in task.declined:
        go_to(turn, task)
    elif _has_value(turn, task, name, _wording(turn, task, step) if step.reply else None):
        branch = await pick_branch(turn, step, task.values[name].shown)
        go_to(turn, task, branch)


async def pick_branch(turn: Turn, step: Step, text: str) -> str | None:
    if not step.branches:
        return None
    meanings = [(branch.when, *branch.examples) for branch in step.branches]
    index = await infer(turn.repertoire.acts.pick, text, meanings)
    return None if index is None else step.branches[index].next


async def _has_arguments(turn: Turn, task: Task, workflow: str) -> bool:
    parameters = turn.repertoire.parameters(workflow)
    if any(parameter.name not in task.slots for parameter in parameters):
        # Choices can reveal what is on the account.
        if not _admit(turn, task, workflow):
            return False
        await slots.look_up_choices(turn, task, workflow)
    return all(_has_value(turn, task, p.name) for p in parameters if p.required)


def _has_value(turn: Turn, task: Task, name: str, wording: Part | None = None) -> bool:
    """If not, the task is left asking for it."""
    if name in task.values:
        return True
    slot, target = task.slots[name], slots.parameter_for(turn, task, name)
    if slot.kind == "choice" and not slot.choices:
        raise Refusal("no_options", turn.phrase("no_options", name=name.replace("_", " ")))
    if len(slot.choices) == 1 and target and target[1].take_only_choice:
        only = slot.choices[0]
        task.values[name] = Given(
            value=only.value, shown=only.label, words="", offset=None, only_choice=True
        )
        return True
    if slot.kind != "choice" and (doubt := slots.earlier_doubt(turn, task, name)):
        task.question = doubt
        return False
    plain = slot.question or turn.phrase("ask_value", name=name.replace("_", " "))
    wording = wording or Part(text=plain, instruction=turn.step_of(task).instruction or None)
    labels = [choice.label for choice in slot.choices[:CHOICES_SHOWN]]
    brief = _gist(wording.text)
    if labels:
        options = turn.phrase("options", options=labels)
        brief = f"{brief} {options}"
        if not all(label.casefold() in wording.text.casefold() for label in labels[1:]):
            wording.text = f"{wording.text} {options}"
    task.question = Question(
        asking=Asking.VALUE, wording=wording, brief=brief, choices=labels, slot=name
    )
    return False


def _gist(text: str) -> str:
    """The question itself, without what led up to it."""
    sentences = re.split(r"(?<=[.!?:])\s+|\n+", text.strip())
    return next((sentence for sentence in reversed(sentences) if sentence.endswith("?")), text)


def _admit(turn: Turn, task: Task, workflow: str) -> bool:
    """If the customer has not proved enough, the task is left asking for proof."""
    if turn.may_run(workflow):
        return True
    visitor = turn.asker.customer_id is None
    if turn.channel.can_identify if visitor else turn.channel.can_verify:
        task.question = proof_question(turn)
        return False
    raise Refusal("sign_in", turn.phrase("sign_in"))


def proof_question(turn: Turn) -> Question:
    known = turn.asker.customer_id or turn.state.claimed_phone
    words = turn.phrase("ask_pin" if known else "ask_phone")
    return Question(
        asking=Asking.PIN if known else Asking.PHONE,
        wording=Part(text=words, exact=True),
        brief=_gist(words),
    )
