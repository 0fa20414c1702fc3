"""Scenes that give several values at once."""

from plait.understanding.reader.layout import LIST, Act
from training.agent_lines import READ_BACKS
from training.corpus import Line
from training.scenes.contexts import KINDS, Drawn, context_for, question_for, read_back
from training.scenes.parts import padded
from training.scenes.writer import Writer

_LEADS = {
    "date": ("on", "for", ""), "time": ("at", "at", "for", ""), "person": ("for", "to", ""),
    "place": ("in", "in", "in", ""), "money": ("for", ""), "phone": ("to", "on", ""),
    "email": ("to", "at", ""), "address": ("at", "to"), "choice": ("", "", "the"),
}  # fmt: skip
_USUAL_ORDER = ("choice", "money", "person", "phone", "email", "address", "place", "date", "time")
_ADDRESS = ("street", "unit", "place", "region", "postcode", "country")


def draw_row(writer: Writer) -> Drawn:
    """Draw values in a row and in any order, which only their form and links tell apart."""
    rng, task = writer.rng, writer.task
    types = [each.type for each in task.fields]
    fields = [it for it in task.fields if it.type in _LEADS and types.count(it.type) == 1]
    # Two free texts are the hardest to tell apart.
    if len(fields) < 2 or (sum(it.type in KINDS for it in fields) < 2 and writer.chance(0.7)):
        writer.anew(rng.choice(writer.material.corpus.tasks))
        return draw_row(writer)
    fields = rng.sample(fields, rng.randint(1, len(fields)))
    if writer.chance(0.5):
        fields.sort(key=lambda it: _USUAL_ORDER.index(it.type))
    linked, joint = writer.chance(0.6), rng.choice([" ", " ", ", "])
    marks = [f"{rng.choice(_LEADS[it.type]) * linked} [{it.key}]".strip() for it in fields]
    if writer.chance(0.4):
        said = writer.fill(Line("asked", "", Act.VALUE, joint.join(marks)))
        return context_for(writer, "value", question_for(writer, fields[0]), said, fields[0]), said
    text = joint.join([rng.choice(["{do}", "{it}", "can i {do}", ""]), *marks]).strip(" ,")
    said = padded(writer, writer.fill(Line("idle", "", Act.REQUEST, text)), 0.15)
    return context_for(writer, "nothing", "", said), said


def draw_list(writer: Writer) -> Drawn:
    """Draw some of a list being named, added or taken away."""
    writer.anew(writer.rng.choice(writer.material.with_lists))
    subject = next(it for it in writer.task.fields if it.type == LIST)
    scene = writer.rng.choices(["idle", "asked", "later"], [3, 4, 3])[0]
    if scene == "idle":
        said = padded(writer, writer.typed(scene, Act.REQUEST, subject), 0.25)
        return context_for(writer, "nothing", "", said), said
    agent = read_back(writer, READ_BACKS) if scene == "later" else ""
    said = padded(writer, writer.typed(scene, Act.VALUE, subject), 0.2)
    if agent:
        return context_for(writer, "confirmation", agent, said), said
    return context_for(writer, "value", question_for(writer, subject), said, subject), said


def draw_address(writer: Writer) -> Drawn:
    """Draw the parts of an address in their usual order, some perhaps left out."""
    rng = writer.rng
    fields = writer.anew(rng.choice(writer.material.with_streets)).task.fields
    parts = [it for kind in _ADDRESS for it in fields if it.type == kind]
    parts = [it for it in parts if writer.chance(0.5 if it.type in ("unit", "country") else 0.93)]
    joints, text = rng.choice([(", ",), (", ", ", ", " "), (" ",)]), ""
    for part in parts or fields[:1]:
        joint = " " if part.type == "postcode" and writer.chance(0.7) else rng.choice(joints)
        joint = " in " if part.type == "place" and writer.chance(0.15) else joint
        text += f"{joint * bool(text)}[{part.key}]"
    if writer.chance(0.5):
        lead = rng.choice(["send it to", "{do}:", "{do}, its", "new place is", "it goes to"])
        # A request with no address in it teaches that other talk fills none of its parts.
        line = Line("idle", "", Act.REQUEST, f"{lead} {text}" if writer.chance(0.75) else "{do}")
        said = padded(writer, writer.fill(line), 0.5)
        return context_for(writer, "nothing", "", said), said
    text = rng.choice(["", "", "its ", "sure, ", "i'm at "]) + text
    asked = next(it for it in fields if it.type == "street")
    said = padded(writer, writer.fill(Line("asked", "", Act.VALUE, text)), 0.2)
    return context_for(writer, "value", question_for(writer, asked), said, asked), said


def draw_form(writer: Writer) -> Drawn:
    """Draw values that each follow their name, as on a form."""
    rng, fields = writer.rng, [it for it in writer.task.fields if it.type != "yes_no"]
    mark, joint = rng.choice([": ", ": ", " - ", " = ", " "]), rng.choice([", ", "; ", " / "])
    named = (
        f"{rng.choice(it.names).replace('_', ' ')}{mark}[{it.key}]"
        for it in rng.sample(fields, len(fields))
    )
    said = writer.fill(Line("idle", "", Act.REQUEST, "{it}. " + joint.join(named)))
    return context_for(writer, "nothing", "", said), said
