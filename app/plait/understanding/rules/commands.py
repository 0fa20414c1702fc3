"""Turns what the rules found about the open question, and about the talk itself, into commands."""

import re
from typing import Any

from plait.dialogue.commands import (
    Answer,
    Clear,
    Command,
    Explain,
    HandOver,
    Identify,
    Mention,
    Pleasantry,
    Social,
    Steer,
)
from plait.dialogue.scene import Request
from plait.dialogue.state import Asking
from plait.understanding.acts import Act
from plait.understanding.phrasing import is_request
from plait.understanding.rules.findings import Findings
from plait.understanding.rules.raising import the_rest, topics_raised
from plait.understanding.rules.sets import changes_to
from plait.understanding.values import extract
from plait.values import Choice, Slot

_DO_NOT = re.compile(r"(?i)(?<!\bi )\b(?:don['’]?t|do not) ([a-z]{3,}) (?:it|that|this|them)\W*$")
_OTHER_NAMES = {
    "phone": ("number",),
    "money": ("amount",),
    "date": ("date", "day"),
    "time": ("time",),
}
_PLEASANTRIES: tuple[Pleasantry, ...] = ("goodbye", "thanks", "small_talk", "greeting")


def commands_from(found: Findings) -> list[Command]:
    readers = (_proof, _aim, _values, _prompt_answer, _answer, _steering, _courtesy)
    commands = next(filter(None, (read(found) for read in readers)), [])
    understood = bool(commands or found.message.pin) or Act.PERSON in found.acts
    if Act.FRUSTRATION in found.acts and not understood:
        commands.append(Social("frustration"))
    if Act.IDENTITY in found.acts and not understood:
        commands.append(Social("identity"))
    if Act.PERSON in found.acts:
        commands.append(HandOver())
    if not understood and found.is_asking(Asking.CONFIRMATION) and Act.YES in found.acts:
        commands.append(Answer(True, conditional=True, span=found.text))
    return [*commands, *topics_raised(found), *the_rest(found, understood)]


def _whole(found: Findings) -> dict[str, Any]:
    """Only a move that is all of the message is said to rest on all of it."""
    return {"span": found.text if found.only_acts else ""}


def _proof(found: Findings) -> list[Command]:
    return [Identify(span=found.text)] if found.own_phone else []


def _aim(found: Findings) -> list[Command]:
    if found.aimed is None:
        return []
    act, request = found.aimed
    return [Steer("status" if act == Act.STATUS else "cancel", request.id, span=found.text)]


def _values(found: Findings) -> list[Command]:
    task, values = found.task, found.values
    if task is None or values is None or found.consent or found.message.pin:
        return []
    if Act.CANCEL in found.acts and not values.found:
        return []
    commands = changes_to(task, values, found.text)
    return [Mention(task.id, span=found.words_for(task.topic)), *commands] if commands else []


def _prompt_answer(found: Findings) -> list[Command]:
    prompt, acts = found.prompt, found.acts
    if prompt is None:
        return []
    yes = bool(acts & {Act.YES, Act.RESUME}) and not acts & {Act.NO, Act.CANCEL}
    if yes and (len(prompt.options) <= 1 or found.only_acts):
        return [Answer(True, **_whole(found))]
    if len(prompt.options) > 1:
        choices = tuple(Choice(str(index), label) for index, label in enumerate(prompt.labels))
        slot, scene = Slot("option", "choice", choices=choices), found.scene
        read = extract(found.text, [slot], asked="option", locale=scene.locale, today=scene.today)
        if read.found and len(read.leftover.split()) <= 4:
            found.topics = []
            return [Answer(int(read.found["option"].value), span=found.text)]
    return [Answer(False, **_whole(found))] if Act.NO in acts else []


