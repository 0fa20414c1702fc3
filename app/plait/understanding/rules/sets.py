"""Turns the values that the parsers found into commands."""

from plait.dialogue.commands import Clear, Command, Set
from plait.dialogue.scene import Request
from plait.understanding.values import Extraction

_GUESS = 0.4


def as_sets(request: str, values: Extraction, text: str) -> list[Set]:
    found = values.found.items()
    return [
        *(Set(request, name, (str(each.value),), span=each.text) for name, each in found),
        *(
            Set(request, name, tuple(map(str, options)), span=text, score=_GUESS)
            for name, options in values.unsure.items()
        ),
    ]


def changes_to(request: Request, values: Extraction, text: str) -> list[Command]:
    """Return what is new. A doubt counts about a day, a time, or a value asked for or given."""
    known = {name: given.value for name, given in request.values.items()}
    at_stake = {*known, request.question and request.question.slot}
    new = {n: f for n, f in values.found.items() if n not in known or known[n] != f.value}
    timely = {slot.name for slot in request.slots if slot.kind in ("date", "time")}
    unsure = {n: options for n, options in values.unsure.items() if n in {*at_stake, *timely}}
    return [
        *as_sets(request.id, Extraction(new, unsure), text),
        *(Set(request.id, n, span=words) for n, words in values.invalid.items() if n in at_stake),
        *(Clear(request.id, name) for name in sorted(values.rejected) if name in known),
    ]
