"""Asking for a person."""

from plait.conversation.dialogue.state import Asking, Part, Question, Task
from plait.conversation.dialogue.turn import Turn


async def ask_for_staff(turn: Turn, reason: str, task: Task | None = None) -> None:
    """`reason` is what staff read in their queue."""
    turn.trace.handover = reason
    turn.state.misses = 0
    turn.silent = True
    turn.say("person_coming" if await turn.channel.staff_on_duty() else "nobody_on_duty", task)


def offer_staff(turn: Turn, reason: str) -> None:
    wording = Part(text=turn.phrase("offer_person"), exact=True)
    turn.prompt = Question(asking=Asking.PERSON, wording=wording, about=reason)
