"""The messages of `turns/talk/`, which need only a scene around them."""

import re

from plait.understanding.reader.layout import LIST, Context
from training.agent_lines import DROPS, GREETINGS, READ_BACKS, RECEIPTS, STATEMENTS
from training.corpus import Field, Line
from training.scenes.contexts import Drawn, context_for, given_keys, question_for, read_back
from training.scenes.parts import padded
from training.scenes.writer import Writer


def draw_whole(writer: Writer, line: Line) -> Drawn:
    """Draw a message that was written whole, in the scene that it was written for."""
    rng, fields = writer.rng, writer.task.fields
    asked = next((each for each in fields if line.about in each.names), None)
    others = [each for each in fields if each is not asked]
    if line.scene != "idle":
        changed = [it for it in others if re.search(rf"\[{it.key}[-+*!]|={it.key}", line.text)]
        held = [it for it in others if not asked or it in changed or writer.chance(0.55)]
        writer.held = {each.key: _held(writer, each, line) for each in held}
    said = padded(writer, writer.fill(line), 0.08)
    if asked:
        question = question_for(writer, asked)
        return context_for(writer, "value", question, said, asked), said
    if line.scene == "confirm":
        agent = read_back(writer, READ_BACKS)
        return context_for(writer, "confirmation", agent, said), said
    if endings := {"done": RECEIPTS, "dropped": DROPS}.get(line.scene):
        return context_for(writer, "nothing", read_back(writer, endings), said), said
    if writer.chance(0.35 if given_keys(said) else 0.8):
        return Context("nothing", rng.choice(GREETINGS + GREETINGS + STATEMENTS)), said
    return context_for(writer, "nothing", "", said), said


def _held(writer: Writer, of: Field, line: Line) -> str:
    """Return a present value other than the choice that the line gives."""
    if of.type == LIST:
        return writer.value(of)[0]
    given = re.findall(rf"\[{of.key}=(\d)", line.text)
    others = [value[0] for at, value in enumerate(of.values, 1) if str(at) not in given]
    return writer.rng.choice(others) if others else writer.value(of)[0]
