"""Things to try, drawn from a playbook's own examples."""

from dataclasses import dataclass
from itertools import zip_longest

from plait.playbook.model import Playbook

MOST_SUGGESTIONS = 9


@dataclass(frozen=True)
class Suggestion:
    kind: str
    message: str


def suggestions(playbook: Playbook) -> list[Suggestion]:
    """Takes from each kind in turn, so that a short list shows the agent's range."""
    guidelines = [
        guideline
        for guideline in playbook.guidelines.values()
        if guideline.examples and guideline.reply and not (guideline.requires or guideline.only_if)
    ]
    kinds = {
        "Journey": [journey.examples for journey in playbook.journeys.values() if journey.examples],
        "Workflow": [guideline.examples for guideline in guidelines if guideline.use],
        "Guideline": [guideline.examples for guideline in guidelines if not guideline.use],
    }
    columns = [
        [Suggestion(kind, _as_sentence(examples[0])) for examples in topics]
        for kind, topics in kinds.items()
    ]
    return [found for row in zip_longest(*columns) for found in row if found][:MOST_SUGGESTIONS]


def _as_sentence(example: str) -> str:
    return example[:1].upper() + example[1:]
