"""What a model is told about a message."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from zoneinfo import ZoneInfo

from plait.conversation.dialogue.reading import Reading
from plait.conversation.dialogue.state import Asking, Task
from plait.conversation.dialogue.turn import Turn
from plait.store.columns import now
from plait.understanding.interpretation import Candidate, Case
from plait.values import Slot

EARLIER_LINES = 6
LINE_CHARACTERS = 500
RULE_CHARACTERS = 400


def make_case(turn: Turn, reading: Reading, topics: Sequence[str], later: Sequence[str]) -> Case:
    earlier = turn.state.history[-EARLIER_LINES - 1 : -1]
    messages = [reading.text, *later]
    case = Case(
        messages,
        history=[(line.speaker, _clipped(line.text, LINE_CHARACTERS)) for line in earlier],
        candidates=[_candidate(turn, topic) for topic in topics],
        today=today(turn),
        glossary=_terms_in(turn, " ".join(messages)),
        variables={name: _clipped(str(v), 100) for name, v in turn.asker.variables.items() if v},
        question=reading.prompt.wording.text if reading.prompt else None,
    )
    return _with_task(case, turn, reading, reading.task) if reading.task else case


def today(turn: Turn) -> date:
    return now().astimezone(ZoneInfo(turn.repertoire.playbook.agent.locale.timezone)).date()


def open_slots(task: Task) -> list[Slot]:
    return [s for s in task.slots.values() if s.name not in task.spent and s.kind != "message"]


def _with_task(case: Case, turn: Turn, reading: Reading, task: Task) -> Case:
    asked = task.question.wording if task.question and reading.seen else None
    branching = asked and task.is_asking(Asking.BRANCH)
    return replace(
        case,
        request=task.title,
        question=case.question or ((asked.instruction or asked.text) if asked else None),
        slots=open_slots(task),
        given={name: given.shown for name, given in task.values.items()},
        branches=[branch.when for branch in turn.step_of(task).branches] if branching else (),
    )


def _candidate(turn: Turn, topic: str) -> Candidate:
    script, guideline = turn.repertoire.scripts[topic], turn.repertoire.guidelines.get(topic)
    then = guideline.then if guideline else script.title
    is_open = any(task.topic == topic for task in turn.state.tasks)
    done = topic in turn.state.applied and not is_open
    return Candidate(topic, script.when, then and _clipped(then, RULE_CHARACTERS), done)


def _terms_in(turn: Turn, text: str) -> dict[str, str]:
    return {
        ", ".join((term.name, *term.synonyms)): term.description
        for term in turn.repertoire.playbook.glossary.values()
        if any(word.casefold() in text.casefold() for word in (term.name, *term.synonyms))
    }


def _clipped(text: str, length: int) -> str:
    """Keeps both ends, because a reply's question comes last."""
    if len(text) <= length:
        return text
    return f"{text[: length // 2].rpartition(' ')[0]} … {text[-length // 2 :].partition(' ')[2]}"