def _answer(found: Findings) -> list[Command]:
    task, question = found.task, found.scene.question
    if not (task and question and found.seen):
        return []
    if question.options and found.only_acts and found.acts & {Act.YES, Act.NO}:
        return [Answer(Act.NO not in found.acts, span=found.text)]
    if question.asking == Asking.CONFIRMATION:
        return _verdict(found, task, question.text)
    if found.branch is not None:
        return [Answer(found.branch, span=found.text)]
    steering = found.acts - {Act.YES, Act.NO, Act.THANKS, Act.SKIP}
    anything_goes = question.takes_any_reply and not steering and not found.topics
    return [Answer(None, span=found.text)] if anything_goes else []


def _verdict(found: Findings, task: Request, proposal: str) -> list[Command]:
    if found.consent:
        return [Answer(True, span=found.text)]
    if disputed := _disputed_values(found, task):
        return [Clear(task.id, name, span=found.text) for name in disputed]
    clear_no = Act.NO in found.acts and not found.acts & {Act.YES, Act.WAIT}
    order = _DO_NOT.search(found.text)
    forbids = order and re.search(rf"(?i)\b{order[1]}\b", f"{proposal} {task.title}")
    if clear_no or forbids or task.topic in found.matches.refused:
        return [Answer(False, **_whole(found))]
    return []


def _disputed_values(found: Findings, task: Request) -> list[str]:
    """ "Wrong amount": a value is named, but no new one is given."""
    if found.topics or found.only_acts or Act.YES in found.acts or "?" in found.text:
        return []
    if task.topic in found.matches.refused or Act.CANCEL in found.acts:
        return []
    if (found.values and found.values.found) or (found.restated and Act.NO not in found.acts):
        return []
    words = set(re.findall(r"\w+", found.text.casefold()))
    return [
        slot.name
        for slot in task.slots
        if slot.name in task.values
        and not task.values[slot.name].only_choice
        and words & {*slot.name.casefold().split("_"), *_OTHER_NAMES.get(slot.kind, ())}
    ]


def _steering(found: Findings) -> list[Command]:
    """The first move that makes sense in the scene."""
    scene, task, only = found.scene, found.task, found.only_acts
    asks = found.topics or is_request(found.text)
    hesitant = task and (Act.YES in found.acts or re.search(r"\d", found.text))
    open_to_no = found.seen and only and not found.is_asking(Asking.BRANCH, Asking.CONFIRMATION)
    moves: dict[Act, tuple[object, Command]] = {
        Act.START_OVER: (True, Steer("start_over", **_whole(found))),
        Act.CANCEL: (task or scene.overtaken or not found.topics, Steer("cancel", **_whole(found))),
        Act.GO_BACK: (task, Steer("go_back", **_whole(found))),
        Act.REPEAT: (scene.history, Explain("again", **_whole(found))),
        Act.STATUS: (scene.requests or only, Steer("status", **_whole(found))),
        Act.SKIP: (
            task and not found.is_asking(Asking.CONFIRMATION),
            Steer("skip", **_whole(found)),
        ),
        Act.WAIT: ((only or (task and not asks)) and not hesitant, Steer("wait", **_whole(found))),
        Act.NO: (scene.overtaken or open_to_no, Answer(False, **_whole(found))),
        Act.RESUME: (scene.open or only, Steer("resume", **_whole(found))),
        Act.CONFUSED: (only, Explain("why", **_whole(found))),
    }
    return [move for act, (fits, move) in moves.items() if act in found.acts and fits][:1]


def _courtesy(found: Findings) -> list[Command]:
    acts, text = found.acts, found.text
    half_yes = found.is_asking(Asking.CONFIRMATION) and found.seen and Act.YES in acts
    if not found.only_acts or half_yes:
        return []
    kinds: tuple[Pleasantry, ...] = ("frustration", "identity", "capabilities", *_PLEASANTRIES)
    if kind := next((kind for kind in kinds if kind in acts), None):
        return [Social(kind, span=text)]
    if acts & {Act.YES, Act.NO, Act.SKIP}:
        # Where it would answer a question, the readers before this one have turned it down.
        return [Steer("resume") if found.seen else Answer(Act.YES in acts, span=text)]
    return []
