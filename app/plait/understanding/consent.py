"""The command that says yes or no, and whether a yes agrees to just what was proposed."""

import re
from collections.abc import Iterator, Sequence

from plait.dialogue.commands import UNSURE, Answer
from plait.dialogue.scene import Asked
from plait.dialogue.state import Asking
from plait.understanding.contexts import context_of
from plait.understanding.hearing import ASKS, Hearing, tidied
from plait.understanding.parsing.message import read_message
from plait.understanding.phrasing import is_link
from plait.understanding.reader.layout import Act
from plait.understanding.reader.reading import Reading, Stretch
from plait.understanding.reader.signals import DOUBT
from plait.understanding.spotting import scanned_values

_CONSENT = 0.6
_CLEAR_YES = 0.7
_READ = 0.35
_BESIDE_CONSENT = {
    Act.YES, Act.THANKS, Act.GREETING, Act.GOODBYE, Act.REMARK, Act.RESUME, Act.FRUSTRATION,
    Act.SMALL_TALK, Act.QUESTION,
}  # fmt: skip
_IN_ANY_ECHO = "me my it the to please dollars pounds euros"
_UNDOING = re.compile(r"(?i)\b(?:cancel|stop|change|undo)\b")
_FIRM_YES = re.compile(r"(?i)\W*y[eu]")
_UNEASY = re.compile(r"(?![👍👌✅🙏😊🙂😀😁😍🥰🎉❤🏻-🏿])[☀-➿🌀-🫿]")
_STEERING = {Act.CANCEL, Act.WAIT, Act.BACK, Act.RESTART, Act.SKIP, Act.RESUME}


def is_consent(reading: Reading) -> bool:
    """Whether the reading is of a yes with nothing beside it that could qualify it.

    A wish beside a yes may be about the very thing proposed.
    """
    acts = tidied(reading).acts
    wavers = any(_wavers(it) for it in reading.stretches)
    return (
        Act.YES in acts and acts <= _BESIDE_CONSENT and not wavers and reading.consent >= _CONSENT
    )


def _wavers(stretch: Stretch) -> bool:
    doubts = stretch.score < _CLEAR_YES or DOUBT.search(stretch.text)
    unfinished = stretch.act is Act.REMARK and is_link(stretch.text)
    unread = stretch.score < _READ or unfinished or _UNEASY.search(stretch.text)
    return bool(unread or (stretch.act is Act.YES and doubts))


def yes_or_no(heard: Hearing, changed: bool, elsewhere: Sequence[Stretch]) -> Iterator[Answer]:
    """`changed` says that the message gives a value. `elsewhere` holds what it asks besides."""
    acts, question = {stretch.act for stretch in heard.left}, heard.scene.question
    confirming = heard.is_asking(Asking.CONFIRMATION)
    if heard.is_asking(Asking.CARRY_ON) and Act.RESUME in acts:
        heard.take_acts(Act.YES, Act.RESUME)
        yield Answer(True, span=heard.text)
        return
    replies = heard.take_acts(Act.YES, Act.NO, Act.HEDGE)
    if changed or not replies or acts & _STEERING - ({Act.RESUME} if confirming else set()):
        return
    words = heard.text if len(replies) == len(heard.reading.stretches) else heard.words(replies)
    if confirming and Act.NO not in acts:
        heard.take_acts(Act.REQUEST, Act.VALUE)
        echoes = [it for it in heard.reading.stretches if _echoes(heard, it)]
        said = " ".join([words, *(it.text for it in echoes)])
        sure = _agrees(heard, elsewhere, echoes) and not _says_otherwise(heard, said)
        yield Answer(True, not sure, span=words, score=1.0 if sure else heard.reading.consent)
    elif acts & {Act.YES, Act.NO} and (question is None or _takes_yes_or_no(heard, question)):
        yield Answer(Act.NO not in acts, span=words)
    else:
        heard.left += replies


def _agrees(heard: Hearing, elsewhere: Sequence[Stretch], echoes: Sequence[Stretch]) -> bool:
    """What repeats the proposal or raises another topic is set aside, and the rest is judged."""
    other = [it for it in elsewhere if it.act in ASKS and it not in heard.left]
    if not (other or echoes):
        return is_consent(heard.reading)
    if other and heard.finds_spans and heard.reading.consent < UNSURE:
        return False
    rest = " ".join(it.text for it in heard.reading.stretches if it not in (*other, *echoes))
    return is_consent(heard.reader.read(context_of(heard.scene), rest))


def _echoes(heard: Hearing, stretch: Stretch) -> bool:
    """Whether it says nothing that the proposal did not, as in "yes, switch me to Gold"."""
    question, telling = heard.scene.question, (Act.VALUE, Act.REQUEST, Act.REMARK)
    if not (question and heard.finds_spans and stretch.act in telling) or DOUBT.search(
        stretch.text
    ):
        return False
    said, shown = (
        set(re.findall(r"\w+", read_message(text, "en").plain))
        for text in (stretch.text, f"{question.text} {_IN_ANY_ECHO}")
    )
    return said <= shown - {"no", "not", "t"}


def _says_otherwise(heard: Hearing, words: str) -> bool:
    """Whether a yes holds a new value or undoes something, in case the reader overlooked it.

    "Yes, cancel it" agrees only where cancelling is what was proposed.
    """
    scene, language = heard.scene, heard.scene.locale.language
    if not (scene.request and scene.question):
        return False
    if re.search(r"(?<![\w)])-\d", words):
        return True
    proposal = f"{scene.request.title} {scene.question.text}".lower()
    undone = _UNDOING.findall(words.lower())
    if undone and not (_FIRM_YES.match(words) and all(verb in proposal for verb in undone)):
        return True
    said, shown = (
        set(re.findall(r"\d+", read_message(text, language).plain))
        for text in (words, scene.question.text)
    )
    return not said <= shown or bool(scanned_values(scene, scene.request, words, None))


def _takes_yes_or_no(heard: Hearing, question: Asked) -> bool:
    if question.branches:
        return False
    slots = heard.subject.slots if heard.subject else ()
    wants_value = any(it.name == question.slot and it.kind != "yes_no" for it in slots)
    # To a question that wants a value, a no that stands alone declines it.
    return not wants_value or bool(question.options) or not heard.left
