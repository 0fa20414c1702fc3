"""Reads a message as the answer to an open question. Changes only the reading."""

import re
from dataclasses import replace

from plait.dialogue.scene import Asked, Request
from plait.dialogue.state import Asking
from plait.dialogue.topics import is_known
from plait.understanding.acts import Act
from plait.understanding.branches import described_choice
from plait.understanding.clauses import sentences
from plait.understanding.matcher import Match
from plait.understanding.phrasing import is_request, seeks_facts, subject_words
from plait.understanding.rules.findings import Findings
from plait.understanding.values import Extraction, extract, read_phone
from plait.values import Slot

_MEANT = re.compile(r"(?i)\bi meant?\b")
_MAY_ANSWER = {Act.YES, Act.NO, Act.SKIP, Act.THANKS}
_PLEASANTRIES = {Act.GREETING, Act.SMALL_TALK, Act.GOODBYE}
_NEVER_AN_ANSWER = {Act.CANCEL, Act.PERSON, Act.START_OVER, Act.GO_BACK, Act.IDENTITY}


def read_values(reading: Findings, request: Request, text: str, asked: str | None) -> Extraction:
    return extract(
        text,
        [slot for slot in request.slots if is_known(slot) and slot.kind != "message"],
        asked=asked,
        current={name: given.value for name, given in request.values.items()},
        locale=reading.scene.locale,
        today=reading.scene.today,
    )


def _slot(request: Request, name: str) -> Slot:
    return next(slot for slot in request.slots if slot.name == name)


def read_own_phone(reading: Findings) -> None:
    """A number inside a request belongs to the request."""
    locale = reading.scene.locale
    phone, rest = read_phone(reading.text, locale)
    if phone is not None:
        reading.topics = _still_raised(reading, reading.topics, rest)
        requests = [match for match in reading.topics if reading.scene.topics[match.id].is_request]
        if not any(read_phone(match.text, locale)[0] for match in requests):
            reading.own_phone = phone


def read_as_answer(reading: Findings, task: Request) -> None:
    question = task.question
    assert question is not None
    if question.asking == Asking.CONFIRMATION:
        reading.consent = _is_consent(reading, question)
    if reading.aimed or reading.own_phone:
        return
    if question.asking == Asking.BRANCH and not reading.acts & _NEVER_AN_ANSWER:
        _read_branch(reading, task)
    if reading.only_acts and reading.acts <= _PLEASANTRIES and _is_only_a_value(reading, task):
        reading.acts, reading.only_acts = set(), False
    steers = reading.only_acts and not reading.acts <= _MAY_ANSWER
    if reading.branch is None and reading.text and not steers:
        reading.values = read_values(reading, task, reading.text, _answering(reading, task))
        _weigh_values_against_topics(reading, reading.values)
        _guess_described_choice(reading, task)


def _is_only_a_value(reading: Findings, task: Request) -> bool:
    """ "Nine in the morning" is no greeting, though "Happy Friday" is no date."""
    name = task.question.slot if task.question else None
    if name is None or _slot(task, name).kind in ("text", "yes_no"):
        return False
    values = read_values(reading, task, reading.text, name)
    return name in values.found and not subject_words(values.leftover)


def _guess_described_choice(reading: Findings, task: Request) -> None:
    """ "The one with no limit" names no choice. The nearest in meaning is put as a question."""
    name, values = task.question.slot if task.question else None, reading.values
    if name is None or values is None or values.found or values.unsure or values.invalid:
        return
    if reading.seen and not (reading.topics or reading.only_acts or seeks_facts(reading.text)):
        choice = described_choice(reading.tools.encoder, reading.text, _slot(task, name).choices)
        if choice and name not in values.rejected:
            values.unsure[name] = (choice.value,)


def read_as_second_try(reading: Findings, refused: Request) -> None:
    """ "Then make it $10". A request stated anew starts afresh, with none of last time's values."""
    given = [name for name, value in refused.values.items() if not value.only_choice]
    given = [name for name in given if _slot(refused, name).kind not in ("text", "message")]
    goes_on = re.search(r"(?i)\b(?:same|instead|then)\b", reading.text)
    anew = any(m.sure and not (goes_on and m.id == refused.topic) for m in reading.topics)
    if not given or reading.only_acts or anew:
        return
    values = read_values(reading, refused, reading.text, given[-1])
    known = {name: value.value for name, value in refused.values.items()}
    if any(known.get(name, found.value) != found.value for name, found in values.found.items()):
        reading.task, reading.values, reading.topics = refused, values, []


