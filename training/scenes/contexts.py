"""What the reader sees beside a message: the agent's last line and the parameters."""

from collections.abc import Sequence

from plait.understanding.reader.layout import LIST, Awaited, Context, Parameter
from training.corpus import Field
from training.scenes.writer import Writer
from training.wording import Stretch

KINDS = dict.fromkeys(("person", "self", "place", "address", "phrase"), "text")
KINDS |= dict.fromkeys(("street", "postcode", "region", "country", "unit"), "text")
Drawn = tuple[Context, list[Stretch]]


def question_for(writer: Writer, asked: Field) -> str:
    question = writer.rng.choice(asked.questions)
    if asked.type in ("choice", LIST) and writer.chance(0.1):
        question += " " + ", ".join(value[0] for value in asked.values)
    return question


def read_back(writer: Writer, forms: Sequence[str]) -> str:
    task = writer.task
    writer.held = writer.held or {it.key: writer.value(it)[0] for it in task.fields}
    values = ", ".join([*writer.held.values()][:3])
    return writer.rng.choice(forms).format(title=task.title, verb=task.verbs[0], values=values)


def context_for(
    writer: Writer, awaited: Awaited, agent: str, said: list[Stretch], asked: Field | None = None
) -> Context:
    """Return the scene, without some of the parameters that play no part, to save time."""
    needed, parameters = given_keys(said), []
    for each in writer.task.fields:
        if each is asked or each.key in needed or writer.chance(0.8 if needed else 0.35):
            held = writer.held.get(each.key, "")
            question = "" if each is asked or held else writer.rng.choice(each.questions)
            listed = each.type in ("choice", LIST) and (each is asked or writer.chance(0.8))
            options = tuple(value[0] for value in each.values) if listed else ()
            kind, name = KINDS.get(each.type, each.type), writer.names[each.key]
            parameters.append(Parameter(name, kind, question, held, each is asked, options))
    writer.rng.shuffle(parameters)
    return Context(awaited, agent, writer.task.title, tuple(parameters))


def given_keys(said: Sequence[Stretch]) -> set[str]:
    return {key for stretch in said for _, key, _ in stretch.pieces if key}
