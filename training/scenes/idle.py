"""Scenes in which no request is open."""

from plait.understanding.reader.layout import Act, Context
from training.agent_lines import DROPS, GREETINGS, RECEIPTS, STATEMENTS
from training.scenes.contexts import Drawn, context_for, read_back
from training.scenes.parts import AT_REST, correction, digression, more_values, padded
from training.scenes.writer import Writer
from training.wording import Stretch


def draw_opening(writer: Writer) -> Drawn:
    rng = writer.rng
    said = writer.own("idle", Act.REQUEST) if writer.chance(0.8) else []
    said = said or writer.general("idle", Act.REQUEST)
    said += more_values(writer, said, 0.28)
    if writer.chance(0.05):
        other = writer.another().general("idle", Act.UNWANTED)
        said = rng.choice([said + other, other + said, other + said])
    said = padded(writer, said, 0.35)
    agent = rng.choice(rng.choice([GREETINGS, GREETINGS, STATEMENTS]))
    if writer.chance(0.2):
        return Context("nothing", agent), said
    return context_for(writer, "nothing", agent * writer.chance(0.2), said), said


def draw_several(writer: Writer) -> Drawn:
    """Draw a first reading, when no topic is known yet and so no parameters."""
    said = digression(writer)
    for share in (0.5, 0.08):
        said += digression(writer) if writer.chance(share) else []
    if writer.chance(0.04):
        verb = writer.rng.choice(writer.another().task.verbs)
        said = [*writer.general("idle", Act.REQUEST), Stretch.plain(Act.REQUEST, f"and {verb}")]
    agent = writer.rng.choice(GREETINGS + GREETINGS + STATEMENTS)
    return Context("nothing", agent), padded(writer, said, 0.25)


def draw_at_rest(writer: Writer) -> Drawn:
    said = writer.by_weight(AT_REST, "idle", "done", "open", "offer")
    if writer.chance(0.15):
        said += writer.by_weight(AT_REST, "idle", "done", "open", "offer")
    agent = writer.rng.choice(GREETINGS + STATEMENTS)
    return Context("nothing", agent), padded(writer, said, 0.25)


def draw_done(writer: Writer) -> Drawn:
    agent, subject = read_back(writer, RECEIPTS), writer.rng.choice(writer.task.fields)
    after = {Act.SAME_AGAIN: 3, Act.STATUS: 3, Act.THANKS: 2, Act.GOODBYE: 1, Act.CANCEL: 1}
    said = writer.rng.choices(
        [
            writer.typed("done", Act.SAME_AGAIN, subject),
            writer.by_weight(after, "done", "open"),
            correction(writer),
            _next_request(writer),
        ],
        [4, 4, 1.5, 5],
    )[0] or digression(writer)
    said = padded(writer, said, 0.25)
    return context_for(writer, "nothing", agent, said), said


def _next_request(writer: Writer) -> list[Stretch]:
    """Return another request, which the words that join it on do not make a repeat."""
    first, *rest = digression(writer)
    link = writer.rng.choice(["", "", "and ", "and now ", "next, ", "also ", "second thing, "])
    return [Stretch(first.act, [(link, None, None), *first.pieces]), *rest]


def draw_dropped(writer: Writer) -> Drawn:
    agent = read_back(writer, DROPS)
    said = writer.general("dropped", Act.SAME_AGAIN)
    if writer.chance(0.4):
        said = writer.by_weight(AT_REST, "idle", "done", "open", "offer")
    said = padded(writer, said, 0.5)
    return context_for(writer, "nothing", agent, said), said
