"""The scene in which the agent has read a request back and awaits consent."""

from collections.abc import Callable

from plait.understanding.reader.layout import LIST, Act
from training.agent_lines import READ_BACKS
from training.corpus import Line
from training.scenes.contexts import Drawn, context_for, read_back
from training.scenes.parts import AT_REST, correction, digression, padded, steering
from training.scenes.writer import Writer
from training.wording import Stretch

_UNDOING = ("cancel", "change", "move", "stop", "block", "return", "end")


def draw_confirmation(writer: Writer) -> Drawn:
    rng = writer.rng
    agent = read_back(writer, READ_BACKS)

    def reply(act: Act) -> list[Stretch]:
        return writer.general("confirm", act)

    def typed(act: Act) -> list[Stretch]:
        return writer.typed("confirm", act, rng.choice(writer.task.fields))

    after = {Act.CANCEL: 2, Act.WAIT: 3, Act.QUESTION: 1, Act.PERSON: 0.3}
    harmless = {Act.RESUME: 3.0, Act.GOODBYE: 2, Act.THANKS: 2}
    ways: dict[Callable[[], list[Stretch]], float] = {
        lambda: reply(Act.YES): 14,
        lambda: reply(Act.YES) + reply(Act.YES): 3,
        lambda: reply(Act.YES) + writer.by_weight(harmless, "open", "done"): 8,
        lambda: reply(Act.YES) + digression(writer): 8,
        lambda: reply(Act.YES) + writer.general("aside", Act.REMARK): 8,
        lambda: writer.general("aside", Act.REMARK) + reply(Act.YES): 3,
        lambda: reply(Act.NO) + writer.general("aside", Act.REMARK): 3,
        lambda: _with_verb(writer): 4,
        lambda: reply(Act.CANCEL): 1,
        lambda: typed(Act.YES): 2,
        lambda: _restated(writer): 5,
        lambda: reply(Act.NO): 11,
        lambda: reply(Act.NO) + writer.by_weight(after, "open"): 3,
        lambda: reply(Act.NO) + digression(writer): 1.5,
        lambda: reply(Act.NO) + correction(writer): 4,
        lambda: typed(Act.NO): 7,
        lambda: reply(Act.HEDGE): 6,
        lambda: writer.by_weight(AT_REST, "idle", "done", "open", "offer"): 3,
        lambda: reply(Act.YES) + writer.general("condition", Act.HEDGE): 9,
        lambda: writer.general("condition", Act.HEDGE) + reply(Act.YES): 1.5,
        lambda: reply(Act.YES) + writer.general("retraction", Act.NO): 1,
        lambda: reply(Act.YES) + writer.by_weight(after, "open"): 2,
        lambda: reply(Act.YES) + correction(writer): 2,
        lambda: correction(writer): 17,
        lambda: steering(writer, rng.choice(writer.task.fields)): 13,
    }
    said = rng.choices([*ways], [*ways.values()])[0]() or reply(Act.YES)
    said = padded(writer, said, 0.28)
    return context_for(writer, "confirmation", agent, said), said


def _with_verb(writer: Writer) -> list[Stretch]:
    """Return "yes, cancel it", which agrees only if cancelling is what was proposed."""
    rng, own = writer.rng, writer.task.title.split()[0].lower()
    verb = own if own in _UNDOING or writer.chance(0.2) else rng.choice(_UNDOING)
    yes, order = rng.choice(["yes", "yes,", "yep", "yeah", "yes please", "ok"]), f"{verb} it"
    if writer.chance(0.3):
        refusal = rng.choice(["dont {} it", "don't {} anything", "do not {} it", "no need to {}"])
        why = writer.general("aside", Act.REMARK) * writer.chance(0.5)
        return [*why, Stretch.plain(Act.NO, refusal.format(own))]
    if verb == own:
        return [Stretch.plain(Act.YES, f"{yes} {order}")]
    act = Act.NO if verb in ("change", "move") else Act.CANCEL
    return [Stretch.plain(Act.YES, yes), Stretch.plain(act, order)]


def _restated(writer: Writer) -> list[Stretch]:
    """Return a yes that says the proposal again, at times with another value in it."""
    rng, verb = writer.rng, writer.task.title.split()[0].lower()
    first, *rest = rng.sample(writer.task.fields, len(writer.task.fields))
    yes, link = rng.choice(["yes", "yes,", "ok"]), rng.choice(["", "the ", "me to ", "it for "])
    more = "".join(
        f" {rng.choice(['to', 'for'])} {writer.held[it.key]}" for it in rest[: rng.randrange(2)]
    )
    if writer.chance(0.5) or first.type in ("phrase", "yes_no", LIST):
        return [Stretch.plain(Act.YES, f"{yes} {verb} {link}{writer.held[first.key]}{more}")]
    return writer.fill(Line("confirm", "", Act.YES, f"{yes} <val> {verb} {link}[x]{more}"), first)
