"""Questions that belong to no task: which topic, carry on, cancel, a person."""

from plait.conversation.dialogue.agenda import admits
from plait.conversation.dialogue.handover import ask_for_staff
from plait.conversation.dialogue.reading import Reading
from plait.conversation.dialogue.repair import cancel
from plait.conversation.dialogue.state import Asking, Heard, Part, Question
from plait.conversation.dialogue.turn import Turn
from plait.store.columns import now
from plait.understanding.acts import Act
from plait.understanding.values import extract
from plait.values import Choice, Slot


def offer_topics(turn: Turn, topics: list[str], about: str) -> None:
    titles = [turn.repertoire.scripts[topic].title for topic in topics]
    wording = Part(text=turn.phrase("which_topic", options=[f"“{t}”" for t in titles]), exact=True)
    turn.prompt = Question(
        asking=Asking.TOPIC, wording=wording, options=list(topics), choices=titles, about=about
    )


async def take_prompt_answer(turn: Turn, reading: Reading) -> bool:
    prompt = reading.prompt
    if prompt is None:
        return False
    yes = bool(reading.acts & {Act.YES, Act.RESUME}) and not reading.acts & {Act.NO, Act.CANCEL}
    if yes and len(prompt.options) > 1 and reading.only_acts:
        turn.prompt = prompt.model_copy()
        return True
    picked = 0 if yes and len(prompt.options) <= 1 else _picked(turn, reading, prompt)
    if picked is not None:
        await _accept(turn, reading, prompt, picked)
        return True
    if Act.NO in reading.acts and not (reading.values and reading.values.found):
        await _decline(turn, reading, prompt)
        return True
    return False


def _picked(turn: Turn, reading: Reading, prompt: Question) -> int | None:
    if len(prompt.options) < 2:
        return None
    choices = tuple(Choice(str(index), label) for index, label in enumerate(prompt.choices))
    found = extract(
        reading.text,
        [Slot("option", "choice", choices=choices)],
        asked="option",
        locale=turn.repertoire.playbook.agent.locale,
        today=now().date(),
    )
    if found.found and len(found.leftover.split()) <= 4:
        reading.topics = []
        return int(found.found["option"].value)
    return None


async def _accept(turn: Turn, reading: Reading, prompt: Question, index: int) -> None:
    if prompt.asking == Asking.PERSON:
        await ask_for_staff(turn, prompt.about)
    elif prompt.asking == Asking.TOPIC:
        topic = str(prompt.options[index])
        if topic in turn.repertoire.scripts and admits(turn, topic):
            turn.raised[topic] = [Heard(text=prompt.about, offset=reading.message.offset)]
    elif task := turn.state.task(prompt.options[index]):
        if prompt.asking == Asking.CANCEL:
            await cancel(turn, task)
        else:
            turn.wake(task)


async def _decline(turn: Turn, reading: Reading, prompt: Question) -> None:
    turn.state.misses = 0
    tasks = [task for id in prompt.options if (task := turn.state.task(id))]
    if prompt.asking == Asking.CARRY_ON and tasks:
        for task in tasks:
            await cancel(turn, task)
    elif not reading.topics:
        turn.say("go_ahead" if len(prompt.options) > 1 else "okay")
