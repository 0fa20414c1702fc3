"""Deciding on a run: the same from the inbox as from a back-end system."""

from typing import Literal

from pydantic import BaseModel, Field
from sqlmodel import Session

from plait.runs import staff
from plait.store.runs import Run
from plait.understanding.secrets import mask_cards
from plait.web.fields import Key, Note

Verb = Literal["approve", "reject", "retry", "cancel"]


class Decision(BaseModel):
    note: Note = ""
    question_id: Key | None = Field(
        default=None, description="The run's `question.id`. With it, no later question is answered."
    )


def decide(session: Session, run_id: str, verb: Verb, by: str, decision: Decision) -> Run:
    note = mask_cards(decision.note)
    match verb:
        case "approve":
            return staff.approve(session, run_id, by, note, decision.question_id)
        case "reject":
            return staff.reject(session, run_id, by, note, decision.question_id)
        case "retry":
            return staff.retry(session, run_id, by, note)
        case "cancel":
            return staff.cancel(session, run_id, by, note)
