"""Parts of a message that several scenes share."""

import re

from plait.understanding.reader.layout import Act
from training.corpus import Field
from training.scenes.contexts import given_keys
from training.scenes.writer import Writer
from training.wording import Stretch

_MEASURED = ("money", "integer", "date", "time")
_SHIFT = re.compile(r"\[x[-+*]")
_STEERING = {
    Act.CANCEL: 7, Act.WAIT: 4, Act.RESUME: 2.5, Act.BACK: 2.5, Act.RESTART: 2, Act.SAY_AGAIN: 2,
    Act.CONFUSED: 1.5, Act.STATUS: 1, Act.PERSON: 2, Act.FRUSTRATION: 2, Act.IDENTITY: 1,
    Act.CAPABILITIES: 0.5, Act.SMALL_TALK: 0.7, Act.GREETING: 0.5, Act.REMARK: 2, Act.QUESTION: 3,
}  # fmt: skip
AT_REST = {
    Act.PERSON: 3, Act.GREETING: 2, Act.THANKS: 3, Act.GOODBYE: 3, Act.FRUSTRATION: 3,
    Act.IDENTITY: 2, Act.CAPABILITIES: 2.5, Act.SMALL_TALK: 2, Act.REMARK: 12, Act.QUESTION: 12,
    Act.STATUS: 3, Act.UNWANTED: 2, Act.RESUME: 1, Act.CANCEL: 1.5, Act.YES: 1, Act.NO: 1,
    Act.SAY_AGAIN: 1, Act.CONFUSED: 1,
}  # fmt: skip


def correction(writer: Writer) -> list[Stretch]:
    held = [each for each in writer.task.fields if each.key in writer.held]
    if not held:
        return []
    if writer.chance(0.3) and (own := writer.own("later", Act.VALUE)):
        return own
    types = [each.type for each in held]
    shifting = [it for it in held if it.type in _MEASURED and types.count(it.type) == 1]
    if shifting and writer.chance(0.4):
        subject, lines = writer.rng.choice(shifting), writer.material.general["later", Act.VALUE]
        suited = [it for it in lines if it.about == subject.type and _SHIFT.search(it.text)]
        return writer.fill(writer.rng.choice(suited), subject)
    first, *rest = writer.rng.sample(held, len(held))
    if writer.chance(0.08):
        lines = writer.material.general["later", Act.VALUE]
        suited = [it for it in lines if "[x!]" in it.text and it.about in ("any", first.type)]
        named = [it for it in suited if it.about != "any" or "{name}" in it.text]
        return writer.fill(writer.rng.choice(named), first)
    said = writer.typed("later", Act.VALUE, first)
    if rest and writer.chance(0.12):
        said += writer.typed(writer.rng.choice(["later", "else"]), Act.VALUE, rest[0])
    return said


def unasked(writer: Writer, besides: set[str]) -> list[Stretch]:
    free = [each for each in writer.task.fields if each.key not in {*besides, *writer.held}]
    own = writer.own("else", Act.VALUE)
    if own and given_keys(own) <= {each.key for each in free} and writer.chance(0.7):
        return own
    return writer.typed("else", Act.VALUE, writer.rng.choice(free)) if free else []


def more_values(writer: Writer, said: list[Stretch], share: float) -> list[Stretch]:
    return unasked(writer, given_keys(said)) if writer.chance(share) else []


def steering(writer: Writer, subject: Field) -> list[Stretch]:
    if writer.chance(0.3):
        return digression(writer)
    if writer.chance(0.1):
        other = writer.another()
        wish = other.general("instead", Act.REQUEST)
        return writer.general("doubting", Act.CANCEL) * writer.chance(0.7) + wish
    said = writer.by_weight(_STEERING, "open", subject=subject)
    if said[0].act in (Act.CANCEL, Act.WAIT, Act.FRUSTRATION) and writer.chance(0.3):
        said += digression(writer)
    return said


def digression(writer: Writer) -> list[Stretch]:
    """Return a request or a question about something else."""
    if writer.chance(0.42):
        act = writer.rng.choice([Act.REQUEST, Act.QUESTION, Act.QUESTION])
        return writer.another().general("elsewhere", act)
    if writer.material.borrowed and writer.chance(0.15):
        return [Stretch.plain(*writer.rng.choice(writer.material.borrowed))]
    other, act = writer.another(), writer.rng.choice([Act.REQUEST, Act.REQUEST, Act.QUESTION])
    own = other.own("idle", act) if act is Act.QUESTION or writer.chance(0.65) else []
    return [each.without_values() for each in own or other.general("idle", act)]


def padded(writer: Writer, said: list[Stretch], share: float) -> list[Stretch]:
    """Return the stretches with some of the talk that people put before and after."""
    before = {Act.GREETING: 2, Act.REMARK: 7, Act.FRUSTRATION: 1, Act.THANKS: 0.5}
    after = {Act.THANKS: 3, Act.REMARK: 8, Act.FRUSTRATION: 0.5}
    for _ in range(2):
        if writer.chance(share * 0.6):
            said = writer.by_weight(before, "idle") + said
        if writer.chance(share * 0.6):
            said = said + writer.by_weight(after, "idle")
    return said
