"""Scenes in which the agent has asked for a value, made an offer or asked which way to go."""

from collections.abc import Callable

from plait.understanding.reader.layout import Act, Context, Parameter
from training.agent_lines import OFFERS
from training.corpus import Field, Line
from training.examples import Example, Given
from training.scenes.contexts import KINDS, Drawn, context_for, question_for, read_back
from training.scenes.parts import correction, digression, more_values, padded, steering, unasked
from training.scenes.writer import Writer
from training.wording import Stretch, join


def draw_asked(writer: Writer) -> Drawn:
    rng, fields = writer.rng, writer.task.fields
    asked = rng.choice(fields + [each for each in fields if each.type in KINDS])
    writer.asked = asked.key
    others = [each for each in fields if each is not asked and writer.chance(0.55)]
    writer.held = {each.key: writer.value(each)[0] for each in others}
    about = {Act.SKIP: 6, Act.WHY: 3, Act.OPTIONS: 2, Act.CONFUSED: 0.4}
    ways: dict[Callable[[], list[Stretch]], int] = {
        lambda: _answer(writer, asked): 46,
        lambda: correction(writer): 11,
        lambda: unasked(writer, {asked.key}): 6,
        lambda: writer.by_weight(about, "asked", subject=asked): 13,
        lambda: steering(writer, asked): 25,
        lambda: writer.own("idle", Act.REQUEST): 2,
        lambda: writer.general("offer", rng.choice([Act.YES, Act.NO])): 2,
    }
    said = rng.choices([*ways], [*ways.values()])[0]() or _answer(writer, asked)
    said = padded(writer, said, 0.28)
    return context_for(writer, "value", question_for(writer, asked), said, asked), said


def _answer(writer: Writer, asked: Field) -> list[Stretch]:
    if asked.type == "yes_no":
        return writer.general("offer", writer.rng.choice([Act.YES, Act.NO]))
    own = [line for line in writer.task.lines if line.about == asked.key]
    if own and writer.chance(0.4):
        said = writer.fill(writer.rng.choice(own))
    elif writer.chance(0.25):
        said = writer.fill(Line("asked", "", Act.VALUE, "[x]"), asked)
    else:
        said = writer.typed("asked", Act.VALUE, asked)
    said += more_values(writer, said, 0.2)
    return said + (digression(writer) if writer.chance(0.06) else [])


def draw_offer(writer: Writer) -> Drawn:
    agent = read_back(writer, OFFERS)
    said = writer.general("offer", writer.rng.choice([Act.YES, Act.NO]))
    if writer.chance(0.3):
        said = said * writer.chance(0.5) + steering(writer, writer.task.fields[0])
    return context_for(writer, "answer", agent, said), said


def draw_fork(writer: Writer) -> Example:
    rng = writer.rng
    fork = rng.choice(writer.material.corpus.forks)
    branches = rng.sample(fork.branches, len(fork.branches))
    taken: int | None = rng.randrange(len(branches))
    sign, wordings = branches[taken or 0]
    reply = rng.choice(wordings)
    act = {"+": Act.YES, "-": Act.NO, "*": Act.VALUE}[sign]
    said = [Stretch.plain(act, reply)]
    if sign != "*" and writer.chance(0.25):
        words = ("yes", "yeah", "yep", "yes", "yup") if sign == "+" else ("no", "nope", "nah")
        said = [Stretch.plain(act, rng.choice(words)), *said * writer.chance(0.6)]
    elif writer.chance(0.3):
        aside = writer.general("asked", Act.SKIP, writer.task.fields[0])
        steered = steering(writer, writer.task.fields[0])
        said, taken = rng.choice([aside, steered, digression(writer)]), None
    elif writer.chance(0.12):
        said += digression(writer)
    options = []
    for _, each in branches:
        others = [wording for wording in each[1:] if wording != reply]
        options.append("; ".join([each[0], *rng.sample(others, rng.choice([0, 1, 2]))]))
    parameter = Parameter("answer", "choice", asked=True, options=tuple(options))
    context = Context("answer", rng.choice(fork.questions), "", (parameter,))
    if sign != "*" and writer.chance(0.4):
        context = Context("answer", context.agent)
    example = join(context, padded(writer, said, 0.1), {}, rng)
    example.given = {"answer": Given(option=taken, span_known=False)}
    return example