def _still_raised(reading: Findings, topics: list[Match], rest: str) -> list[Match]:
    """The topics that are there without the values: a name or a number may sound like one."""
    if not topics or len(re.findall(r"\w+", rest)) <= 2:
        return []
    still_there = {match.id for match in reading.tools.matcher.match(rest).matched}
    return [match for match in topics if match.id in still_there]


def _is_consent(reading: Findings, question: Asked) -> bool:
    return reading.tools.acts.is_consent(reading.text, question.text)


def _answering(reading: Findings, task: Request) -> str | None:
    """Free text would swallow anything, so it is taken only when nothing else is meant."""
    name = task.question.slot if task.question else None
    if name is None or _slot(task, name).kind not in ("text", "yes_no"):
        return name
    if _slot(task, name).kind == "yes_no":
        return name if reading.seen else None
    elsewhere = any(_interrupts(reading, match) for match in reading.topics)
    steering = reading.acts & _NEVER_AN_ANSWER
    asks = reading.text.rstrip().endswith("?")
    return (
        name if reading.seen and not (reading.only_acts or elsewhere or steering or asks) else None
    )


def _interrupts(reading: Findings, match: Match) -> bool:
    return match.sure and (reading.scene.topics[match.id].urgent or is_request(match.text))


def _read_branch(reading: Findings, task: Request) -> None:
    branches = task.question.branches if task.question else ()
    interruptions = [match for match in reading.topics if _interrupts(reading, match)]
    if not branches or not reading.seen or any(m.text == reading.text for m in interruptions):
        return
    text = replace(reading, topics=interruptions).words_for(task.topic)
    said = sentences(text)
    if len(said) > 1 and (asked := [words for words in said[1:] if is_request(words)]):
        text = " ".join(words for words in said if words not in asked)
        reading.side_questions = asked
    reading.branch = reading.tools.acts.pick(text, [(b.when, *b.examples) for b in branches])
    if reading.branch is not None:
        reading.topics = interruptions


def _says_more_than(words: str, values: Extraction) -> bool:
    """ "Can we do 10:30 instead" is a correction, whichever topic it resembles."""
    given = [found.text for found in values.found.values() if found.text in words]
    if not (given and "instead" in words.lower()):
        return True
    clause = next(part for part in reversed(sentences(words)) if "instead" in part.lower())
    return bool(set(subject_words(clause)) - {"instead", "make", *subject_words(" ".join(given))})


def _weigh_values_against_topics(reading: Findings, values: Extraction) -> None:
    """An amount that another topic mentions is no answer."""
    if not (values.found or values.unsure):
        if any(match.sure for match in reading.topics):
            values.invalid = {}  # It was no try at an answer.
        return
    if values.found and _MEANT.search(reading.text):
        reading.topics = [m for m in reading.topics if not _MEANT.search(m.text)]
    reading.topics = [m for m in reading.topics if _says_more_than(m.text, values)]
    reading.topics = _still_raised(reading, reading.topics, values.leftover)
    question = reading.task.question if reading.task else None
    answered = question is not None and question.slot in values.found
    # Beside an answer, a doubtful remark is chatter, however alarming it sounds.
    reading.topics = [
        match
        for match in reading.topics
        if match.sure
        or is_request(match.text)
        or (reading.scene.topics[match.id].urgent and not answered)
    ]
    if reading.topics and reading.task:
        own = reading.text
        for match in reading.topics:
            own = own.replace(match.text, " ")
        asked = _answering(reading, reading.task)
        reading.values = read_values(reading, reading.task, own, asked)
        starts_another = any(reading.scene.topics[match.id].is_request for match in reading.topics)
        if starts_another and asked not in reading.values.found and not reading.restated:
            reading.values = None  # It is the new request's value, and no correction.
